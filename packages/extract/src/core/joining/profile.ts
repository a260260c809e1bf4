import {
  enclose,
  median,
  rowLabels,
  type Box,
  type Cell,
  type RowLabel,
  type Segment,
  type Table,
} from '@legr/table/internal';
import { segmentsOf, type PageResult, type PageTable } from '../page-result';
import { columnExtents, mergeExtents, type ColumnExtent } from './columns';
import { gist } from './surroundings';

export type Kind = 'blank' | 'word' | 'year' | 'number' | 'mixed';

export function kindOf(text: string): Kind {
  if (!/[\p{L}\p{N}]/u.test(text) || /^n[./]?[ad]\.?$/i.test(text)) return 'blank';
  if (!/\d/.test(text)) return 'word';
  if (/^(?:19|20)\d\d$/.test(text)) return 'year';
  return /\p{L}/u.test(text) ? 'mixed' : 'number';
}

/** A part of a table with the page that it is on, in the columns of the whole table. */
export interface Sheet {
  page: PageResult;
  part: PageTable;
  /** For each of the part's columns, its column in the whole table. */
  columns: readonly number[];
  /** What to add to its x positions, as a fraction of the page's width, to get those of the first part. */
  shift: number;
  /** The rows before this one are a header. */
  firstRow: number;
}

/** What the body of one column has held so far. */
export interface ColumnProfile {
  /** The reach of its text, with and without the header. */
  extent: ColumnExtent;
  body: ColumnExtent;
  kinds: Set<Kind>;
  /** The gists of its cells. */
  values: Set<string>;
  /** Counts of cells: all that have text, those that start with a small letter, and those of several lines. */
  filled: number;
  lowercase: number;
  wrapped: number;
}

/** The cells of a sheet's body that have text, row by row, with their columns in the whole table. */
export function bodyRows({ part, columns, firstRow }: Sheet): Cell[][] {
  const rows = Array.from({ length: Math.max(0, part.table.rows - firstRow) }, (): Cell[] => []);
  for (const cell of part.table.cells) {
    if (cell.row >= firstRow && cell.text !== '')
      rows[cell.row - firstRow].push({ ...cell, col: columns[cell.col] });
  }
  return rows;
}

export function wordsOf({ page, part }: Pick<Sheet, 'page' | 'part'>, cells: readonly Cell[]): Segment[] {
  return cells.flatMap(({ segments }) => segments.map((index) => page.segments[part.members[index]]));
}

/** How most of some words are printed, as a string to compare. Empty where they are plain, or the source does not say. */
export function styleOf(words: readonly Segment[]): string {
  return (['bold', 'shaded'] as const)
    .filter((trait) => words.filter((word) => word[trait]).length > 0.7 * words.length)
    .join();
}

export const startsSmall = (text: string): boolean => /^\p{Ll}/u.test(text);

export const textHeight = (words: readonly Segment[]): number =>
  median(words.map(({ box }) => box[3] - box[1]));

/** The row labels of a part, in fractions of the page's width. */
export function labelsOf(page: PageResult, part: PageTable, headerRows = part.table.headerRows): RowLabel[] {
  return rowLabels({ ...part.table, headerRows }, segmentsOf(page, part)).map(
    ({ row, left, right, height }) => ({
      row,
      left: left / page.width,
      right: right / page.width,
      height: height / page.width,
    }),
  );
}

/** What the parts of a table so far tell about any further part. */
export class TableProfile {
  /** The first part. */
  readonly head: Table;
  readonly labels: RowLabel[];
  readonly columns: ColumnProfile[];
  readonly headerStyle: string;
  /** The styles of the body's full rows. */
  readonly rowStyles = new Set<string>();
  /** For each body row, the columns in which text starts, such as `0,1,3`. */
  readonly patterns = new Set<string>();
  /** Body rows that have more than one cell of text. */
  fullRows = 0;
  /** The height of its text, as a fraction of the page's width. */
  readonly unit: number;
  /** The blanks between its rows, in the same measure. Only the latest are kept. */
  private gaps: number[] = [];

  constructor(first: Sheet) {
    const { page, part } = first;
    this.head = part.table;
    this.labels = labelsOf(page, part);
    this.unit = textHeight(segmentsOf(page, part)) / page.width;
    this.headerStyle = styleOf(
      wordsOf(
        first,
        part.table.cells.filter(({ row }) => row < first.firstRow),
      ),
    );
    this.columns = columnExtents(part.table.cells, part.table.cols, page.width).map((extent) => ({
      ...{ extent, body: undefined, kinds: new Set(), values: new Set() },
      ...{ filled: 0, lowercase: 0, wrapped: 0 },
    }));
    this.learn(first);
  }

  get extents(): ColumnExtent[] {
    return this.columns.map(({ extent }) => extent);
  }

  /** The usual blank between two rows, as a fraction of the page's width. */
  get rowGap(): number {
    return this.gaps.length > 0 ? Math.max(0, median(this.gaps)) : this.unit / 2;
  }

  /** Takes in the body of a part. With `resized`, its columns are elsewhere, and the next part's may be too. */
  learn(sheet: Sheet, resized = false): void {
    const rows = bodyRows(sheet);
    const extents = columnExtents(rows.flat(), this.columns.length, sheet.page.width, sheet.shift);
    this.columns.forEach((column, col) => {
      column.extent = mergeExtents(resized ? undefined : column.extent, extents[col]);
      column.body = mergeExtents(resized ? undefined : column.body, extents[col]);
    });
    const boxes = rows.map((cells) =>
      enclose(cells.flatMap(({ box, rowSpan }) => (box && rowSpan === 1 ? [box] : []))),
    );
    const gaps = boxes.flatMap((box, i) =>
      box && boxes[i + 1] ? [((boxes[i + 1] as Box)[1] - box[3]) / sheet.page.width] : [],
    );
    this.gaps = [...this.gaps, ...gaps].slice(-100);
    for (const cells of rows) {
      this.patterns.add(cells.map(({ col }) => col).join());
      if (cells.length > 1) {
        this.fullRows++;
        this.rowStyles.add(styleOf(wordsOf(sheet, cells)));
      }
      for (const { col, colSpan, text, lines } of cells) {
        if (colSpan > 1) continue;
        const column = this.columns[col];
        column.filled++;
        column.lowercase += Number(startsSmall(text));
        column.wrapped += Number(lines !== undefined);
        if (kindOf(text) === 'blank') continue;
        column.kinds.add(kindOf(text));
        column.values.add(gist(text));
      }
    }
  }
}
