import type { Outcome } from './types';

const COUNTS = [
  'tableCount',
  'pageCount',
  'doubtfulTables',
  'doubtfulCells',
  'tablesLeftOut',
  'unreadFigures',
] as const;

/** The counts of several outcomes, added up. */
export type Tally = Record<(typeof COUNTS)[number], number>;

export function tally(...outcomes: Pick<Outcome, keyof Tally>[]): Tally {
  const sums = COUNTS.map((name) => [name, outcomes.reduce((sum, outcome) => sum + (outcome[name] ?? 0), 0)]);
  return Object.fromEntries(sums) as Tally;
}

/** Rising page numbers as the option `pages` takes them: `1-3,7`. */
export function pageRanges(pages: readonly number[]): string {
  const lasts = pages.filter((page, i) => pages[i + 1] !== page + 1);
  const firsts = pages.filter((page, i) => pages[i - 1] !== page - 1);
  return firsts.map((first, i) => (first < lasts[i] ? `${first}-${lasts[i]}` : first)).join();
}
