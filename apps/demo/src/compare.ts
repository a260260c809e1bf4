import { explainTeds, tableFromHtml, teds, type Edit } from '@legr/metrics';
import type { Table } from '@legr/table';

export interface Comparison {
  truth: Table;
  /** Its index among the tables that were pasted, and their number. */
  chosen: [index: number, total: number];
  teds: number;
  structure: number;
  edits: Edit[];
}

/** The tables with a cell in a page of HTML, in their order. One that is nested in another counts too. */
export function tablesIn(html: string): Table[] {
  const spans: { start: number; end?: number }[] = [];
  const open: typeof spans = [];
  for (const { 1: closing, index } of html.matchAll(/<(\/?)table\b/gi)) {
    if (!closing) {
      const span = { start: index };
      spans.push(span);
      open.push(span);
    } else if (open.length > 0) open.splice(-1)[0].end = index;
  }
  const pieces = spans
    .map(({ start, end }) => html.slice(start, end))
    .filter((piece) => /<t[dh]\b/i.test(piece));
  return (pieces.length > 1 ? pieces : [html]).map((piece) => tableFromHtml(piece));
}

/** The share of their cells' texts that two tables have in common. */
function likeness(a: Table, b: Table): number {
  const [own, other] = [a, b].map(({ cells }) => new Set(cells.map(({ text }) => text)));
  return [...own].filter((text) => other.has(text)).length / (own.size + other.size);
}

/** Scores `table` against the one of the `truths` that is most like it. */
export function compare(table: Table, truths: readonly Table[], ignoreHeader: boolean): Comparison {
  const shares = truths.map((other) => likeness(table, other));
  const index = shares.indexOf(Math.max(...shares));
  const truth = truths[index];
  const options = { normalize: true, ignoreHeader };
  const { score, edits } = explainTeds(table, truth, options);
  const structure = teds(table, truth, { ...options, structureOnly: true });
  return { truth, chosen: [index, truths.length], teds: score, structure, edits };
}
