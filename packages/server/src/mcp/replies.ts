import {
  columnKeys,
  InputError,
  isDoubtful,
  matchesTable,
  toChunks,
  toRecords,
  unreadFigures,
  type Result,
  type Table,
} from '@legr/table';

/** The most characters in each text of a reply, of which there are at most two. */
export const REPLY_SIZE = 16_000;
const BRIEF_SIZE = 200;
const MOST_CELLS = 20;

/** Rows of a table's body, counted from 1. Both ends are included. */
export interface RowRange {
  firstRow?: number;
  lastRow?: number;
}

/** Never half a character. */
const startOf = (text: string, length: number): string => text.slice(0, length).replace(/\p{Cs}$/u, '');

const brief = (text?: string): string | undefined =>
  text && text.length > BRIEF_SIZE ? `${startOf(text, BRIEF_SIZE)}…` : text;

/** As many leading items as fit in a reply, and at least one. */
async function fitting<T>(
  items: Iterable<T> | AsyncIterable<T>,
  skip = 0,
): Promise<{ items: T[]; nextOffset?: number }> {
  const taken: T[] = [];
  let [seen, size] = [0, 2 * BRIEF_SIZE];
  for await (const item of items) {
    if (seen++ < skip) continue;
    size += JSON.stringify(item).length + 1;
    if (size > REPLY_SIZE && taken.length > 0) return { items: taken, nextOffset: seen - 1 };
    taken.push(item);
  }
  return { items: taken };
}

export async function listFiles(files: AsyncIterable<string>, offset?: number): Promise<string> {
  const { items, nextOffset } = await fitting(files, offset);
  return JSON.stringify({ files: items, nextOffset });
}

function summary(table: Table, index: number): object {
  const { regions = [], rows, cols, headerRows, confidence } = table;
  return {
    table: index + 1,
    page: regions[0]?.page,
    lastPage: regions.length > 1 ? regions[regions.length - 1].page : undefined,
    title: brief(table.caption ?? table.introduction),
    units: brief(table.units),
    header: headerRows > 0 ? brief(columnKeys(table).join(' | ')) : undefined,
    rows: rows - headerRows,
    columns: cols,
    confidence: confidence && Number(confidence.toFixed(2)),
    doubtfulCells: table.cells.filter(isDoubtful).length,
  };
}

export async function listTables({ tables, unreadPages }: Result, match = '', offset = 0): Promise<string> {
  const found = tables.flatMap((table, index) => (matchesTable(table, match) ? summary(table, index) : []));
  const { items, nextOffset } = await fitting(found, offset);
  return JSON.stringify({
    tablesInFile: tables.length,
    unreadPages: brief(unreadPages?.join(',')),
    tables: items,
    nextOffset,
  });
}

/** The range as rows of the grid: its first, and the one after its last. */
export function gridRows(
  { rows, headerRows }: Table,
  { firstRow = 1, lastRow = Infinity }: RowRange,
): [number, number] {
  if (firstRow > Math.max(1, rows - headerRows))
    throw new InputError(`The table has ${rows - headerRows} rows.`);
  if (lastRow < firstRow) throw new InputError('lastRow is before firstRow.');
  return [headerRows + firstRow - 1, Math.min(rows, headerRows + lastRow)];
}

export interface TableRequest extends RowRange {
  format: 'markdown' | 'records';
  numbers?: string;
}

async function contentOf(
  table: Table,
  request: TableRequest,
): Promise<{ text: string; rows: [number, number] }> {
  const [start, end] = gridRows(table, request);
  if (request.format === 'markdown') return toChunks(table, { size: REPLY_SIZE, rows: [start, end] })[0];
  const records = toRecords(table, { numbers: request.numbers, context: true });
  const { items } = await fitting(records.slice(start - table.headerRows, end - table.headerRows));
  return { text: JSON.stringify(items), rows: [start, start + items.length] };
}

/** The rows that fit, and then which they are and which of their cells to check. */
export async function readTable(table: Table, request: TableRequest): Promise<string[]> {
  const { text, rows } = await contentOf(table, request);
  const [start, end] = rows;
  const listed = (cells: { row: number; col?: number; key?: string; text: string }[]): object | undefined => {
    const shown = cells.filter(({ row }) => row < table.headerRows || (row >= start && row < end));
    const first = shown.slice(0, MOST_CELLS).map(({ row, col, key, text }) => ({
      row: row < table.headerRows ? 'header' : row - table.headerRows + 1,
      column: col === undefined ? brief(key) : col + 1,
      text: brief(text),
    }));
    return shown.length > 0 ? { count: shown.length, first } : undefined;
  };
  const facts = {
    firstRow: start - table.headerRows + 1,
    lastRow: end - table.headerRows,
    rows: table.rows - table.headerRows,
    nextRow: end < table.rows ? end - table.headerRows + 1 : undefined,
    doubtfulCells: listed(table.cells.filter(isDoubtful)),
    unreadFigures: request.numbers ? listed(unreadFigures(table, request.numbers)) : undefined,
  };
  return [text, JSON.stringify(facts)];
}

/** Only one enormous row or name makes a text too long. */
export function bounded(text: string): string {
  const notice = '\n[Cut here: the rest does not fit in a reply. "legr extract" gives all of it.]';
  return text.length <= REPLY_SIZE ? text : startOf(text, REPLY_SIZE - notice.length) + notice;
}
