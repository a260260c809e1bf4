import { summarizeAdjacency, type AdjacencySummary } from '../adjacency/adjacency';
import { bootstrapInterval, type Interval } from '../bootstrap';
import { METRICS, type Metric, type PairScores } from './score-pair';

export interface GroupSummary {
  tables: number;
  /** Each mean with its 95% bootstrap interval. */
  scores: Partial<Record<Metric, Interval>>;
  adjacency?: AdjacencySummary;
}

export interface Summary {
  all: GroupSummary;
  /** Tables without a spanning cell. */
  simple: GroupSummary;
  complex: GroupSummary;
  /** Pairs by status. They are all in the means. */
  missing: number;
  noTable: number;
  failed: number;
}

export function summarize(results: readonly PairScores[]): Summary {
  const count = (status: PairScores['status']): number =>
    results.filter((pair) => pair.status === status).length;
  return {
    all: summarizeGroup(results),
    simple: summarizeGroup(results.filter(({ complex }) => !complex)),
    complex: summarizeGroup(results.filter(({ complex }) => complex)),
    missing: count('missing'),
    noTable: count('no-table'),
    failed: count('failed'),
  };
}

function summarizeGroup(results: readonly PairScores[]): GroupSummary {
  const summary: GroupSummary = { tables: results.length, scores: {} };
  for (const metric of METRICS) {
    const values = results.flatMap(({ scores }) => scores[metric] ?? []);
    if (values.length > 0) summary.scores[metric] = bootstrapInterval(values);
  }
  const counts = results.flatMap(({ adjacency }) => adjacency ?? []);
  return counts.length > 0 ? { ...summary, adjacency: summarizeAdjacency(counts) } : summary;
}
