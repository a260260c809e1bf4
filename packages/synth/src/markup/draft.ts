import type { Align, MarkupCell, MarkupTable } from '@legr/datasets/markup';
import { retile } from '@legr/datasets/markup';
import type { Random } from '@legr/table/internal';
import { maybe, oneOf } from '../chance';

/** The kinds of invented table. Each is drawn in the styles that suit it. */
export type Genre =
  | 'invoice'
  | 'totals'
  | 'statement'
  | 'financial'
  | 'results'
  | 'keyValues'
  | 'form'
  | 'checklist'
  | 'timetable'
  | 'schedule'
  | 'words'
  | 'statistics'
  | 'estimates'
  | 'register'
  | 'text'
  | 'oneColumn'
  | 'oneRow';

export interface DraftCell extends MarkupCell {
  /** A `key` names the value beside it, a `total` labels a row of sums, and a `section` heads the rows below. */
  role?: 'key' | 'total' | 'section';
}

/** Markup with what its maker knows about it. Real markup has no genre and no roles. */
export interface Draft extends MarkupTable {
  genre?: Genre;
  cells: DraftCell[];
}

export type Entry = string | (Partial<Omit<DraftCell, 'row' | 'col'>> & { text: string });

/** A table row by row. As in HTML, a row skips the slots that cells above it span. */
export interface Rows {
  headerRows: number;
  rows: Entry[][];
}

export interface Column {
  heading: string;
  /** Gives the text for a row of the body, counted from 0. */
  value: (row: number) => string;
  align: Align;
}

export const column = (heading: string, value: Column['value'], align: Align = 'left'): Column => ({
  heading,
  value,
  align,
});

/** Gives a maker of columns that a table has by `chance`. A heading is one of the alternatives that `|` separates. */
export const optionalColumns =
  (random: Random) =>
  (chance: number, headings: string, value: Column['value'], align?: Align): Column[] =>
    maybe(random, chance, column(oneOf(random, headings), value, align));

export const headingsOf = (columns: readonly Column[]): Entry[] =>
  columns.map(({ heading, align }) => ({ text: heading, align }));

export const recordOf = (columns: readonly Column[], row: number): Entry[] =>
  columns.map(({ value, align }) => ({ text: value(row), align }));

export const sectionOf = (text: string, cols: number): Entry[] => [{ text, colSpan: cols, role: 'section' }];

/** Places the entries on a grid, with blank cells where a row stops short. */
export function draftOf({ headerRows, rows }: Rows, about: Pick<Draft, 'id' | 'domain' | 'genre'>): Draft {
  const cells: DraftCell[] = [];
  /** For each column, the first row that no cell covers yet. */
  const freeFrom: number[] = [];
  rows.forEach((entries, row) => {
    let col = 0;
    for (const entry of entries) {
      while (freeFrom[col] > row) col++;
      const cell = {
        row,
        col,
        rowSpan: 1,
        colSpan: 1,
        ...(typeof entry === 'string' ? { text: entry } : entry),
      };
      cells.push(cell);
      while (col < cell.col + cell.colSpan) freeFrom[col++] = row + cell.rowSpan;
    }
  });
  return retile(
    { ...about, document: about.id, rows: rows.length, cols: freeFrom.length, headerRows, cells },
    cells,
  );
}
