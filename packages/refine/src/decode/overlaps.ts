import { slotOwners, type Slots, type Table } from '@legr/table/internal';
import type { Placement } from './placement';

/** A cell of the grid and its nodes. */
export interface NodeCell extends Slots {
  nodes: number[];
}

/**
 * Shrinks spans until no two cells overlap. No two start in the same slot, and each keeps that slot; the
 * spans that the edges want most are served first.
 */
export function resolveOverlaps(cells: readonly NodeCell[], rows: Placement, cols: Placement): void {
  const taken = new Uint8Array(rows.size * cols.size);
  for (const { row, col } of cells) taken[row * cols.size + col] = 1;
  const cost = (cell: NodeCell, rowSpan: number, colSpan: number): number =>
    rows.endCost(cell.nodes, cell.row + rowSpan - 1) + cols.endCost(cell.nodes, cell.col + colSpan - 1);
  const spanning = cells
    .filter((cell) => cell.rowSpan * cell.colSpan > 1)
    .map((cell) => ({ cell, gain: cost(cell, 1, 1) - cost(cell, cell.rowSpan, cell.colSpan) }))
    .sort((a, b) => b.gain - a.gain);

  for (const { cell } of spanning) {
    const start = cell.row * cols.size + cell.col;
    taken[start] = 0;
    // The widest free span at each height.
    const widths: number[] = [];
    for (let row = 0; row < cell.rowSpan; row++) {
      const slots = taken.subarray(start + row * cols.size).subarray(0, widths.at(-1) ?? cell.colSpan);
      const free = slots.includes(1) ? slots.indexOf(1) : slots.length;
      if (free === 0) break;
      widths.push(free);
    }
    const corners = widths
      .map((colSpan, row) => ({ rowSpan: row + 1, colSpan }))
      .filter(({ rowSpan, colSpan }) => widths[rowSpan] !== colSpan);
    const costs = corners.map(({ rowSpan, colSpan }) => cost(cell, rowSpan, colSpan));
    Object.assign(cell, corners[costs.indexOf(Math.min(...costs))]);
    for (let row = 0; row < cell.rowSpan; row++) {
      taken.fill(1, start + row * cols.size, start + row * cols.size + cell.colSpan);
    }
  }
}

/** Those of `spans` that lie on free slots, and on one side of the header's edge. */
export function fittingSpans(
  spans: readonly Slots[],
  cells: readonly Slots[],
  { rows, cols, headerRows }: Pick<Table, 'rows' | 'cols' | 'headerRows'>,
): Slots[] {
  if (spans.length === 0) return [];
  const owners = slotOwners({ rows, cols, cells });
  return spans.filter(({ row, col, rowSpan, colSpan }) => {
    const lines = Array.from({ length: rowSpan }, (_, step) => (row + step) * cols + col).map((start) =>
      owners.subarray(start, start + colSpan),
    );
    if (
      (row < headerRows && row + rowSpan > headerRows) ||
      lines.some((line) => line.some((owner) => owner >= 0))
    )
      return false;
    for (const line of lines) line.fill(0);
    return true;
  });
}
