import type { Layers, Tensor } from '@legr/nn';

export interface EdgeInput {
  /** `[N, D]` */
  nodes: Tensor;
  /** `[N, K]` */
  neighbours: Tensor;
  /** `[N, K, any]`: what is already known of each pair, be it its geometry or an earlier edge feature. */
  prior: Tensor;
}

/** Gives each edge its features, `[N, K, any]`. */
export type EdgeLearner = (nn: Layers, input: EdgeInput) => Tensor;

/**
 * The paper's MLP on `[hᵢ, hⱼ, hᵢ − hⱼ, hᵢ ⊙ hⱼ]`, plus the prior. Its first layer equals
 * `A·hᵢ + B·hⱼ + C·(hᵢ ⊙ hⱼ)`, so only the product, of nodes narrowed to `productWidth`, is computed per edge.
 */
export function learnedEdges(width: number, productWidth: number): EdgeLearner {
  return (nn, { nodes, neighbours, prior }) => {
    const { ops } = nn;
    const h = nn.norm('norm', nodes);
    const own = (x: Tensor, size: number): Tensor => ops.reshape(x, [-1, 1, size]);
    const narrow = nn.linear('narrow', h, productWidth);
    const product = ops.multiply(ops.gather(narrow, neighbours), own(narrow, productWidth)); // [N, K, P]
    const terms = [
      ops.gather(nn.linear('target', h, width, { bias: false, gain: 0.5 }), neighbours),
      own(nn.linear('source', h, width, { gain: 0.5 }), width),
      nn.linear('product', product, width, { bias: false, gain: 0.3 }),
      nn.linear('prior', prior, width, { bias: false }),
    ];
    return ops.relu(terms.reduce((sum, term) => ops.add(sum, term))); // [N, K, width]
  };
}
