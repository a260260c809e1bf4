import { enclose, locateCells, tile, type Box, type Cell, type Table } from '@legr/table/internal';
import type { PageCell, PageSegment, PageTable } from './page-result';

export const isFilled = ({ text }: Cell): boolean => text !== '';

/** The segments of some cells, each once. */
export function wordsIn(cells: readonly { segments: number[] }[]): number[] {
  const words = new Set<number>();
  for (const { segments } of cells) for (const index of segments) words.add(index);
  return [...words];
}

export const boxOf = (items: readonly { box?: Box }[]): Box =>
  enclose(items.map(({ box }) => box).filter((box) => box !== undefined)) ?? [0, 0, 0, 0];

/** For each row, the cells with text that start in it. */
export function filledRows<C extends Cell>({ rows, cells }: { rows: number; cells: C[] }): C[][] {
  const filled = Array.from({ length: rows }, (): C[] => []);
  for (const cell of cells) if (isFilled(cell)) filled[cell.row].push(cell);
  return filled;
}

/** The table with the boxes of its cells, on the page and in the source. */
export function located(table: PageTable, segments: readonly PageSegment[]): PageTable {
  const cells = locateCells(table, segments).cells.map((cell) => ({
    ...cell,
    sourceBox: enclose(cell.segments.map((index) => segments[index].sourceBox)),
  }));
  return { ...table, cells };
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
