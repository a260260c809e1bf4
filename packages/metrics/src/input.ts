import { InputError, type Slots, type Table } from '@legr/table';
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
    checkCell(cell, index);
    if (cell.row + cell.rowSpan > table.rows || cell.col + cell.colSpan > table.cols)
      throw new InputError(`cell ${index} does not fit a grid of ${table.rows} by ${table.cols}`);
  });
}

export function checkCell(cell: Slots & { text: string }, index: number): void {
  if (typeof cell?.text !== 'string') throw new InputError(`cell ${index} has no text`);
  if (![cell.row, cell.col, cell.rowSpan - 1, cell.colSpan - 1].every(isIndex))
    throw new InputError(`cell ${index} needs whole row and column numbers from 0, and at least one slot`);
}

const isIndex = (value: number): boolean => Number.isInteger(value) && value >= 0;
