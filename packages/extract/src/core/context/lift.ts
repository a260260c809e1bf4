import { isFigure, type Cell, type Table } from '@legr/table/internal';
import { filledRows, isFilled, withRows, wordsIn } from '../cells';
import { isAmount, isUnitsLine, startsNote, tableLabel } from '../wording';

/** A table without the rows that are text about it, and the segments of those. */
export interface Lifted {
  table: Table;
  /** Its title and its units. */
  above: number[];
  notes: number[];
}

/** A cell of this many words over the whole header is a title. A shorter one may name a group of columns. */
const TITLE_WORDS = 3;

/**
 * Takes out a title or a line of units that was read as a leading row, and notes that were read as the last ones. A row
 * goes only if it is one cell whose wording or place shows what it is, so headers and section rows stay.
 */
export function liftContext(table: Table): Lifted {
  const { cols, cells, headerRows } = table;
  const rows = filledRows(table);
  const firstFull = rows.findIndex((row) => row.length > 1);
  const lastFull = rows.findLastIndex((row) => row.length > 1);
  if (firstFull === lastFull) return { table, above: [], notes: [] };
  const isAlone = (row: number): boolean =>
    rows[row].length === 1 &&
    !cells.some(
      (cell) => isFilled(cell) && cell.rowSpan > 1 && cell.row <= row && cell.row + cell.rowSpan > row,
    );
  // A group of columns would not take in the labels of the rows.
  const hasStub =
    rows[lastFull][0].col === 0 && !isFigure(rows[lastFull][0].text) && rows[lastFull].some(isAmount);
  const isTitle = ({ text, colSpan }: Cell): boolean =>
    tableLabel(text) !== undefined ||
    (colSpan === cols && firstFull < headerRows && (hasStub || text.split(' ').length >= TITLE_WORDS));

  const titles = new Set<number>();
  // A label and its title may stand so far apart that they were read as two cells.
  if (
    rows[0].length === 2 &&
    cols > 2 &&
    tableLabel(rows[0][0].text) !== undefined &&
    rows[0].every(({ rowSpan }) => rowSpan === 1)
  )
    titles.add(0);
  for (let row = 0; row <= Math.min(lastFull, Math.max(firstFull, headerRows)); row++) {
    if (!isAlone(row)) continue;
    const [cell] = rows[row];
    const isLeading = titles.size === row;
    // Further down, units that stand over only some of the columns are a part of their header.
    const isOfAll = cell.col === 0 || (cell.col === 1 && cell.colSpan === cols - 1);
    if (isUnitsLine(cell.text) ? isLeading || isOfAll : isLeading && isTitle(cell)) titles.add(row);
  }
  const note = rows.findIndex(
    ([cell], row) => row > lastFull && isAlone(row) && cell.col === 0 && startsNote(cell.text),
  );
  if (titles.size === 0 && note < 0) return { table, above: [], notes: [] };
  const end = note < 0 ? table.rows : note;
  return {
    table: withRows(table, (row) => row < end && !titles.has(row)),
    above: wordsIn(cells.filter(({ row }) => titles.has(row))),
    notes: wordsIn(cells.filter(({ row }) => row >= end)),
  };
}
