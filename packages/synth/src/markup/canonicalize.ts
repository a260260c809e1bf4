import { isFigure, slotOwners } from '@legr/table/internal';
import {
  compact,
  isBlank,
  retile,
  sectionRows,
  type MarkupCell,
  type MarkupTable,
} from '@legr/datasets/markup';
import type { Draft } from './draft';

/** A cell with the indices of the publisher's cells whose text it holds. */
export type TracedCell = MarkupCell & { sources: number[] };

export interface SpanRewrites {
  header: boolean;
  sections: boolean;
  labels: boolean;
  /** Whether rows and columns without text stay. */
  keepsBlanks?: boolean;
}

/** The cells that have text, over a grid in which -1 is a blank slot. */
interface Grid {
  table: MarkupTable;
  cells: TracedCell[];
  owners: Int32Array;
}

function isFree({ table, owners }: Grid, row: number, col: number, count: number): boolean {
  for (let slot = row * table.cols + col; count > 0; slot++, count--) if (owners[slot] >= 0) return false;
  return true;
}

/** Grows the cell at `index` by `row`, which lies just above or below it. */
function claimRow({ table, cells, owners }: Grid, index: number, row: number): void {
  const cell = cells[index];
  owners.fill(index, row * table.cols + cell.col, row * table.cols + cell.col + cell.colSpan);
  cell.row = Math.min(cell.row, row);
  cell.rowSpan++;
}

/** Marks the body rows that head the rows below them. In an invented table, a lone label may be just that. */
export function sectionsOf(table: Draft): boolean[] {
  if (!table.genre) return sectionRows(table);
  const sections = new Array<boolean>(table.rows).fill(false);
  for (const cell of table.cells) if (cell.role === 'section') sections[cell.row] = true;
  return sections;
}

/** A figure or a date, which belongs to its own row and column unless the page shows otherwise. */
export const isValue = (text: string): boolean => isFigure(text) || /^\d\d?\W\p{L}{1,3}(?!\p{L})/u.test(text);

/** Publishers often mark too few header rows: the row that names the columns under a spanning header is one. */
export function headerDepth(table: Draft): number {
  const depth = table.headerRows;
  if (table.genre) return depth;
  const cells = table.cells.filter((cell) => cell.row <= depth && !isBlank(cell));
  const next = cells.filter((cell) => cell.row === depth);
  if (depth + 2 > table.rows || table.cells.some((cell) => cell.row === depth && cell.rowSpan > 1))
    return depth;
  if (depth === 0) return next.length > 0 && next[0].col > 0 ? 1 : 0;
  const open = cells.some((cell) => cell.col > 0 && cell.colSpan > 1 && cell.row + cell.rowSpan === depth);
  const names = next.filter((cell) => cell.col > 0);
  return open && names.length > 1 && !names.some((cell) => isFigure(cell.text)) ? depth + 1 : depth;
}

/** Each header cell takes the blanks and the cells of equal width below it, and then the blanks above it. */
function mergeHeader(grid: Grid): void {
  const { table, cells, owners } = grid;
  cells.forEach((cell, index) => {
    while (cell.rowSpan > 0 && cell.row + cell.rowSpan < table.headerRows) {
      const row = cell.row + cell.rowSpan;
      const below: TracedCell | undefined = cells[owners[row * table.cols + cell.col]];
      if (below?.col === cell.col && below.colSpan === cell.colSpan) {
        cell.text += `\n${below.text}`;
        cell.sources.push(...below.sources);
        for (let r = row; below.rowSpan > 0; below.rowSpan--) claimRow(grid, index, r++);
      } else if (isFree(grid, row, cell.col, cell.colSpan)) claimRow(grid, index, row);
      else break;
    }
  });
  cells.forEach((cell, index) => {
    if (cell.rowSpan === 0 || cell.row >= table.headerRows) return;
    while (cell.row > 0 && isFree(grid, cell.row - 1, cell.col, cell.colSpan))
      claimRow(grid, index, cell.row - 1);
  });
}

function spanBody(grid: Grid, rewrites: SpanRewrites): void {
  const { table, cells } = grid;
  const sections = sectionsOf(table);
  cells.forEach((cell, index) => {
    if (cell.col > 0 || cell.row < table.headerRows || cell.rowSpan === 0) return;
    if (sections[cell.row]) {
      if (rewrites.sections) cell.colSpan = table.cols;
      return;
    }
    while (rewrites.labels && !isValue(cell.text) && cell.row + cell.rowSpan < table.rows) {
      if (!isFree(grid, cell.row + cell.rowSpan, 0, cell.colSpan)) break;
      claimRow(grid, index, cell.row + cell.rowSpan);
    }
  });
}

/** The chosen parts of `canonicalize`. Gives only the cells with text, so a blank cell never spans. */
export function rewriteSpans(
  markup: MarkupTable,
  rewrites: SpanRewrites,
): Pick<MarkupTable, 'rows' | 'cols' | 'headerRows'> & { cells: TracedCell[] } {
  const cells: TracedCell[] = [];
  markup.cells.forEach((cell, index) => isBlank(cell) || cells.push({ sources: [index], ...cell }));
  const table = { ...markup, cells };
  const grid = { table, cells, owners: slotOwners(table) };
  if (rewrites.header) mergeHeader(grid);
  spanBody(grid, rewrites);
  const blanks = rewrites.keepsBlanks
    ? markup.cells.filter(isBlank).map((cell): TracedCell => ({ sources: [], ...cell }))
    : [];
  const shown = compact({ ...table, cells: [...cells.filter((cell) => cell.rowSpan > 0), ...blanks] });
  return { ...shown, cells: shown.cells.filter((cell) => cell.sources.length > 0) };
}

/**
 * Rewrites spans to the convention of PubTables-1M (Smock et al., CVPR 2022), so that one look has one label.
 * Header cells absorb the blanks and equally wide cells above and below them, section rows span the table, and
 * first-column labels that are not figures span the blanks under them.
 * Other blanks, the top left corner's too, are single slots.
 */
export function canonicalize(markup: MarkupTable): MarkupTable {
  const { cells, ...shape } = rewriteSpans(
    { ...markup, headerRows: headerDepth(markup) },
    { header: true, sections: true, labels: true },
  );
  for (const cell of cells as Partial<TracedCell>[]) delete cell.sources;
  return retile({ ...markup, ...shape }, cells);
}
