import {
  DIFFERENCE_CLASSES,
  differenceClass,
  MAX_DIFFERENCE,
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

/** The place of the higher of two logits. It has no branch, as the processor could not foresee one. */
const likelier = (logits: Float32Array, a: number, b: number): number =>
  a + (b - a) * +(logits[b] > logits[a]);

/** A prediction as costs, with each node's edges in both directions. */
export class Evidence {
  readonly nodes: readonly Node[];
  readonly graph: Incidence;
  /** The edges' logits with the priors added to "no difference", and the highest logit of each relation. */
  private readonly logits: Float32Array;
  private readonly best: Float32Array;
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
    const logits = (this.logits = edgeLogits.slice());
    const best = (this.best = new Float32Array(RELATIONS.length * sources.length));
    const margins = RELATIONS.map(([theirs, mine]) => new Float32Array(theirs === mine ? sources.length : 0));
    for (let edge = 0, relation = 0; edge < sources.length; edge++) {
      for (let kind = 0; kind < RELATIONS.length; kind++, relation++) {
        const at = relation * DIFFERENCE_CLASSES;
        logits[at + 2] += priors[2 * edge + (kind >> 2)];
        const other =
          logits[likelier(logits, likelier(logits, at, at + 1), likelier(logits, at + 3, at + 4))];
        best[relation] = other > logits[at + 2] ? other : logits[at + 2];
        if (edge < margins[kind].length)
          margins[kind][edge] = Math.max(-MAX_COST, Math.min(MAX_COST, logits[at + 2] - other));
      }
    }
    this.margins = { startRow: margins[0], endRow: margins[1], startCol: margins[4], endCol: margins[5] };
  }

  /** The number of an edge's first relation on `axis`. Three more follow, in the order of `RELATIONS`. */
  firstRelation(edge: number, axis: Axis): number {
    return edge * RELATIONS.length + (axis === 'Row' ? 0 : RELATIONS.length / 2);
  }

  /** How far a difference falls short of the relation's likeliest. */
  cost(relation: number, difference: number): number {
    const logit = this.logits[relation * DIFFERENCE_CLASSES + differenceClass(difference)];
    return Math.min(MAX_COST, this.best[relation] - logit);
  }

  likeliestDifference(relation: number): number {
    let difference = -MAX_DIFFERENCE;
    while (this.cost(relation, difference) > 0) difference++;
    return difference;
  }

  nodeOffset(node: number, target: NodeTarget): number {
    return node * NODE_LOGITS + NODE_TARGETS.indexOf(target) * NODE_CLASSES;
  }
}
