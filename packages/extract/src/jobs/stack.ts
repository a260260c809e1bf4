import { RESULT_VERSION, Stack, toCsv, toHtml, toMarkdown, type StackRow, type Table } from '@legr/table';
import type { Format, Recipe } from './recipe';
import { renderDocument } from './render';
import type { Content, Outcome } from './types';

/** Holds the rows of each table until all the columns are known. A list will do. */
export interface RowStore extends Iterable<StackRow[]> {
  push(rows: StackRow[]): void;
}

/** The formats that can be written piece by piece: the rows of a table without a header, and what they go before. */
const STREAMED: Partial<Record<Format, { rows(table: Table, recipe: Recipe): string; before?: string }>> = {
  csv: { rows: (table, recipe) => toCsv(table, { ...recipe, bom: false }) },
  md: { rows: (table, recipe) => toMarkdown(table, recipe).replace(/^.*\n.*\n/, '') },
  html: {
    rows: (table, recipe) => toHtml(table, recipe).replace(/^<table>\n|<\/table>$/g, ''),
    before: '</table>',
  },
};

/** Makes one table of the outcomes of jobs whose output is `tables`. */
export class StackWriter {
  private readonly stack: Stack;
  private readonly recipe: Recipe;
  private isEmpty = true;

  constructor(
    recipe: Recipe,
    private readonly store: RowStore = [],
  ) {
    // The figures of a CSV are read table by table, and must not be read again as it is written.
    const plainNumbers = recipe.format === 'csv' ? recipe.numbers : undefined;
    this.stack = new Stack({ ...recipe, plainNumbers });
    this.recipe = plainNumbers ? { ...recipe, numbers: undefined } : recipe;
  }

  add({ result, tableNumbers = [] }: Outcome): void {
    result?.tables.forEach((table, i) => {
      const rows = this.stack.add(table, result.source, tableNumbers[i]);
      if (rows.length > 0) this.store.push(rows);
      this.isEmpty = false;
    });
  }

  /** The document, in pieces. */
  *write(): Generator<Content> {
    const { stack, recipe, store } = this;
    const streamed = STREAMED[recipe.format];
    const tables = this.isEmpty ? [] : [stack.toTable(streamed ? [] : [...store].flat())];
    const frame = renderDocument({ version: RESULT_VERSION, source: 'stack', segments: [], tables }, recipe);
    if (!streamed || this.isEmpty) return yield frame;
    const gap = streamed.before ? String(frame).lastIndexOf(streamed.before) : frame.length;
    yield frame.slice(0, gap);
    for (const rows of store) yield streamed.rows(stack.toTable(rows, { header: false }), recipe);
    yield frame.slice(gap);
  }
}
