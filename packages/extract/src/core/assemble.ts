import {
  enclose,
  InputError,
  readText,
  RESULT_VERSION,
  type Box,
  type Cell,
  type Result,
  type Segment,
  type Table,
} from '@legr/table/internal';
import { ContinuationFinder, type Continuation, type Part } from './joining/continuation';
import { joinTables, type TablePart } from './joining/join-tables';
import type { PageResult, PageTable } from './page-result';
import type { DocumentOptions } from './types';

/** A table of a page, and the index in the result's `tables` of the table that it is, or is a part of. */
export interface PlacedTable {
  part: PageTable;
  /** The part's table with its region, caption, notes and final confidence, in the page's pixels. */
  table: Table;
  index: number;
}

/** Keeps four digits, so that results do not differ in what is only the runtime's rounding. */
function withRoundedConfidence<T extends { confidence?: number }>(item: T): T {
  return item.confidence === undefined
    ? item
    : { ...item, confidence: Math.round(item.confidence * 1e4) / 1e4 };
}

/** The table with its region and the text round it. Its confidence is lowered by the least sure OCR text. */
function described(page: PageResult, { table, box, caption, notes }: PageTable): Table {
  const { rows, cols, headerRows, cells } = table;
  const text = cells.reduce((least, { textConfidence = 1 }) => Math.min(least, textConfidence), 1);
  const confidence = table.confidence === undefined ? undefined : table.confidence * text;
  const [above, below] = [caption, notes].map((indices) => readText(page.segments, indices).text);
  const around = { ...(above && { caption: above }), ...(below && { notes: below }) };
  return { regions: [{ page: page.number, box }], rows, cols, headerRows, confidence, ...around, cells };
}

/** The source box round the words from `firstRow` on. A word that juts out of the table's box does not widen it. */
function regionOf(page: PageResult, { table, members, sourceBox }: PageTable, firstRow: number): Box {
  const kept = table.cells.flatMap(({ row, segments }) => (row >= firstRow ? segments : []));
  const words = enclose(kept.map((index) => page.segments[members[index]].sourceBox)) ?? sourceBox;
  const [x0, y0, x1, y1] = words.map((edge, i) => {
    const juts = (i < 2 ? sourceBox[i] - edge : edge - sourceBox[i]) > 0.01;
    return juts ? Math.round(sourceBox[i] * 100) / 100 : edge;
  });
  return [x0, y0, Math.max(x0, x1), Math.max(y0, y1)];
}

/** Builds a result from its pages, which are added in order. It keeps nothing of a page but its share of the result. */
export class ResultBuilder {
  private readonly continuations?: ContinuationFinder;
  /** `key` is a segment's place among all that were read. Cells hold keys until `finish` numbers the segments. */
  private readonly listed: { key: number; id?: number; segment: Segment }[] = [];
  private readonly tables: { first: Table; rest: TablePart[] }[] = [];
  private readonly unreadPages: number[] = [];
  private firstUnread: PageResult['unread'];
  private segmentCount = 0;

  constructor(private readonly options: DocumentOptions) {
    if (options.join !== false && !options.cropped) this.continuations = new ContinuationFinder();
  }

  get tableCount(): number {
    return this.tables.length;
  }

  add(page: PageResult): PlacedTable[] {
    const parts: Part[] = this.continuations?.next(page) ?? page.tables;
    const placed = parts.map((part) => {
      const table = described(page, part);
      this.addTable(this.inSource(page, part, table), part.continuation);
      return { part, table, index: this.tables.length - 1 };
    });
    const inTables = new Set(parts.flatMap(({ members }) => members));
    page.segments.forEach(({ text, sourceBox: box, confidence, id }, index) => {
      if (this.options.onlyTableWords && !inTables.has(index)) return;
      const segment = { text, page: page.number, box, ...(confidence !== undefined && { confidence }) };
      this.listed.push({ key: this.segmentCount + index, id, segment });
    });
    this.segmentCount += page.segments.length;
    if (page.unread) this.unreadPages.push(page.number);
    this.firstUnread ??= page.unread;
    return placed;
  }

  /** Given segments come first, in their own order. Others follow page by page. */
  finish(): Result {
    // A scan that was not read must not pass for a file without tables.
    if (this.firstUnread && this.segmentCount === 0)
      throw new InputError(this.firstUnread.message, { code: this.firstUnread.code });
    const rank = ({ id = Number.MAX_SAFE_INTEGER }): number => id;
    const listed = this.listed.toSorted((a, b) => rank(a) - rank(b));
    const places = new Int32Array(this.segmentCount);
    listed.forEach(({ key }, place) => (places[key] = place));
    const numbered = (cell: Cell): Cell => ({ ...cell, segments: cell.segments.map((key) => places[key]) });
    const tables = this.tables.map(({ first, rest }) => {
      const table = joinTables(first, rest);
      return withRoundedConfidence({ ...table, cells: table.cells.map(numbered) });
    });
    return {
      version: RESULT_VERSION,
      source: this.options.source ?? '',
      ...(this.unreadPages.length > 0 && { unreadPages: this.unreadPages }),
      segments: listed.map(({ segment }) => segment),
      tables,
    };
  }

  private addTable(table: Table, continuation?: Continuation): void {
    if (continuation) this.tables[this.tables.length - 1].rest.push({ ...continuation, table });
    else this.tables.push({ first: table, rest: [] });
  }

  private inSource(page: PageResult, part: Part, table: Table): Table {
    const cells = table.cells.map((cell, i) => ({
      ...withRoundedConfidence(cell),
      segments: cell.segments.map((index) => this.segmentCount + part.members[index]),
      page: page.number,
      box: part.sourceBoxes[i],
    }));
    const box = regionOf(page, part, part.continuation?.repeatedRows ?? 0);
    return withRoundedConfidence({ ...table, regions: [{ page: page.number, box }], cells });
  }
}

/** The result of a document from all its pages, in order. It joins tables and numbers segments, and needs no model. */
export function assemblePages(pages: Iterable<PageResult>, options: DocumentOptions = {}): Result {
  const builder = new ResultBuilder(options);
  for (const page of pages) builder.add(page);
  return builder.finish();
}
