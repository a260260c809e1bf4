import { slotOwners, type Slots } from '@legr/table/internal';
import type { MarkupCell, MarkupTable } from './types';

export const isBlank = (cell: MarkupCell): boolean => !/\S/.test(cell.text);

/** Gives `table` these cells, in reading order, with a blank one in every slot that they leave free. */
export function retile(table: MarkupTable, cells: readonly MarkupCell[]): MarkupTable {
  const tiled: MarkupCell[] = [];
  slotOwners({ rows: table.rows, cols: table.cols, cells }).forEach((owner, slot) => {
    const row = Math.floor(slot / table.cols);
    const col = slot % table.cols;
    if (owner < 0) tiled.push({ row, col, rowSpan: 1, colSpan: 1, text: '' });
    else if (cells[owner].row === row && cells[owner].col === col) tiled.push(cells[owner]);
  });
  return { ...table, cells: tiled };
}

/** Renumbers `cells` for a grid of only those rows that pass `keep`. A cell with no row left is dropped. */
export function keepRows<C extends Slots>(
  table: { rows: number; headerRows: number; cells: readonly C[] },
  keep: (row: number) => boolean,
): { rows: number; headerRows: number; cells: C[] } {
  const before = [0];
  for (let row = 0; row < table.rows; row++) before.push(before[row] + Number(keep(row)));
  const cells = table.cells
    .map((cell) => ({
      ...cell,
      row: before[cell.row],
      rowSpan: before[cell.row + cell.rowSpan] - before[cell.row],
    }))
    .filter((cell) => cell.rowSpan > 0);
  return { rows: before[table.rows], headerRows: before[table.headerRows], cells };
}

/** Removes the rows and columns in which none of these cells starts. Given the cells with text, it leaves what shows. */
export function compact<C extends Slots>(table: {
  rows: number;
  cols: number;
  headerRows: number;
  cells: readonly C[];
}): { rows: number; cols: number; headerRows: number; cells: C[] } {
  const starts = new Set<number>();
  const before = new Array<number>(table.cols + 1).fill(0);
  for (const cell of table.cells) {
    starts.add(cell.row);
    before[cell.col + 1] = 1;
  }
  for (let col = 0; col < table.cols; col++) before[col + 1] += before[col];
  const { rows, headerRows, cells } = keepRows(table, (row) => starts.has(row));
  for (const cell of cells) {
    cell.colSpan = before[cell.col + cell.colSpan] - before[cell.col];
    cell.col = before[cell.col];
  }
  return { rows, cols: before[table.cols], headerRows, cells };
}

/** Marks the body rows that have text in their first cell alone, and so head the rows below them. */
export function sectionRows({ rows, cols, headerRows, cells }: MarkupTable): boolean[] {
  const sections = Array.from({ length: rows }, (_, row) => row >= headerRows && row < rows - 1 && cols > 1);
  const labelled = new Set<number>();
  for (const cell of cells) {
    if (isBlank(cell)) continue;
    if (cell.col === 0 && cell.rowSpan === 1) labelled.add(cell.row);
    else sections.fill(false, cell.row, cell.row + cell.rowSpan);
  }
  return sections.map((alone, row) => alone && labelled.has(row));
}
