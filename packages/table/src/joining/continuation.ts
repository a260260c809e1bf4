import { holdsCentre, type Box } from '../box';
import { indentLevels, rowLabels, type RowLabel } from '../indent';
import type { Segment, Table } from '../types';
import { columnExtents, matchColumns, type ColumnExtent } from './columns';
import { columnKinds, endsWithTotal, hasFiguresInHeader, readsAsData, repeatedHeaderRows } from './content';
import { gist, phrases, runningGist, saysContinued, tableLabel, titleGist } from './surroundings';

/** An upright page with all its text and its tables in reading order. Their cells have boxes (see `locateCells`). */
export interface TablePage {
  number: number;
  width: number;
  height: number;
  segments: readonly Segment[];
  tables: readonly { table: Table; box: Box }[];
}

/** How a part of a table fits under the parts before it. */
export interface Continuation {
  /** For each of the part's columns, its column in the whole table. */
  columns: number[];
  /** Leading rows of the part that repeat the header. */
  repeatedRows: number;
  /** The indent of each row's label, measured against the first part's labels. Absent if the part is shifted. */
  indents?: Map<number, number>;
}

/** What the first part of a table tells about the rest. */
interface Head {
  table: Table;
  titles: string[];
  hasTextInMargin: boolean;
  extents: ColumnExtent[];
  kinds: ReturnType<typeof columnKinds>;
  labels: RowLabel[];
}

/** The last table of a page, which the next page may continue. */
interface OpenTable {
  head: Head;
  page: number;
  /** A remark under it says that it goes on. */
  announced: boolean;
  /** Text or a closing total follows its last row. */
  closed: boolean;
  /** It runs down to where pages end. */
  cutOff: boolean;
}

/** As fractions of the page's height: where running heads end, continuations start at the latest, and footers begin. */
const HEAD = 0.07;
const TOP = 0.35;
const FOOT = 0.87;

/** The text over or under a table. What stands in the page's other column says nothing about it. */
function textAround(page: TablePage, box: Box, side: 'above' | 'below'): Segment[] {
  const band: Box = side === 'above' ? [0, 0, page.width, box[1]] : [0, box[3], page.width, page.height];
  const [left, right] = [box[0], box[2]];
  const beside = page.segments.some(
    (word) => holdsCentre([0, box[1], page.width, box[3]], word.box) && !holdsCentre(box, word.box),
  );
  return phrases(page.segments.filter((word) => holdsCentre(band, word.box))).filter(
    (phrase) => !beside || (phrase.box[2] > left && phrase.box[0] < right),
  );
}

function labelsOf(table: Table, { segments, width }: TablePage): RowLabel[] {
  return rowLabels(table, segments).map(({ row, left, right, height }) => ({
    row,
    left: left / width,
    right: right / width,
    height: height / width,
  }));
}

/** Whether a "continued" title is that of `head`, and not that of some other table. */
function namesTable(title: string, head: Head): boolean {
  const [label, labels] = [tableLabel(title), head.titles.flatMap((text) => tableLabel(text) ?? [])];
  if (label !== undefined && labels.length > 0) return labels.at(-1) === label;
  return head.table.caption === undefined || gist(head.titles.join('')).includes(titleGist(title));
}

/** Follows the pages of a document, and tells where a table goes on from one to the next. */
export class ContinuationFinder {
  private open?: OpenTable;
  /** The text at the top of the last two pages, since facing pages may have different running heads. */
  private runningHeads: Set<string>[] = [];

  /** Call it for every page in order. Tells how the page's first table continues the previous page's last, if it does. */
  next(page: TablePage): Continuation | undefined {
    const open = this.open?.page === page.number - 1 ? this.open : undefined;
    const continuation = open && page.tables.length > 0 ? this.fit(open, page) : undefined;
    const last = page.tables.at(-1);
    const head = continuation && page.tables.length === 1 ? open?.head : undefined;
    this.open = last && openTable(page, last.table, last.box, head);
    const top = page.segments.filter(
      ({ box }) => box[3] < Math.min(TOP * page.height, page.tables[0]?.box[1] ?? Infinity) + 1,
    );
    this.runningHeads = [
      new Set(phrases(top).map(({ text }) => runningGist(text))),
      ...this.runningHeads.slice(0, 1),
    ];
    return continuation;
  }

