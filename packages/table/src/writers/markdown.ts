import { InputError } from '../errors';
import { labelTest } from '../labels';
import { cellText, type LineOptions } from '../lines';
import { cellGrid, headerPaths, type FillOptions } from '../rows';
import { rowSections } from '../sections';
import type { Cell, Table } from '../types';
import { escapeMarkdown, escapeParagraph } from './markdown-escape';

export interface ChunkOptions extends LineOptions {
  /** The most characters in a piece. The default is 2,000. A row is never cut, so a long one exceeds it. */
  size?: number;
  /** Only these rows of the table: the first, and the one after the last. */
  rows?: [start: number, end: number];
}

/** A piece of a table that can be understood alone. */
export interface Chunk {
  /** Markdown: the introduction, title and units, the section that it starts in, the header and some rows. The last piece also has the notes. */
  text: string;
  /** The pages that its rows are on. */
  pages: number[];
  /** Its first row in the table, and the row after its last. */
  rows: [start: number, end: number];
}

const line = (texts: readonly string[]): string => `| ${texts.join(' | ')} |\n`;

const paragraph = (text = ''): string => (text.trim() === '' ? '' : `${escapeParagraph(text)}\n\n`);

const opening = ({ introduction, caption, units }: Table): string =>
  [introduction, caption, units].map((text) => paragraph(text)).join('');

/** The header as one row of paths. */
function headerLines(table: Table): string {
  const header = headerPaths(table).map((path) => escapeMarkdown(path.join(' / ')));
  return line(header) + line(header.map(() => '---'));
}

function closing(table: Table): string {
  const notes = escapeParagraph(table.notes ?? '');
  return notes && `\n${notes}\n`;
}

/** A line for each row of `grid`. `repeats` tells whether a merged cell is written again in a column. */
function rowLines(
  grid: Cell[][],
  repeats: (cell: Cell, col: number) => boolean,
  options: LineOptions,
): string[] {
  const slot = (cell: Cell, row: number, col: number): string => {
    const first = cell.row === row && cell.col === col;
    const indent = '&emsp;'.repeat(first ? (cell.indent ?? 0) : 0);
    return first || repeats(cell, col) ? indent + escapeMarkdown(cellText(cell, options)) : '';
  };
  return grid.map((cells, row) => line(cells.map((cell, col) => slot(cell, row, col))));
}

/** A GitHub-flavoured table between its title and notes. Several header rows become one: `2024 / Q1`. */
export function toMarkdown(table: Table, options: FillOptions = {}): string {
  const rows = rowLines(cellGrid(table), () => options.fillMerged ?? false, options);
  return opening(table) + headerLines(table) + rows.slice(table.headerRows).join('') + closing(table);
}

/** The pages of the rows from `start` up to `end`. */
function pagesOf(table: Table, grid: Cell[][], start: number, end: number): number[] {
  const cells = grid.slice(start, end).flatMap((cells, i) => cells.filter(({ row }) => row === start + i));
  const pages = cells.flatMap(({ page, lastPage }) => [page ?? [], lastPage ?? []].flat());
  const known = pages.length > 0 ? pages : (table.regions ?? []).map(({ page }) => page);
  return [...new Set(known)].sort((a, b) => a - b);
}

/** Cuts a table into Markdown pieces for retrieval. As in `toRecords`, a label that spans rows is repeated in each. */
export function toChunks(table: Table, options: ChunkOptions = {}): Chunk[] {
  const { size = 2000 } = options;
  if (!(size >= 1))
    throw new InputError(`The size of a chunk must be at least 1, not ${size}.`, { code: 'INVALID_OPTION' });
  const [about, header, grid] = [opening(table), headerLines(table), cellGrid(table)];
  const rows = rowLines(grid, labelTest(table), options);
  if (table.headerRows === table.rows)
    return [
      {
        text: about + header + closing(table),
        pages: pagesOf(table, grid, 0, table.rows),
        rows: [table.rows, table.rows],
      },
    ];
  rows[table.rows - 1] += closing(table);
  const sections = rowSections(table);
  const chunks: Chunk[] = [];
  const [first, last] = [
    Math.max(table.headerRows, options.rows?.[0] ?? 0),
    Math.min(table.rows, options.rows?.[1] ?? Infinity),
  ];
  for (let start = first, end = start; start < last; start = end) {
    let text = about + paragraph(sections[start].join(' / ')) + header + rows[end++];
    while (end < last && text.length + rows[end].length <= size) text += rows[end++];
    chunks.push({ text, pages: pagesOf(table, grid, start, end), rows: [start, end] });
  }
  return chunks;
}
