import type { GraphArrays, Ink, Layout } from '@legr/graph';
import type { Layers, Tensor, TrainingOps } from '@legr/nn';
import type { GrayImage, Rule, Segment, Table } from '@legr/table';

/** One table or page, ready for the network. */
export interface Example {
  layout: Layout;
  graph: GraphArrays;
  ink?: Ink;
}

export interface TableView {
  segments: readonly Segment[];
  image?: GrayImage;
  /** Used in place of the rules in the image. */
  rules?: readonly Rule[];
  /** All the page's text, where there is no image to show it. */
  pageText?: readonly Segment[];
}

export interface LegrOutputs {
  /** L0, L1 and L2, each `[N, NODE_LOGITS]`. */
  nodeLogits: Tensor[];
  /** The coordinate differences before and after refinement, each `[N, K, EDGE_LOGITS]`. */
  edgeLogits: [first: Tensor, last: Tensor];
  /** `[N, K]`: how alike each node is to its neighbours, for the contrastive term. */
  similarity: Tensor;
  /** `[N, heads, K]` for each GAT stage. */
  attention: Tensor[];
  /** The outputs of the added heads, by name. */
  heads: Record<string, Tensor>;
}

/** A further output of the recognizer, with what it is taught. */
export interface Head {
  /** From the refined `nodes` `[N, D]` and the last `edges` `[N, K, ·]`, to `[N, …]`. */
  forward(nn: Layers, input: Record<'nodes' | 'edges' | 'neighbours', Tensor>): Tensor;
  /** Laid out like the output. Batches are padded with zeros, which must cost nothing. */
  targets(example: Example, table: Table): Float32Array;
  loss(ops: TrainingOps, output: Tensor, targets: Float32Array): Tensor;
}
