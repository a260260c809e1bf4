import { InputError, tile, type Cell, type Slots, type Table } from '@legr/table';
import { checked, guessed, isGuess, rebuilt, settled, type MergedCell } from './cells';
import { concatenate } from './content';
import { pagesOfRows } from './layout';
import { obstacleTo } from './merge';
import { after, overlap, shifted, unit } from './slots';
import { insertTrack } from './tracks';

/** The most rows and columns that pasting may add to a table. */
const MOST_ADDED = 200;

/** The cells of `range`, which must cut through none, as a table. */
export function cutOut(table: Table, range: Slots): Table {
  const cells = table.cells.filter((cell) => overlap(cell, range));
  return tile(
    range.rowSpan,
    range.colSpan,
    0,
    cells.map((cell) => shifted(cell, -range.row, -range.col)),
  );
}

/** Takes the text and the words out of the cells of `range`. */
export function emptyCells(table: Table, range: Slots): Table {
  const empty = (cell: Cell): Cell => settled(checked(cell), { text: '', segments: [] });
  return { ...table, cells: table.cells.map((cell) => (overlap(cell, range) ? empty(cell) : cell)) };
}

/** `table`, grown where it must be to hold `area`. */
function withRoom(table: Table, area: Slots): Table {
  const [rows, cols] = [after(area, 'row'), after(area, 'col')];
  if (Math.max(rows - table.rows, cols - table.cols) > MOST_ADDED) {
    throw new InputError(`Pasting can add at most ${MOST_ADDED} rows or columns.`);
  }
  let grown = table;
  while (grown.rows < rows) grown = insertTrack(grown, 'row', grown.rows, 'after');
  while (grown.cols < cols) grown = insertTrack(grown, 'col', grown.cols, 'after');
  return grown;
}

const areaOf = ({ rows, cols }: Table, corner: Slots): Slots => ({ ...corner, rowSpan: rows, colSpan: cols });

/** Fills each cell of `area` from the `pasted` cells whose corners land on it. */
function land(table: Table, area: Slots, pasted: Cell[], fill: (cell: Cell, landed: Cell[]) => Cell): Table {
  const byRow = Array.from({ length: table.rows }, (): Cell[] => []);
  for (const cell of pasted) byRow[cell.row].push(cell);
  const landedOn = (cell: Cell): Cell[] =>
    byRow
      .slice(cell.row, after(cell, 'row'))
      .flat()
      .filter((other) => overlap(unit(other), cell));
  return {
    ...table,
    cells: table.cells.map((cell) => (overlap(cell, area) ? fill(cell, landedOn(cell)) : cell)),
  };
}

/**
 * Writes the texts of `block` from the corner of `range` on, as a spreadsheet does: one text fills the whole range,
 * and the table grows where it must. A merged cell gets all the texts that land on it. Cells keep their words.
 */
export function pasteText(table: Table, range: Slots, block: Table): Table {
  const single = block.rows === 1 && block.cols === 1;
  const area = single ? range : areaOf(block, range);
  const pasted = block.cells.map((cell) => shifted(cell, range.row, range.col));
  return land(withRoom(table, area), area, pasted, (cell, landed) =>
    checked(cell, concatenate(single ? pasted : landed).text),
  );
}

/** Makes one cell of `span`, unless that would cut through another cell, the header's edge or a page break. */
function withSpan(table: Table, span: Slots): Table {
  const covered = table.cells.filter((cell) => overlap(cell, span));
  const isInside = (cell: Cell): boolean =>
    (['row', 'col'] as const).every(
      (axis) => cell[axis] >= span[axis] && after(cell, axis) <= after(span, axis),
    );
  if (!covered.every(isInside) || obstacleTo(table, span)) return table;
  const { rowSpan, colSpan } = span;
  return rebuilt(table, [
    ...table.cells.filter((cell) => !overlap(cell, span)),
    { ...covered[0], rowSpan, colSpan },
  ]);
}

/** Puts down cells that were cut, with their words, their marks and, where they fit, their merges. */
export function pasteCells(table: Table, range: Slots, block: Table): Table {
  const area = areaOf(block, range);
  const pasted = block.cells.map((cell) => shifted(cell, range.row, range.col));
  const spans = pasted.filter(({ rowSpan, colSpan }) => rowSpan * colSpan > 1);
  const grown = withRoom(table, area);
  const pageOfRow = pagesOfRows(grown);
  return land(spans.reduce(withSpan, grown), area, pasted, (cell, landed): MergedCell => {
    const [first, page] = [landed.at(0), pageOfRow[cell.row]];
    const sameShape =
      landed.length === 1 && first?.rowSpan === cell.rowSpan && first.colSpan === cell.colSpan;
    if (sameShape && first.page === page) return { ...first, row: cell.row, col: cell.col };
    // Words stay on their page.
    const contents = landed.map((other) => (other.page === page ? other : { ...other, segments: [] }));
    const filled = settled({ ...checked(cell), page }, concatenate(contents));
    return landed.some(isGuess) ? guessed(filled) : filled;
  });
}
