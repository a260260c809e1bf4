import { cellGrid } from './rows';
import type { Table } from './types';

/** For each row, the section that it is in and its parents by indent, from the outside in. */
export function rowSections(table: Table): string[][] {
  const open: { text: string; indent: number }[] = [];
  return cellGrid(table).map(([{ text, indent = 0 }], row) => {
    if (row < table.headerRows) return [];
    while (open.length > 0 && open[open.length - 1].indent >= indent) open.pop();
    const path = open.map((parent) => parent.text);
    open.push({ text, indent });
    return path;
  });
}
