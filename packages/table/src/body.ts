import { labelTest } from './labels';
import { cellGrid, type FillOptions } from './rows';
import { rowSections } from './sections';
import type { Cell, Table } from './types';

export interface BodyOptions extends FillOptions {
  /** `true` repeats every merged cell in each slot that it covers, and `false` none. By default only labels repeat. */
  fillMerged?: boolean;
  /** Adds the fields `Title`, `Units` and `Section`, such as `Operating expenses / Research`. */
  context?: boolean;
}

export const CONTEXT_KEYS = ['Title', 'Units', 'Section'];

/** For each row, the values of `CONTEXT_KEYS`. */
export function rowContexts(table: Table): string[][] {
  return rowSections(table).map((path) => [table.caption ?? '', table.units ?? '', path.join(' / ')]);
}

/** For each row, the cell to write in each slot. A label that spans rows is in each of them, and a figure only once. */
export function standaloneRows(table: Table, { fillMerged }: BodyOptions): (Cell | undefined)[][] {
  const repeats = fillMerged === undefined ? labelTest(table) : (): boolean => fillMerged;
  return cellGrid(table).map((cells, row) =>
    cells.map((cell, col) =>
      (cell.row === row && cell.col === col) || repeats(cell, col) ? cell : undefined,
    ),
  );
}