  /** What the text over a table says of it: that `head` goes on, that it is new, or nothing. */
  private readTitles(page: TablePage, head: Head): 'continued' | 'new' | 'unknown head' | 'nothing' {
    const [{ table, box }] = page.tables;
    const above = textAround(page, box, 'above');
    const naming = above.filter(({ text }) => saysContinued(text) || tableLabel(text) !== undefined);
    if (!naming.every(({ text }) => namesTable(text, head))) return 'new';
    if (naming.some(({ text }) => saysContinued(text))) return 'continued';
    const known = [new Set(['', ...head.titles.map(runningGist)]), ...this.runningHeads];
    const unknown = above.filter(({ text }) => !known.some((texts) => texts.has(runningGist(text))));
    if (unknown.length === 0) return 'nothing';
    // A document's first page often lacks the running head that the others have.
    const inMargin = ({ box: place }: Segment): boolean => place[3] < HEAD * page.height;
    const first = this.runningHeads.length === 1 && !head.hasTextInMargin;
    return first && !table.caption && unknown.every(inMargin) ? 'unknown head' : 'new';
  }

  private fit({ head, announced, closed, cutOff }: OpenTable, page: TablePage): Continuation | undefined {
    const [{ table, box }] = page.tables;
    const titles = this.readTitles(page, head);
    const stated = announced || titles === 'continued';
    const interrupted = closed || box[1] > TOP * page.height || (titles === 'unknown head' && !cutOff);
    if (titles === 'new' || (interrupted && !stated)) return undefined;

    const repeatedRows = repeatedHeaderRows(head.table, table);
    const match = matchColumns(head.extents, columnExtents(table, page.width));
    // Some programs size the columns anew on each page.
    const resized = table.cols === head.table.cols && (stated || (repeatedRows > 0 && cutOff));
    const columns = match?.columns ?? (resized ? head.extents.map((_, col) => col) : undefined);
    if (!columns) return undefined;

    // A recognizer tends to take any first row for a header, so the row's content has the last word.
    const ownHeader = table.headerRows > repeatedRows;
    if (repeatedRows === 0 || ownHeader) {
      const data = readsAsData(head.kinds, table, columns, repeatedRows);
      const shown = data === 'yes' && !(ownHeader && hasFiguresInHeader(head.table));
      const likely = data === 'maybe' && cutOff && !ownHeader;
      if (stated ? data === 'no' && ownHeader : !shown && !likely) return undefined;
    }
    if (match?.shift !== 0 || columns[0] !== 0) return { columns, repeatedRows };
    const labels = labelsOf({ ...table, headerRows: repeatedRows }, page);
    const levels = indentLevels([...labels, ...head.labels]);
    return { columns, repeatedRows, indents: new Map(labels.map(({ row }, i) => [row, levels[i]])) };
  }
}

function describeHead(page: TablePage, table: Table, box: Box): Head {
  const titles = textAround(page, box, 'above').slice(-6);
  return {
    table,
    titles: [...titles.map(({ text }) => text), table.caption ?? ''],
    hasTextInMargin: page.segments.some((word) => word.box[3] < HEAD * page.height),
    extents: columnExtents(table, page.width),
    kinds: columnKinds(table),
    labels: labelsOf(table, page),
  };
}

function openTable(
  page: TablePage,
  table: Table,
  box: Box,
  head = describeHead(page, table, box),
): OpenTable {
  const below = textAround(page, box, 'below');
  const cutOff = box[3] > 0.75 * page.height;
  const notes = cutOff ? gist(table.notes ?? '') : '';
  const follows = ({ text, box: place }: Segment): boolean =>
    place[1] < FOOT * page.height && runningGist(text) !== '' && !notes.includes(gist(text));
  return {
    head,
    page: page.number,
    announced: below.some(({ text }) => saysContinued(text)),
    closed: below.some(follows) || (!cutOff && endsWithTotal(table)),
    cutOff,
  };
}
