import {
  DIFFERENCE_CLASSES,
  EDGE_LOGITS,
  MAX_DIFFERENCE,
  RELATIONS,
  type Node,
  type Ruling,
} from '@legr/graph';
import { NODE_CLASSES, NODE_LOGITS, NODE_TARGETS, type NodeTarget } from '../node-head';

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

/** Turns each run of `classes` logits into costs, in place: how far each class falls short of the likeliest. */
function toCosts(logits: Float32Array, classes: number): Float32Array {
  for (let start = 0; start < logits.length; start += classes) {
    let best = logits[start];
    for (let at = start + 1; at < start + classes; at++) if (logits[at] > best) best = logits[at];
    for (let at = start; at < start + classes; at++) logits[at] = Math.min(MAX_COST, best - logits[at]);
  }
  return logits;
}

/** A copy of the edges' logits, with each axis's prior added to "no difference" in its four relations. */
function withPriors(edgeLogits: Float32Array, priors: Float32Array): Float32Array {
  const logits = edgeLogits.slice();
  for (let relation = 0; relation < 4 * priors.length; relation++)
    logits[relation * DIFFERENCE_CLASSES + MAX_DIFFERENCE] += priors[relation >> 2];
  return logits;
}

/** A prediction as costs, with each node's edges in both directions. */
export class Evidence {
  readonly nodes: readonly Node[];
  readonly sources: Int32Array;
  readonly targets: Int32Array;
  /** For each node, the edges that leave or reach it, without loops. */
  readonly incident: number[][];
  readonly edgeCosts: Float32Array;
  readonly nodeCosts: Float32Array;

  constructor({ nodes, neighbours, edgeLogits, nodeLogits }: Prediction, priors: Float32Array) {
    const count = neighbours.length / nodes.length;
    this.nodes = nodes;
    this.targets = neighbours;
    this.sources = new Int32Array(neighbours.length);
    this.incident = nodes.map(() => []);
    for (let edge = 0; edge < neighbours.length; edge++) {
      const source = (this.sources[edge] = Math.floor(edge / count));
      if (source === neighbours[edge]) continue;
      this.incident[source].push(edge);
      this.incident[neighbours[edge]].push(edge);
    }
    this.edgeCosts = toCosts(withPriors(edgeLogits, priors), DIFFERENCE_CLASSES);
    this.nodeCosts = toCosts(nodeLogits.slice(), NODE_CLASSES);
  }

  /** Where an edge's costs on `axis` start: four relations, in the order of `RELATIONS`. */
  edgeOffset(edge: number, axis: Axis): number {
    return edge * EDGE_LOGITS + (axis === 'Row' ? 0 : (RELATIONS.length / 2) * DIFFERENCE_CLASSES);
  }

  nodeOffset(node: number, target: NodeTarget): number {
    return node * NODE_LOGITS + NODE_TARGETS.indexOf(target) * NODE_CLASSES;
  }

  /** By how many nats the relation at `offset` is likelier to be zero than anything else. */
  zeroMargin(offset: number): number {
    const costs = this.edgeCosts;
    return (
      Math.min(costs[offset], costs[offset + 1], costs[offset + 3], costs[offset + 4]) - costs[offset + 2]
    );
  }
}
