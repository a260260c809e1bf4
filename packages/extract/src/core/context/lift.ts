import { isFigure, type Cell, type Segment, type Table } from '@legr/table/internal';
import { boxOf, filledRows, isFilled, withRows, wordsIn } from '../cells';
import { isLabelled, isUnitsLine, startsNote } from '../wording';

/** A table without the rows that are text about it, and the segments of those. */
export interface Lifted {
  table: Table;
  /** Its title and its units. */
  above: number[];
  notes: number[];
}

/** A cell of this many words over the whole header is a title. A shorter one may name a group of columns, unless it starts over the rows' labels. */
const TITLE_WORDS = 3;

/**
 * Takes out a title or a line of units that was read as a leading row, and notes that were read as the last ones. A row
 * goes only if it is one cell whose wording or place shows what it is, so headers and section rows stay.
 */
export function liftContext(table: Table, segments: readonly Segment[]): Lifted {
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
  const leftOf = (cell: Cell): number => boxOf(cell.segments.map((index) => segments[index]))[0];
  const stub = rows
    .slice(headerRows)
    .flatMap(([cell, next]) => (next && cell.col === 0 && !isFigure(cell.text) ? cell.segments : []));
  const stubEnd = boxOf(stub.map((index) => segments[index]))[2];
  const body = rows.slice(Math.max(1, headerRows), lastFull + 1).filter((row) => row.length > 0);
  // Where the first section alone would have no heading, the row over the header is that.
  const headsSection = body.findIndex(([cell]) => cell.colSpan === cols) > 0;
  // In a list of exhibits, or over sections with units of their own, the first such row is one of many.
  const hasLabels = body.some(([cell]) => isLabelled(cell));
  const hasUnits = rows.some(
    (row, i) => i > Math.max(firstFull, headerRows) && isAlone(i) && isUnitsLine(row[0].text),
  );
  const isTitle = (cell: Cell): boolean =>
    isLabelled(cell)
      ? !hasLabels
      : cell.colSpan === cols &&
        firstFull < headerRows &&
        !headsSection &&
        (cell.text.split(' ').length >= TITLE_WORDS || leftOf(cell) < stubEnd);

  const titles = new Set<number>();
  // A label and its title may stand so far apart that they were read as two cells.
  const isSplit = rows[0].length === 2 && cols > 2 && rows[0].every(({ rowSpan }) => rowSpan === 1);
  if (isSplit && isLabelled(rows[0][0]) && !hasLabels) titles.add(0);
  for (let row = 0; row <= Math.min(lastFull, Math.max(firstFull, headerRows)); row++) {
    if (!isAlone(row)) continue;
    const [cell] = rows[row];
    const isLeading = titles.size === row;
    // Further down, units that stand over only some of the columns are a part of their header.
    const isOfAll = cell.col === 0 || (cell.col === 1 && cell.colSpan === cols - 1);
    if (isUnitsLine(cell.text) ? !hasUnits && (isLeading || isOfAll) : isLeading && isTitle(cell))
      titles.add(row);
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
