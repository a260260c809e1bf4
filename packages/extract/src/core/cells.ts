import { enclose, tile, type Box, type Cell, type Table } from '@legr/table/internal';
import type { PageCell, PageTable } from './page-result';

export const isFilled = ({ text }: Cell): boolean => text !== '';

/** The segments of some cells, each once. */
export const wordsIn = (cells: readonly Cell[]): number[] => [
  ...new Set(cells.flatMap(({ segments }) => segments)),
];

export const boxOf = (items: readonly { box?: Box }[]): Box =>
  enclose(items.flatMap(({ box }) => (box ? [box] : []))) ?? [0, 0, 0, 0];

/** For each row, the cells with text that start in it. */
export function filledRows<C extends Cell>({ rows, cells }: { rows: number; cells: C[] }): C[][] {
  const filled = Array.from({ length: rows }, (): C[] => []);
  for (const cell of cells) if (isFilled(cell)) filled[cell.row].push(cell);
  return filled;
}

/** Gives the segments of each cell other numbers. */
export function renumbered<C extends Cell>(cells: readonly C[], numberOf: (index: number) => number): C[] {
  return cells.map((cell) => ({ ...cell, segments: cell.segments.map((index) => numberOf(index)) }));
}

/** The table with only the rows that `keeps` passes. Spans shrink, and a cell that is left no row goes. */
export function withRows<T extends Table | PageTable>(table: T, keeps: (row: number) => boolean): T {
  const before = [0];
  for (let row = 0; row < table.rows; row++) before.push(before[row] + Number(keeps(row)));
  const cells = table.cells
    .map((cell): PageCell => {
      const row = before[cell.row];
      return { ...cell, row, rowSpan: before[cell.row + cell.rowSpan] - row };
    })
    .filter(({ rowSpan }) => rowSpan > 0);
  return { ...table, ...tile(before[table.rows], table.cols, before[table.headerRows], cells) };
}
