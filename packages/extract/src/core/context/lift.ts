import type { Cell, Table } from '@legr/table';
import { filledRows, withRows, wordsIn } from '../cells';
import { isUnitsLine, startsNote, tableLabel } from '../wording';

/** A table without the rows that are text about it, and the segments of those. */
export interface Lifted {
  table: Table;
  caption: number[];
  notes: number[];
}

/**
 * Takes out a title or a line of units that was read as a leading row, and notes that were read as the last ones. A row
 * goes only if it is one cell whose wording or place shows what it is, so headers and section rows stay.
 */
export function liftContext(table: Table): Lifted {
  const rows = filledRows(table);
  const isAlone = (row: number): boolean =>
    rows[row]?.length === 1 &&
    !table.cells.some((cell) => cell.text !== '' && cell.row < row && cell.row + cell.rowSpan > row) &&
    rows[row][0].rowSpan === 1;
  const isWide = ({ col, colSpan }: Cell): boolean => col <= 1 && col + colSpan === table.cols;
  const firstFull = rows.findIndex((cells) => cells.length > 1);
  const lastFull = rows.findLastIndex((cells) => cells.length > 1);
  if (firstFull === lastFull) return { table, caption: [], notes: [] };

  const titles = new Set<number>();
  for (let row = 0; row <= Math.max(firstFull, table.headerRows); row++) {
    const text = rows[row]?.map((cell) => cell.text).join(' ') ?? '';
    const isLeading = titles.size === row;
    // A label and its title may stand so far apart that they were read as two cells.
    if (row === 0 && rows[0].length === 2 && table.cols > 2 && tableLabel(text) !== undefined)
      titles.add(row);
    if (!isAlone(row)) continue;
    const [cell] = rows[row];
    const isOverHeader = cell.colSpan === table.cols && firstFull < table.headerRows;
    const isTitle = isLeading && (tableLabel(text) !== undefined || isOverHeader);
    if (isTitle || (isUnitsLine(text) && (isLeading || cell.col === 0 || isWide(cell)))) titles.add(row);
  }
  const note = rows.findIndex(
    (cells, row) => row > lastFull && isAlone(row) && cells[0].col === 0 && startsNote(cells[0].text),
  );
  const end = note < 0 ? table.rows : note;
  if (titles.size === 0 && note < 0) return { table, caption: [], notes: [] };
  return {
    table: withRows(table, (row) => row < end && !titles.has(row)),
    caption: wordsIn(table.cells.filter(({ row, rowSpan }) => titles.has(row) && rowSpan === 1)),
    notes: wordsIn(table.cells.filter(({ row }) => row >= end)),
  };
}
