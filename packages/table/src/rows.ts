import { slotOwners } from './grid';
import { cellText, type LineOptions } from './lines';
import type { Cell, Table } from './types';

export interface FillOptions extends LineOptions {
  /** Repeat a merged cell's text in each slot that it covers, not only in its top left one. */
  fillMerged?: boolean;
}

/** For each row, the cell that covers each of its slots. */
export function cellGrid(table: Table): Cell[][] {
  const owners = slotOwners(table);
  return Array.from({ length: table.rows }, (_, row) =>
    Array.from(owners.subarray(row * table.cols, (row + 1) * table.cols), (owner) => table.cells[owner]),
  );
}

/** The table as rows of strings, header rows included. */
export function toRows(table: Table, options: FillOptions = {}): string[][] {
  return cellGrid(table).map((cells, row) =>
    cells.map((cell, col) =>
      options.fillMerged || (cell.row === row && cell.col === col) ? cellText(cell, options) : '',
    ),
  );
}

/** For each column, the texts of the header cells above it, from the top down. */
export function headerPaths(table: Table): string[][] {
  const paths = Array.from({ length: table.cols }, (): string[] => []);
  for (const { row, col, colSpan, text } of table.cells) {
    if (row >= table.headerRows) break;
    if (text !== '') for (const path of paths.slice(col, col + colSpan)) path.push(text);
  }
  return paths;
}

/** Makes a function that gives a name as it is the first time, and then with a number. It never makes up one of `reserved`. */
export function uniqueNamer(reserved: readonly string[] = []): (name: string) => string {
  const taken = new Set(reserved);
  const copies = new Map<string, number>();
  return (name) => {
    let copy = (copies.get(name) ?? 0) + 1;
    while (copy > 1 && taken.has(`${name} (${copy})`)) copy++;
    const unique = copy === 1 ? name : `${name} (${copy})`;
    copies.set(name, copy).set(unique, 1);
    taken.add(unique);
    return unique;
  };
}

/** A different key for each column, in column order: `2024 / Q1`, `Total (2)`, `Column 1`. */
export function columnKeys(table: Table): string[] {
  const names = headerPaths(table).map((path, col) => path.join(' / ') || `Column ${col + 1}`);
  return names.map(uniqueNamer(names));
}
