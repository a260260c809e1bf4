import { isDoubtful, type Cell, type Table } from '@legr/table';
import type { Slot } from './slots';

const looks = (cell?: Cell): string =>
  JSON.stringify(
    cell && [cell.row, cell.col, cell.rowSpan, cell.colSpan, cell.text, cell.segments, isDoubtful(cell)],
  );

/** Where `after` first differs from `before` in its cells or its header. A whole column is met in `row`. */
export function changedSlot(before: Table, after: Table, row = 0): Slot | undefined {
  const cell = after.cells.find((each, i) => looks(each) !== looks(before.cells[i]));
  if (before.cols !== after.cols && before.rows === after.rows) {
    return { row, col: cell?.row === 0 ? cell.col : after.cols - 1 };
  }
  if (cell) return { row: cell.row, col: cell.col };
  if (before.rows !== after.rows) return { row: after.rows - 1, col: 0 };
  if (before.headerRows !== after.headerRows)
    return { row: Math.max(before.headerRows, after.headerRows) - 1, col: 0 };
  return undefined;
}
