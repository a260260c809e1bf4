import type { Sample } from '@legr/datasets';
import { adjacency, bootstrapInterval, teds } from '@legr/metrics';
import type { Table } from '@legr/table';

export const MEASURES = ['TEDS-S', 'TEDS', 'exact', 'adjacency F1'] as const;
export type Scores = Record<(typeof MEASURES)[number], number>;

/** Scores from 0 to 1. A table is exact if its grid, spans, header and every cell's text are right. */
export function scoreTable(predicted: Table | undefined, { table, marksHeader }: Sample): Scores {
  if (!predicted) return { 'TEDS-S': 0, TEDS: 0, exact: 0, 'adjacency F1': 0 };
  const options = { ignoreHeader: !marksHeader };
  const withText = teds(predicted, table, options);
  return {
    'TEDS-S': teds(predicted, table, { ...options, structureOnly: true }),
    TEDS: withText,
    exact: Number(withText === 1),
    'adjacency F1': adjacency(predicted, table, { ignoreGaps: true }).f1,
  };
}

export const percent = (share: number): string => (100 * share).toFixed(1);

/** Each measure's mean, as a percentage with its 95% bootstrap interval. */
export function summarize(scores: readonly Scores[]): Record<string, string> {
  const entries = MEASURES.map((measure) => {
    const { mean, low, high } = bootstrapInterval(scores.map((score) => score[measure]));
    return [measure, `${percent(mean)} (${percent(low)}–${percent(high)})`];
  });
  return Object.fromEntries(entries);
}
