import { channels, type Attention, type Layers, type Tensor } from '@legr/nn';
import { CONTEXT_SIDE } from '../inputs';

export interface EncoderInput {
  /** `[N, D]` */
  nodes: Tensor;
  /** `[N, K]` */
  neighbours: Tensor;
  /** `[N, K, C]`, the embedded geometry of each pair. */
  geometry: Tensor;
  /** C4, and the `[N, 9]` rows of it that each node attends to. Absent where there is no image. */
  context?: { map: Tensor; index: Tensor };
}

/** Gives each node its context: H0, `[N, D]`. */
export type ContextEncoder = (nn: Layers, input: EncoderInput) => Tensor;

export interface BlockConfig {
  heads: number;
  /** The width of the feed-forward layer. */
  hidden: number;
}

/** A transformer block in which each node attends to its neighbours, each seen through its edge `[N, K, C]`. */
export function neighbourBlock(
  nn: Layers,
  nodes: Tensor,
  neighbours: Tensor,
  edges: Tensor,
  { heads, hidden }: BlockConfig,
): Attention {
  const { ops } = nn;
  const normed = nn.norm('norm', nodes);
  const memory = ops.add(
    ops.gather(nn.linear('memory', normed, channels(edges), { bias: false }), neighbours),
    edges,
  );
  const { output, weights } = nn.attend('attention', normed, memory, heads);
  return { output: nn.feedForward('mlp', ops.add(nodes, output), hidden), weights };
}

/** Cross-attention to the part of C4 around each node, then `depth` blocks of self-attention among neighbours. */
export function transformerEncoder(depth: number, block: BlockConfig): ContextEncoder {
  return (nn, { nodes, neighbours, geometry, context }) => {
    const { ops } = nn;
    let features = nodes;
    if (context) {
      const [cross, width] = [nn.in('cross'), channels(geometry)];
      const cells = ops.reshape(context.map, [-1, channels(context.map)]);
      const tokens = ops.gather(cross.linear('memory', cross.norm('map', cells), width), context.index); // [N, 9, C]
      const memory = ops.add(tokens, cross.weight('slots', [CONTEXT_SIDE ** 2, width], { deviation: 0.5 }));
      features = ops.add(
        features,
        cross.attend('attention', cross.norm('norm', features), memory, 2, 0).output,
      );
    }
    for (let index = 0; index < depth; index++) {
      features = neighbourBlock(nn.in(`block${index}`), features, neighbours, geometry, block).output;
    }
    return features;
  };
}
