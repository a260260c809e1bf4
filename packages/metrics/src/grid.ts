import type { Slots } from '@legr/table';
import { checkLimit } from './limits';

export interface PaintedGrid {
  rows: number;
  cols: number;
  /** For each slot, row by row, the index of its cell, or -1. */
  owners: Int32Array;
}

/** Puts cells on the smallest grid that holds them, later ones over earlier ones. */
export function paint(cells: readonly Slots[]): PaintedGrid {
  let [rows, cols, area] = [0, 0, 0];
  for (const { row, col, rowSpan, colSpan } of cells) {
    rows = Math.max(rows, row + rowSpan);
    cols = Math.max(cols, col + colSpan);
    area += rowSpan * colSpan;
  }
  checkLimit('slots', Math.max(rows * cols, area));
  const owners = new Int32Array(rows * cols).fill(-1);
  cells.forEach(({ row, col, rowSpan, colSpan }, index) => {
    for (let r = row; r < row + rowSpan; r++) owners.fill(index, r * cols + col, r * cols + col + colSpan);
  });
  return { rows, cols, owners };
}

/** Gives each cell of each row the lowest column that is still free there. A wide cell overlaps a tall one, or with `stop` ends at it. */
export function placeCells<C extends Pick<Slots, 'rowSpan' | 'colSpan'>>(
  rows: readonly C[][],
  { stop = false } = {},
): (C & Slots)[] {
  /** For each column, the first row that no cell covers yet. */
  const freeFrom: number[] = [];
  return rows.flatMap((cells, row) => {
    let col = 0;
    return cells.map((cell) => {
      checkLimit('colSpan', cell.colSpan);
      checkLimit('rowSpan', cell.rowSpan);
      while (freeFrom[col] > row) col++;
      let end = col;
      for (; end < col + cell.colSpan && !(stop && freeFrom[end] > row); end++)
        freeFrom[end] = Math.max(freeFrom[end] ?? 0, row + cell.rowSpan);
      checkLimit('slots', rows.length * freeFrom.length);
      return { ...cell, row, col, colSpan: end - col };
    });
  });
}
