import Graph from 'graphology';
import type { Node } from './layout/join';
import { DIFFERENCE_CLASSES, EDGE_LOGITS, MAX_DIFFERENCE, RELATIONS, type Coordinates } from './relations';

export interface NodeAttributes {
  label: string;
  x0: number;
  y0: number;
  x1: number;
  y1: number;
}

/** For each coordinate, the likeliest difference of the target's from the source's; ±2 means 2 or more. */
export interface EdgeAttributes extends Coordinates {
  /** The probability of the least certain of the four differences. */
  confidence: number;
  /** The share of the source's attention that goes along this edge, averaged over the heads. */
  attention?: number;
}

export type LearnedGraph = Graph<NodeAttributes, EdgeAttributes>;

export interface LearnedEdges {
  /** `[N, K]` */
  neighbours: Int32Array;
  /** `[N, K, EDGE_LOGITS]` */
  logits: Float32Array;
  /** `[N, heads, K]` */
  attention?: Float32Array;
}

/** The learned relations as a directed graphology graph, whose keys are the nodes' indices. */
export function toLearnedGraph(
  nodes: readonly Node[],
  { neighbours, logits, attention }: LearnedEdges,
): LearnedGraph {
  const graph: LearnedGraph = new Graph({ type: 'directed' });
  nodes.forEach(({ text, box: [x0, y0, x1, y1] }, index) =>
    graph.addNode(index, { label: text, x0, y0, x1, y1 }),
  );
  const count = neighbours.length / nodes.length;
  neighbours.forEach((target, edge) => {
    const source = Math.floor(edge / count);
    if (target === source) return;
    const attributes = likeliest(logits.subarray(edge * EDGE_LOGITS, (edge + 1) * EDGE_LOGITS));
    if (attention) {
      const heads = attention.length / neighbours.length;
      const shares = Array.from(
        { length: heads },
        (_, head) => attention[(source * heads + head) * count + (edge % count)],
      );
      attributes.attention = shares.reduce((a, b) => a + b) / heads;
    }
    graph.mergeEdge(source, target, attributes);
  });
  return graph;
}

function likeliest(logits: Float32Array): EdgeAttributes {
  const attributes = { startRow: 0, endRow: 0, startCol: 0, endCol: 0, confidence: 1 };
  RELATIONS.forEach(([theirs, mine], relation) => {
    if (theirs !== mine) return;
    const scores = logits.subarray(relation * DIFFERENCE_CLASSES, (relation + 1) * DIFFERENCE_CLASSES);
    const best = Math.max(...scores);
    attributes[mine] = scores.indexOf(best) - MAX_DIFFERENCE;
    const probability = 1 / scores.reduce((sum, score) => sum + Math.exp(score - best), 0);
    attributes.confidence = Math.min(attributes.confidence, probability);
  });
  return attributes;
}
