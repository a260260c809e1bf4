import type { Coordinates } from '@legr/graph';
import type { Layers, Tensor } from '@legr/nn';

/**
 * What the node head classifies. Starts count from the top left and ends from the bottom right, and the last
 * class means "this many or more", so the class count limits no table: the edges carry the rest.
 */
export const NODE_TARGETS = [
  'startRow',
  'endRow',
  'startCol',
  'endCol',
  'rowSpan',
  'colSpan',
  'header',
] as const;
export type NodeTarget = (typeof NODE_TARGETS)[number];

export const NODE_CLASSES = 8;
export const NODE_LOGITS = NODE_TARGETS.length * NODE_CLASSES;

export const countClass = (count: number): number => Math.min(NODE_CLASSES - 1, count);

/** The class of each target, for a node at these coordinates in a table of this size. */
export function nodeClasses(
  { startRow, endRow, startCol, endCol }: Coordinates,
  table: { rows: number; cols: number; headerRows: number },
): Record<NodeTarget, number> {
  return {
    startRow: countClass(startRow),
    endRow: countClass(table.rows - 1 - endRow),
    startCol: countClass(startCol),
    endCol: countClass(table.cols - 1 - endCol),
    rowSpan: countClass(endRow - startRow),
    colSpan: countClass(endCol - startCol),
    header: Number(startRow < table.headerRows),
  };
}

/** Node features `[N, D]` to logits `[N, targets · classes]`. */
export function nodeHead(nn: Layers, nodes: Tensor, classes: number, gain = 0.3): Tensor {
  return nn.linear('head', nn.norm('head_norm', nodes), NODE_TARGETS.length * classes, { gain });
}
