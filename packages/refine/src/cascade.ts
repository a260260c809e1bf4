import { neighbourBlock, type BlockConfig } from '@legr/graph';
import { channels, type Layers, type Tensor } from '@legr/nn';
import { NODE_CLASSES, nodeHead } from './node-head';

export interface RefinerInput {
  /** H0, `[N, D]` */
  nodes: Tensor;
  /** `[N, K]` */
  neighbours: Tensor;
  /** `[N, K, C]`, the learned edges. */
  edges: Tensor;
}

export interface Refined {
  /** `[N, D]`, after the last stage. */
  nodes: Tensor;
  /** L0, L1 and so on, each `[N, NODE_LOGITS]`. */
  logits: Tensor[];
  /** `[N, heads, K]` for each stage after L0. */
  attention: Tensor[];
}

/** Predicts the nodes' coordinates, and corrects them along the edges. */
export type Refiner = (nn: Layers, input: RefinerInput) => Refined;

/**
 * The node head, then `stages` of graph attention, each of which sees the logits so far and adds to them.
 * Another number of `classes` for each target needs targets and a decoder of its own.
 */
export function gatCascade(stages: number, block: BlockConfig, classes = NODE_CLASSES): Refiner {
  return (nn, { nodes, neighbours, edges }) => {
    const { ops } = nn;
    const refined: Refined = { nodes, logits: [nodeHead(nn, nodes, classes)], attention: [] };
    for (let index = 1; index <= stages; index++) {
      const [stage, before] = [nn.in(`stage${index}`), refined.logits[index - 1]];
      const beliefs = ops.reshape(ops.softmax(ops.reshape(before, [-1, classes])), [-1, channels(before)]);
      const fused = ops.add(refined.nodes, stage.linear('fuse', beliefs, channels(nodes))); // [N, D]
      const { output, weights } = neighbourBlock(stage, fused, neighbours, edges, block);
      refined.nodes = output;
      refined.logits.push(ops.add(before, nodeHead(stage, output, classes, 0.1))); // L + δ
      refined.attention.push(weights);
    }
    return refined;
  };
}
