import {
  DIFFERENCE_CLASSES,
  differenceClass,
  EDGE_LOGITS,
  nearAndRandom,
  RELATIONS,
  type Layout,
} from '@legr/graph';
import { Random, type Slots } from '@legr/table/internal';
import type { Prediction } from '../decode/evidence';
import { NODE_CLASSES, NODE_LOGITS, NODE_TARGETS, nodeClasses } from '../node-head';

const NEIGHBOURS = 24;

/** Logits that favour, by `signal` under normal noise, that each segment lies in its entry of `cells`. */
export function predict(
  layout: Layout,
  cells: readonly Slots[],
  headerRows: number,
  signal = 8,
  noise = 0,
  random = new Random(1),
): Prediction {
  const { nodes, ruling, unit } = layout;
  const size = {
    rows: Math.max(...cells.map(({ row, rowSpan }) => row + rowSpan)),
    cols: Math.max(...cells.map(({ col, colSpan }) => col + colSpan)),
    headerRows,
  };
  const neighbours = nearAndRandom(NEIGHBOURS, 3).sample(layout, random);
  const places = nodes
    .map(({ pieces }) => cells[pieces[0].source])
    .map(({ row, col, rowSpan, colSpan }) => ({
      startRow: row,
      endRow: row + rowSpan - 1,
      startCol: col,
      endCol: col + colSpan - 1,
    }));
  const noisy = (length: number): Float32Array =>
    new Float32Array(length).map(() => noise && noise * random.normal());
  const [edgeLogits, nodeLogits] = [
    noisy(neighbours.length * EDGE_LOGITS),
    noisy(places.length * NODE_LOGITS),
  ];
  neighbours.forEach((other, edge) => {
    RELATIONS.forEach(([theirs, mine], relation) => {
      const difference = places[other][theirs] - places[Math.floor(edge / NEIGHBOURS)][mine];
      edgeLogits[edge * EDGE_LOGITS + DIFFERENCE_CLASSES * relation + differenceClass(difference)] += signal;
    });
  });
  places.forEach((place, node) => {
    NODE_TARGETS.forEach((target, index) => {
      nodeLogits[node * NODE_LOGITS + index * NODE_CLASSES + nodeClasses(place, size)[target]] += signal;
    });
  });
  return { nodes, neighbours, edgeLogits, nodeLogits, ruling, unit };
}
