import { tableFromHtml } from '@legr/metrics';
import { InputError } from '@legr/table';
import type { Box, Segment, Table } from '@legr/table';
import { checkedBox, labelledTable } from './labels';

/** A table as PubTabNet and FinTabNet write it: HTML with empty cells, and an entry for each `td`. */
export interface TokenTable {
  structure: { tokens: string[] };
  cells: { tokens: string[]; bbox?: unknown }[];
}

/** Every other token is one character, so a "<" of the text is never taken for markup. */
const INLINE_TAG = /^<.+>$/;

/** Gives the table with one segment for each cell that has a box. `place` maps a box to the image's pixels. */
export function readTokens(
  { structure, cells }: TokenTable,
  place: (box: Box) => Box = (box) => box,
): { table: Table; segments: Segment[] } {
  // Each cell holds its own index, so that it can be found again on the grid.
  let count = 0;
  const html = structure.tokens.map((token) => (token === '</td>' ? `${count++}</td>` : token)).join('');
  if (count !== cells.length) throw new InputError(`the structure has ${count} cells, not ${cells.length}`);
  const grid = tableFromHtml(html.startsWith('<table') ? html : `<table>${html}</table>`);
  const segments: Segment[] = [];
  const labelled = grid.cells.map((cell) => {
    const entry = cell.text === '' ? undefined : cells[Number(cell.text)];
    if (!entry?.bbox) return { ...cell, segments: [] };
    const characters = entry.tokens.filter((token) => !INLINE_TAG.test(token));
    const text = characters.join('').replace(/\s+/g, ' ').trim();
    return { ...cell, segments: [segments.push({ text, box: place(checkedBox(entry.bbox)) }) - 1] };
  });
  return { table: labelledTable(grid, labelled, segments), segments };
}
