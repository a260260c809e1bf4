import {
  enclose,
  InputError,
  RESULT_VERSION,
  type Box,
  type Result,
  type Segment,
  type Table,
} from '@legr/table/internal';
import { renumbered, wordsIn } from './cells';
import { describe, notesOf, type Context } from './context/describe';
import { joinTables, type TablePart } from './joining/join-tables';
import { Joiner, type JoinedPart } from './joining/joiner';
import { Margins } from './margins';
import type { PageResult, PageSegment, PageTable } from './page-result';
import type { PipelineOptions } from './types';

/** A table or part on one page, in its pixels, and the index in the result's `tables` of the whole. */
export interface PlacedTable {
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
function described(
  page: number,
  { rows, cols, headerRows, cells, box, ...table }: PageTable,
  context: Context,
): Table {
  const text = cells.reduce((least, { textConfidence = 1 }) => Math.min(least, textConfidence), 1);
  const confidence = table.confidence === undefined ? undefined : table.confidence * text;
  return { regions: [{ page, box }], rows, cols, headerRows, confidence, ...context, cells };
}

/** The source box round a table's words. A word that juts out of the table's box does not widen it. */
function regionOf(page: PageResult, { cells, sourceBox }: PageTable): Box {
  const words = enclose(wordsIn(cells).map((index) => page.segments[index].sourceBox)) ?? sourceBox;
  const [x0, y0, x1, y1] = words.map((edge, i) => {
    const juts = (i < 2 ? sourceBox[i] - edge : edge - sourceBox[i]) > 0.01;
    return juts ? Math.round(sourceBox[i] * 100) / 100 : edge;
  });
  return [x0, y0, Math.max(x0, x1), Math.max(y0, y1)];
}

/** Builds a result from its pages, which are added in order. Of earlier pages it keeps only their share of the result. */
export class ResultBuilder {
  private readonly margins = new Margins();
  private readonly joiner?: Joiner;
  private readonly segments: Segment[] = [];
  /** For each of those that the caller gave, its place in the caller's list. */
  private readonly ids = new Map<number, number>();
  /** The index in `segments` of each word that is listed. */
  private readonly listed = new WeakMap<PageSegment, number>();
  private readonly tables: TablePart[][] = [];
  /** The index in `tables` of each table's first part. */
  private readonly starts = new WeakMap<PageTable, number>();
  private readonly unread: Pick<PageResult, 'number' | 'unread'>[] = [];
  private hasText = false;

  constructor(private readonly options: PipelineOptions) {
    if (options.join !== false && !options.cropped) this.joiner = new Joiner(this.margins, options);
  }

  get tableCount(): number {
    return this.tables.length;
  }

  /** Resolves to the page's tables, whose cells index its segments. */
  async add(page: PageResult): Promise<PlacedTable[]> {
    const { number, unread, segments, tables } = page;
    if (unread) this.unread.push({ number, unread });
    this.hasText ||= segments.length > 0;
    if (!this.options.onlyTableWords) for (const index of segments.keys()) this.list(page, index);
    const text = this.margins.add(page);
    const parts = (await this.joiner?.next(text)) ?? tables.map((table) => ({ text, table }));
    return parts.flatMap((part) => {
      const placed = this.addPart(part);
      return part.text === text ? [placed] : [];
    });
  }

  finish(): Result {
    // A scan that could not be read must not pass for a file without tables.
    const cause = this.hasText ? undefined : this.unread[0]?.unread;
    if (cause) throw new InputError(cause.message, { code: cause.code });
    return inGivenOrder(
      {
        version: RESULT_VERSION,
        source: this.options.source ?? '',
        ...(this.unread.length > 0 && { unreadPages: this.unread.map(({ number }) => number) }),
        segments: this.segments,
        tables: this.tables.map((parts) => withRoundedConfidence(joinTables(parts))),
      },
      this.ids,
    );
  }

  private addPart({ text, table: part, first, ...joint }: JoinedPart): PlacedTable {
    const { page } = text;
    const context = first ? notesOf(text, part) : describe({ text, table: part }, this.margins);
    const table = described(page.number, part, context);
    const cells = part.cells.map(({ sourceBox, ...cell }) => ({
      ...withRoundedConfidence(cell),
      segments: cell.segments.map((index) => this.list(page, index)),
      page: page.number,
      box: sourceBox,
    }));
    const regions = [{ page: page.number, box: regionOf(page, part) }];
    const index = first ? (this.starts.get(first.table) as number) : this.tables.push([]) - 1;
    this.starts.set(part, index);
    this.tables[index].push({ table: withRoundedConfidence({ ...table, regions, cells }), ...joint });
    return { table, index };
  }

  /** The index in the result of a page's segment, which is listed if it is not yet. */
  private list(page: PageResult, index: number): number {
    const word = page.segments[index];
    const known = this.listed.get(word);
    if (known !== undefined) return known;
    const { text, sourceBox: box, confidence, id } = word;
    this.listed.set(word, this.segments.length);
    const segment = { text, page: page.number, box, ...(confidence !== undefined && { confidence }) };
    if (id !== undefined) this.ids.set(this.segments.length, id);
    return this.segments.push(segment) - 1;
  }
}

/** Given segments come first, in their own order. Others follow page by page. */
function inGivenOrder(result: Result, ids: ReadonlyMap<number, number>): Result {
  const { segments, tables } = result;
  if (ids.size === 0) return result;
  const rank = (index: number): number => ids.get(index) ?? Number.MAX_SAFE_INTEGER;
  const order = [...segments.keys()].sort((a, b) => rank(a) - rank(b));
  const moved = new Int32Array(order.length);
  order.forEach((from, to) => (moved[from] = to));
  return {
    ...result,
    segments: order.map((from) => segments[from]),
    tables: tables.map((table) => ({ ...table, cells: renumbered(table.cells, (index) => moved[index]) })),
  };
}

/** The result of a document from all its pages, in order. The models judge the breaks at which a table may go on. */
export async function assemblePages(pages: Iterable<PageResult>, options: PipelineOptions): Promise<Result> {
  const builder = new ResultBuilder(options);
  for (const page of pages) {
    options.signal?.throwIfAborted();
    await builder.add(page);
  }
  return builder.finish();
}
