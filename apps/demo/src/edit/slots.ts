import type { Cell, Slots, Table } from '@legr/table';

export interface Slot {
  row: number;
  col: number;
}

/** The names of a table's and a cell's fields along one axis, so that each edit is written once for both. */
export const AXES = {
  row: { start: 'row', span: 'rowSpan', count: 'rows', low: 1, high: 3 },
  col: { start: 'col', span: 'colSpan', count: 'cols', low: 0, high: 2 },
} as const;

export type Axis = keyof typeof AXES;

/** The first row or column after `slots`. */
export const after = (slots: Slots, axis: Axis): number => slots[axis] + slots[AXES[axis].span];

export const unit = ({ row, col }: Slot): Slots => ({ row, col, rowSpan: 1, colSpan: 1 });

export const shifted = <T extends Slot>(item: T, rows: number, cols: number): T => ({
  ...item,
  row: item.row + rows,
  col: item.col + cols,
});

const meet = (a: Slots, b: Slots, axis: Axis): boolean =>
  a[axis] < after(b, axis) && b[axis] < after(a, axis);

export const overlap = (a: Slots, b: Slots): boolean => meet(a, b, 'row') && meet(a, b, 'col');

function around(a: Slots, b: Slots): Slots {
  const [row, col] = [Math.min(a.row, b.row), Math.min(a.col, b.col)];
  const end = (axis: Axis): number => Math.max(after(a, axis), after(b, axis));
  return { row, col, rowSpan: end('row') - row, colSpan: end('col') - col };
}

/** The cell that covers `slot`, or the nearest one if the slot is outside the table. */
export function cellAt(table: Table, { row, col }: Slot): Cell {
  const inside = (value: number, count: number): number => Math.max(0, Math.min(count - 1, value));
  const slot = unit({ row: inside(row, table.rows), col: inside(col, table.cols) });
  return table.cells.find((cell) => overlap(cell, slot)) as Cell;
}

/** The smallest rectangle that holds both slots and cuts through no cell. */
export function rangeOf(table: Table, from: Slot, to: Slot): Slots {
  let range = around(cellAt(table, from), cellAt(table, to));
  for (;;) {
    const start = range;
    range = table.cells.filter((cell) => overlap(cell, start)).reduce(around, start);
    if (range.rowSpan === start.rowSpan && range.colSpan === start.colSpan) return range;
  }
}
