import { InputError } from './errors';
import type { Cell, Slots, Table } from './types';

type Shape = Pick<Table, 'rows' | 'cols'> & { cells: readonly Slots[] };

const describe = (cell: Slots): string => `the cell at row ${cell.row}, column ${cell.col}`;

/** For each slot, row by row, the index of the cell that covers it, or -1. Refuses overlaps and overhangs. */
export function slotOwners({ rows, cols, cells }: Shape): Int32Array {
  const owners = new Int32Array(rows * cols).fill(-1);
  cells.forEach((cell, index) => {
    const { row, col, rowSpan, colSpan } = cell;
    const whole = [row, col, rowSpan, colSpan].every(Number.isInteger) && rowSpan > 0 && colSpan > 0;
    if (!whole || row < 0 || col < 0 || row + rowSpan > rows || col + colSpan > cols) {
      throw new InputError(`${describe(cell)} does not fit a grid of ${rows} by ${cols}`);
    }
    for (let r = row; r < row + rowSpan; r++) {
      for (let slot = r * cols + col; slot < r * cols + col + colSpan; slot++) {
        if (owners[slot] >= 0) {
          throw new InputError(`${describe(cell)} overlaps ${describe(cells[owners[slot]])}`);
        }
        owners[slot] = index;
      }
    }
  });
  return owners;
}

/** Makes a table of `cells`: sorts them and puts an empty cell into every slot that they leave free. */
export function tile(rows: number, cols: number, headerRows: number, cells: readonly Cell[]): Table {
  const tiled: Cell[] = [];
  slotOwners({ rows, cols, cells }).forEach((owner, slot) => {
    const [row, col] = [Math.floor(slot / cols), slot % cols];
    if (owner < 0) tiled.push({ row, col, rowSpan: 1, colSpan: 1, text: '', segments: [] });
    else if (cells[owner].row === row && cells[owner].col === col) tiled.push(cells[owner]);
  });
  return { rows, cols, headerRows, cells: tiled };
}

/** Throws an `InputError` that names the first broken invariant of `table`. */
export function checkTable(table: Table): void {
  const { rows, cols, headerRows, cells } = table;
  if (!Number.isInteger(rows) || !Number.isInteger(cols) || rows < 1 || cols < 1) {
    throw new InputError(`a table cannot have ${rows} rows and ${cols} columns`);
  }
  if (!Number.isInteger(headerRows) || headerRows < 0 || headerRows > rows) {
    throw new InputError(`a table of ${rows} rows cannot have ${headerRows} header rows`);
  }
  const hole = slotOwners(table).indexOf(-1);
  if (hole >= 0) throw new InputError(`no cell covers row ${Math.floor(hole / cols)}, column ${hole % cols}`);
  cells.forEach((cell, index) => {
    if (cell.row < headerRows && cell.row + cell.rowSpan > headerRows) {
      throw new InputError(`${describe(cell)} crosses the lower edge of the header`);
    }
    const previous = cells[index - 1];
    if (index > 0 && previous.row * cols + previous.col > cell.row * cols + cell.col) {
      throw new InputError(`${describe(cell)} is out of order: sort cells by row, then column`);
    }
  });
}
