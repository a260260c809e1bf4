import {
  LimitError,
  RESULT_VERSION,
  Stack,
  tile,
  toCsv,
  toHtml,
  toMarkdown,
  type StackRow,
} from '@legr/table';
import type { Format, Recipe } from './recipe';
import { renderDocument } from './render';
import type { Content, Outcome } from './types';

/** Holds the rows of each table until all the columns are known. */
export interface RowStore extends Iterable<StackRow[]> {
  push(rows: StackRow[]): void;
}

/** Rows × columns of a stack that is held in memory. */
const MAX_SLOTS = 10_000_000;

/** Unlike tables make thousands of columns, so only the filled slots go through the writer. */
function csvRow(row: StackRow, width: number, { lineBreaks }: Recipe): string {
  const fields = new Array<string>(width).fill('');
  for (const cell of row.filter(({ text }) => text)) {
    const alone = tile(1, 1, 0, [{ ...cell, row: 0, col: 0, rowSpan: 1, colSpan: 1, segments: [] }]);
    fields[cell.col] = toCsv(alone, { lineBreaks }).slice(0, -2);
  }
  return `${fields.join()}\r\n`;
}

/** For the formats that can be written piece by piece, the text of some rows of the body. */
const BODY: Partial<Record<Format, (rows: StackRow[], stack: Stack, recipe: Recipe) => string>> = {
  csv: (rows, { columns }, recipe) => rows.map((row) => csvRow(row, columns.length, recipe)).join(''),
  md: (rows, stack, recipe) =>
    toMarkdown(stack.toTable(rows, { header: false }), recipe).replace(/^.*\n.*\n/, ''),
  html: (rows, stack, recipe) =>
    toHtml(stack.toTable(rows, { header: false }), recipe).replace(/^<table>\n|<\/table>$/g, ''),
};

/** Makes one table of the outcomes of jobs whose output is `tables`. The rows wait in `store`, or else in memory. */
export class StackWriter {
  private readonly stack: Stack;
  private readonly recipe: Recipe;
  private readonly store: RowStore;
  private readonly maxSlots: number;
  private rowCount = 0;
  private isEmpty = true;

  constructor(recipe: Recipe, store?: RowStore) {
    // The figures of a CSV are read table by table, and must not be read again as it is written.
    const plainNumbers = recipe.format === 'csv' ? recipe.numbers : undefined;
    this.stack = new Stack({ ...recipe, plainNumbers });
    this.recipe = plainNumbers ? { ...recipe, numbers: undefined } : recipe;
    this.store = store ?? [];
    this.maxSlots = store && BODY[recipe.format] ? Infinity : MAX_SLOTS;
  }

  add({ result, tableNumbers = [] }: Outcome): void {
    result?.tables.forEach((table, i) => {
      const rows = this.stack.add(table, result.source, tableNumbers[i]);
      if (rows.length > 0) this.store.push(rows);
      this.rowCount += rows.length;
      this.isEmpty = false;
    });
    const { length } = this.stack.columns;
    if (this.rowCount * length <= this.maxSlots) return;
    throw new LimitError(
      `The stack has reached ${this.rowCount} rows of ${length} columns, over the limit of ${MAX_SLOTS} slots. ` +
        'Match fewer tables, or have the command write CSV, which has no such limit.',
    );
  }

  /** The document, in pieces. */
  *write(): Generator<Content> {
    const { stack, recipe, store } = this;
    const body = BODY[recipe.format];
    const tables = this.isEmpty ? [] : [stack.toTable(body ? [] : [...store].flat())];
    const frame = renderDocument({ version: RESULT_VERSION, source: 'stack', segments: [], tables }, recipe);
    if (!body || this.isEmpty) return yield frame;
    const gap = recipe.format === 'html' ? String(frame).lastIndexOf('</table>') : frame.length;
    yield frame.slice(0, gap);
    for (const rows of store) yield body(rows, stack, recipe);
    yield frame.slice(gap);
  }
}
