import { InputError, type Cell, type Slots, type Table } from '@legr/table';
import { rebuilt } from './cells';
import { after, AXES, type Axis } from './slots';

/** Adds an empty row or column at `line`. A new row is like the one that it goes `before` or `after`. */
export function insertTrack(table: Table, axis: Axis, line: number, side: 'before' | 'after'): Table {
  const { span, count } = AXES[axis];
  const cells = table.cells.map((cell) => {
    if (cell[axis] >= line) return { ...cell, [axis]: cell[axis] + 1 };
    return after(cell, axis) > line ? { ...cell, [span]: cell[span] + 1 } : cell;
  });
  if (axis === 'col') return rebuilt(table, cells, { cols: table.cols + 1 });
  const model = side === 'before' ? line : line - 1;
  const headerRows = table.headerRows + Number(model < table.headerRows);
  const { page } = table.cells.findLast(({ row }) => row <= model) as Cell;
  const longer = rebuilt(table, cells, { [count]: table[count] + 1, headerRows });
  return { ...longer, cells: longer.cells.map((cell) => (cell.row === line ? { ...cell, page } : cell)) };
}

/** Removes the rows or columns of `range`. A cell that reaches beyond them keeps its text. */
export function deleteTracks(table: Table, axis: Axis, range: Slots): Table {
  const { span, count } = AXES[axis];
  if (range[span] === table[count])
    throw new InputError('That would leave nothing. Remove the table instead.');
  const shift = (line: number): number => line - Math.max(0, Math.min(range[span], line - range[axis]));
  const cells = table.cells
    .map((cell) => ({
      ...cell,
      [axis]: shift(cell[axis]),
      [span]: shift(after(cell, axis)) - shift(cell[axis]),
    }))
    .filter((cell) => cell[span] > 0);
  const headerRows = axis === 'row' ? shift(table.headerRows) : table.headerRows;
  return rebuilt(table, cells, { [count]: shift(table[count]), headerRows });
}

/** Ends the header under `range`, or lower if a cell spans that line. Where it ends there already, removes it. */
export function toggleHeader(table: Table, range: Slots): Table {
  let line = after(range, 'row');
  for (const cell of table.cells) if (cell.row < line) line = Math.max(line, after(cell, 'row'));
  return { ...table, headerRows: line === table.headerRows ? 0 : line };
}
