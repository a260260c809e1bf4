import { isFigure, type Cell } from '@legr/table/internal';
import { filledRows, isFilled } from '../cells';
import type { PageTable } from '../page-result';
import { startsSmall } from '../wording';

/** What a break cut in two: the last row above it, or only the cells of these columns, which span rows. */
export type Cut = 'row' | number[];

/** A column counts as always filled from this share of the rows. */
const ALWAYS = 0.9;

/** Most programs close a frame at a break whether it cuts a row or not, so only the text can tell. */
export function findCut(above: PageTable, below: PageTable): Cut {
  if (above.headerRows === above.rows) return [];
  const last = above.cells.filter(({ row, rowSpan }) => row + rowSpan === above.rows);
  const first = below.cells.filter(({ row }) => row === 0);
  const tail = first.filter(isFilled);
  const over = ({ col }: Cell): Cell =>
    last.find((cell) => cell.col <= col && col < cell.col + cell.colSpan) as Cell;
  const isUnder = (cell: Cell): boolean => over(cell).col === cell.col && over(cell).colSpan === cell.colSpan;

  // The rows that no break can have cut show what is usual.
  const rows = [...filledRows(above).slice(above.headerRows || 1, -1), ...filledRows(below).slice(1)];
  const full = rows.filter((cells) => cells.length > 1);
  const column = ({ col }: Cell, among = rows): Cell[] => among.flat().filter((cell) => cell.col === col);
  const lacksKey = (cells: readonly Cell[]): boolean =>
    cells.some((cell) => !isFilled(cell) && column(cell, full).length >= ALWAYS * full.length);
  const runsOn = (cell: Cell): boolean =>
    startsSmall(cell.text) &&
    over(cell).text.includes(' ') &&
    4 * column(cell).filter(({ text }) => startsSmall(text)).length <= column(cell).length;
  const pattern = (cells: readonly Cell[]): string => cells.map(({ col }) => col).join();

  const paired = tail.filter((cell) => isFilled(over(cell)));
  // Cells that are centred in a tall row may all be on the second page.
  const isOpen = (cell: Cell): boolean =>
    lacksKey(last) && !!over(cell).lines && /\p{Ll}$/u.test(over(cell).text);
  const isRest = lacksKey(first)
    ? tail.some(runsOn) ||
      (tail[0]?.col > 0 &&
        paired.length === tail.length &&
        !rows.some((cells) => pattern(cells) === pattern(tail)))
    : paired.length > 0 && paired.every((cell) => runsOn(cell) || isOpen(cell));
  const clashes = first.some(
    (cell) =>
      (isFigure(cell.text) && isFigure(over(cell).text)) ||
      (cell.rowSpan * cell.colSpan > 1 && !isUnder(cell)),
  );
  // The cells of a row under a section's heading are not the rest of that heading.
  const isCellByCell = new Set(tail.map(over)).size === tail.length;
  if (isRest && isCellByCell && !clashes) return 'row';
  const goesOn = (cell: Cell): boolean =>
    isUnder(cell) &&
    isFilled(over(cell)) &&
    over(cell).rowSpan + cell.rowSpan > 2 &&
    (!isFilled(cell) || runsOn(cell));
  return first.filter(goesOn).map(({ col }) => col);
}
