import { explainTeds, tableFromHtml, teds, type Edit } from '@legr/metrics';
import type { Table } from '@legr/table';

export interface Comparison {
  truth: Table;
  teds: number;
  structure: number;
  edits: Edit[];
}

/** Scores `table` against the grid that `html` shows, so that it does not matter how the HTML is spelled. */
export function compare(table: Table, html: string, ignoreHeader: boolean): Comparison {
  const truth = tableFromHtml(html);
  const options = { normalize: true, ignoreHeader };
  const { score, edits } = explainTeds(table, truth, options);
  return { truth, teds: score, structure: teds(table, truth, { ...options, structureOnly: true }), edits };
}
