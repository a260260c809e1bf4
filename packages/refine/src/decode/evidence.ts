import {
  DIFFERENCE_CLASSES,
  EDGE_LOGITS,
  RELATIONS,
  type Coordinates,
  type Node,
  type Ruling,
} from '@legr/graph';
import { NODE_CLASSES, NODE_LOGITS, NODE_TARGETS, type NodeTarget } from '../node-head';
import { Incidence } from './cluster';

/** What the network says of N nodes with K neighbours each. */
export interface Prediction {
  nodes: readonly Node[];
  /** `[N, K]` */
  neighbours: Int32Array;
  /** `[N, K, EDGE_LOGITS]` */
  edgeLogits: Float32Array;
  /** `[N, NODE_LOGITS]` */
  nodeLogits: Float32Array;
  /** The layout's rules, which bind the result, and its text height. */
  ruling?: Ruling;
  unit?: number;
}

export type Axis = 'Row' | 'Col';

/** No single prediction counts for more than this many nats, so that one confident mistake is outvoted. */
const MAX_COST = 7;

/** How far each class of a node falls short of the likeliest. */
function toNodeCosts(logits: Float32Array): Float32Array {
  const costs = new Float32Array(logits.length);
  for (let start = 0; start < logits.length; start += NODE_CLASSES) {
    let best = logits[start];
    for (let at = start + 1; at < start + NODE_CLASSES; at++) if (logits[at] > best) best = logits[at];
    for (let at = start; at < start + NODE_CLASSES; at++) costs[at] = Math.min(MAX_COST, best - logits[at]);
  }
  return costs;
}

/** Turns an edge's logits into costs, in place, with the priors added to "no difference". `margins` is `[relations, edges]`. */
function toEdgeCosts(values: Float32Array, priors: Float32Array, margins: Float32Array, edge: number): void {
  const edges = priors.length >> 1;
  for (
    let relation = 0, at = edge * EDGE_LOGITS;
    relation < RELATIONS.length;
    relation++, at += DIFFERENCE_CLASSES
  ) {
    values[at + 2] += priors[2 * edge + (relation >> 2)];
    // The likeliest of the other differences is found without branches, which the processor could not foresee.
    const before = at + +(values[at + 1] > values[at]);
    const after = at + 3 + +(values[at + 4] > values[at + 3]);
    const other = before + (after - before) * +(values[after] > values[before]);
    const best = Math.max(values[other], values[at + 2]);
    for (let next = at; next < at + DIFFERENCE_CLASSES; next++)
      values[next] = Math.min(MAX_COST, best - values[next]);
    margins[relation * edges + edge] = values[other] - values[at + 2];
  }
}

/** A prediction as costs, with each node's edges in both directions. */
export class Evidence {
  readonly nodes: readonly Node[];
  readonly graph: Incidence;
  /** How far each difference falls short of its relation's likeliest. */
  readonly edgeCosts: Float32Array;
  readonly nodeCosts: Float32Array;
  /** For each edge, by how many nats its ends are likelier to share a coordinate than not. */
  readonly margins: Record<keyof Coordinates, Float32Array>;

  /** `priors` are those of `pagePriors`. */
  constructor({ nodes, neighbours, edgeLogits, nodeLogits }: Prediction, priors: Float32Array) {
    const count = neighbours.length / nodes.length;
    const sources = new Int32Array(neighbours.length);
    for (let node = 0; node < nodes.length; node++) sources.fill(node, node * count, (node + 1) * count);
    this.nodes = nodes;
    this.graph = new Incidence(nodes.length, sources, neighbours);
    this.nodeCosts = toNodeCosts(nodeLogits);
    this.edgeCosts = edgeLogits.slice();
    const margins = new Float32Array(RELATIONS.length * sources.length);
    for (let edge = 0; edge < sources.length; edge++) toEdgeCosts(this.edgeCosts, priors, margins, edge);
    const [startRow, endRow, , , startCol, endCol] = RELATIONS.map((_, relation) =>
      margins.subarray(relation * sources.length, (relation + 1) * sources.length),
    );
    this.margins = { startRow, endRow, startCol, endCol };
  }

  /** Where an edge's costs on `axis` start: four relations, in the order of `RELATIONS`. */
  edgeOffset(edge: number, axis: Axis): number {
    return edge * EDGE_LOGITS + (axis === 'Row' ? 0 : EDGE_LOGITS / 2);
  }

  nodeOffset(node: number, target: NodeTarget): number {
    return node * NODE_LOGITS + NODE_TARGETS.indexOf(target) * NODE_CLASSES;
  }
}
