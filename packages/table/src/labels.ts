import { isFigure } from './figure';
import type { Cell, Table } from './types';

/** A year, a range of years or a date. These label rows, although they are written in digits. */
const PERIOD = /^(?:(?:19|20)\d\d(?:\s?[-–/]\s?\d{1,4}){0,2}|\d\d?([-./])\d\d?\1(?:19|20)?\d\d)$/;

const isAmount = (text: string): boolean => isFigure(text) && !PERIOD.test(text);

/** For each column, whether it holds values: at least half of its body cells that say anything are figures. */
export function valueColumns({ cols, cells, headerRows }: Table): boolean[] {
  const [figures, others] = [new Array<number>(cols).fill(0), new Array<number>(cols).fill(0)];
  for (const { row, col, colSpan, text } of cells) {
    if (row >= headerRows && colSpan === 1 && /[\p{L}\p{N}]/u.test(text))
      (isAmount(text) ? figures : others)[col]++;
  }
  return figures.map((count, col) => count > 0 && count >= others[col]);
}

/** Makes the test of whether a merged cell is a label that may be repeated in its slots of column `col`. */
export function labelTest(table: Table): (cell: Cell, col: number) => boolean {
  const values = valueColumns(table);
  const firstValues = values.includes(true) ? values.indexOf(true) : table.cols;
  return ({ text, col: start, colSpan }, col) => {
    // What runs to the table's right edge is a section title or a remark, and says nothing of each column.
    if (values[col] || isAmount(text) || (col > start && start + colSpan === table.cols)) return false;
    // Among the values, 2000 may be an amount.
    return col < firstValues || !PERIOD.test(text);
  };
}
