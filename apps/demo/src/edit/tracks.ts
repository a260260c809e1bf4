import { InputError, type Cell, type Slots, type Table } from '@legr/table';
import { rebuilt, type MergedCell } from './cells';
import { insideOf } from './merge';
import { after, AXES, type Axis } from './slots';

/** `cell` with one more row or column, at the table's `line`. A merged cell gets empty parts there. */
export function stretched(cell: Cell, axis: Axis, line: number): MergedCell {
  const { span } = AXES[axis];
  const inside = insideOf(cell);
  const parts = inside && insertTrack(inside, axis, line - cell[axis], 'after').cells;
  return { ...cell, [span]: cell[span] + 1, parts };
}

/** Adds an empty row or column at `line`. A new row is like the one that it goes `before` or `after`. */
export function insertTrack(table: Table, axis: Axis, line: number, side: 'before' | 'after'): Table {
  const cells = table.cells.map((cell) => {
    if (cell[axis] >= line) return { ...cell, [axis]: cell[axis] + 1 };
    return after(cell, axis) > line ? stretched(cell, axis, line) : cell;
  });
  if (axis === 'col') return rebuilt(table, cells, { cols: table.cols + 1 });
  const model = side === 'before' ? line : line - 1;
  const headerRows = table.headerRows + Number(model < table.headerRows);
  const { page } = table.cells.findLast(({ row }) => row <= model) as Cell;
  const longer = rebuilt(table, cells, { rows: table.rows + 1, headerRows });
  return { ...longer, cells: longer.cells.map((cell) => (cell.row === line ? { ...cell, page } : cell)) };
}

/** Removes the rows or columns of `range`. A cell that reaches beyond them keeps its text, but not its parts. */
export function deleteTracks(table: Table, axis: Axis, range: Slots): Table {
  const { span, count } = AXES[axis];
  if (range[span] === table[count])
    throw new InputError('That would leave nothing. Remove the table instead.');
  const shift = (line: number): number => line - Math.max(0, Math.min(range[span], line - range[axis]));
  const cells = table.cells.flatMap((cell): MergedCell | [] => {
    const length = shift(after(cell, axis)) - shift(cell[axis]);
    if (length === 0) return [];
    if (length < cell[span]) return { ...cell, [axis]: shift(cell[axis]), [span]: length, parts: undefined };
    return cell[axis] < range[axis] ? cell : { ...cell, [axis]: shift(cell[axis]) };
  });
  const headerRows = axis === 'row' ? shift(table.headerRows) : table.headerRows;
  return rebuilt(table, cells, { [count]: shift(table[count]), headerRows });
}

/** Ends the header under `range`, or lower if a cell spans that line. Where it ends there already, removes it. */
export function toggleHeader(table: Table, range: Slots): Table {
  let line = after(range, 'row');
  for (const cell of table.cells) if (cell.row < line) line = Math.max(line, after(cell, 'row'));
  return { ...table, headerRows: line === table.headerRows ? 0 : line };
}
