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

/** These are `Math.max` and `Math.min`, without the cost of their rules for NaN and -0. */
const larger = (a: number, b: number): number => (a > b ? a : b);
const smaller = (a: number, b: number): number => (a < b ? a : b);

/**
 * Writes how far each of a relation's five differences falls short of the likeliest, with `prior` added to "none".
 * Returns by how many nats that is likelier than any other.
 */
function toEdgeCosts(logits: Float32Array, prior: number, costs: Float32Array, at: number): number {
  const none = Math.fround(logits[at + 2] + prior);
  const other = larger(larger(logits[at], logits[at + 1]), larger(logits[at + 3], logits[at + 4]));
  const best = larger(none, other);
  costs[at] = smaller(MAX_COST, best - logits[at]);
  costs[at + 1] = smaller(MAX_COST, best - logits[at + 1]);
  costs[at + 2] = smaller(MAX_COST, best - none);
  costs[at + 3] = smaller(MAX_COST, best - logits[at + 3]);
  costs[at + 4] = smaller(MAX_COST, best - logits[at + 4]);
  return smaller(MAX_COST, best - other) - costs[at + 2];
}

/** A prediction as costs, with each node's edges in both directions. */
export class Evidence {
  readonly nodes: readonly Node[];
  readonly graph: Incidence;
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
    const costs = (this.edgeCosts = new Float32Array(edgeLogits.length));
    const margins = new Float32Array(RELATIONS.length * sources.length);
    for (let edge = 0, at = 0; edge < sources.length; edge++) {
      for (let relation = 0; relation < RELATIONS.length; relation++, at += DIFFERENCE_CLASSES)
        margins[relation * sources.length + edge] = toEdgeCosts(
          edgeLogits,
          priors[2 * edge + (relation >> 2)],
          costs,
          at,
        );
    }
    const [startRow, endRow, , , startCol, endCol] = RELATIONS.map((_, relation) =>
      margins.subarray(relation * sources.length, (relation + 1) * sources.length),
    );
    this.margins = { startRow, endRow, startCol, endCol };
  }

  /** Where an edge's costs on `axis` start: four relations, in the order of `RELATIONS`. */
  edgeOffset(edge: number, axis: Axis): number {
    return edge * EDGE_LOGITS + (axis === 'Row' ? 0 : (RELATIONS.length / 2) * DIFFERENCE_CLASSES);
  }

  nodeOffset(node: number, target: NodeTarget): number {
    return node * NODE_LOGITS + NODE_TARGETS.indexOf(target) * NODE_CLASSES;
  }
}
