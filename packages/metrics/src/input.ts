import { InputError, type Table } from '@legr/table';
import { checkLimit } from './limits';

/** One side of a comparison. `undefined` stands for a table that was not found. */
export type TableInput = string | Table | undefined;

/** Refuses what is no `Table`. Holes and overlaps pass: they are for the metrics to score. */
export function checkShape(table: Table): void {
  if (!Array.isArray(table?.cells) || ![table.rows, table.cols, table.headerRows].every(isIndex)) {
    throw new InputError('expected an HTML string, or a Table with rows, cols, headerRows and cells');
  }
  checkLimit('slots', Math.max(table.rows, 1) * Math.max(table.cols, 1));
  table.cells.forEach((cell, index) => {
    if (typeof cell?.text !== 'string') throw new InputError(`cell ${index} has no text`);
    const { row, col, rowSpan, colSpan } = cell;
    const whole = [row, col, rowSpan - 1, colSpan - 1].every(isIndex);
    if (!whole || row + rowSpan > table.rows || col + colSpan > table.cols) {
      throw new InputError(`cell ${index} does not fit a grid of ${table.rows} by ${table.cols}`);
    }
  });
}

export function isIndex(value: number): boolean {
  return Number.isInteger(value) && value >= 0;
}
