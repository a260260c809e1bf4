import type { Layers, Tensor } from '@legr/nn';

/** A node's logical coordinates. Ends are included. */
export interface Coordinates {
  startRow: number;
  endRow: number;
  startCol: number;
  endCol: number;
}

/**
 * What the edge head classifies: a coordinate of the neighbour minus one of the node. On each axis the first
 * two are the paper's. The other two tell overlapping from adjoining, which is what places the end of a span.
 */
export const RELATIONS = [
  ['startRow', 'startRow'],
  ['endRow', 'endRow'],
  ['startRow', 'endRow'],
  ['endRow', 'startRow'],
  ['startCol', 'startCol'],
  ['endCol', 'endCol'],
  ['startCol', 'endCol'],
  ['endCol', 'startCol'],
] as const satisfies [neighbour: keyof Coordinates, node: keyof Coordinates][];

/** Differences are clipped to this size, so the outer classes mean "this far or farther". */
export const MAX_DIFFERENCE = 2;
export const DIFFERENCE_CLASSES = 2 * MAX_DIFFERENCE + 1;
export const EDGE_LOGITS = RELATIONS.length * DIFFERENCE_CLASSES;

export function differenceClass(difference: number): number {
  return Math.max(-MAX_DIFFERENCE, Math.min(MAX_DIFFERENCE, difference)) + MAX_DIFFERENCE;
}

/** Edge features `[N, K, any]` to logits `[N, K, EDGE_LOGITS]`. */
export function differenceHead(nn: Layers, edges: Tensor): Tensor {
  return nn.linear('differences', edges, EDGE_LOGITS, { gain: 0.3 });
}
