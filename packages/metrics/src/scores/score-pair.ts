import { InputError } from '@legr/table';
import { adjacency, type AdjacencyOptions, type AdjacencyScore } from '../adjacency/adjacency';
import { gritsPart } from '../grits/grits';
import { parseAsReference } from '../html/reference-parser';
import { asTable } from '../html/table-from-html';
import type { TableInput } from '../input';
import { teds } from '../teds/teds';
import type { TedsOptions } from '../teds/tree';

export const METRICS = ['teds', 'teds-s', 'grits-top', 'grits-con', 'grits-loc', 'adjacency'] as const;

export type Metric = (typeof METRICS)[number];

export const DEFAULT_METRICS: readonly Metric[] = ['teds', 'teds-s'];

export interface Pair {
  name: string;
  /** `undefined` where the prediction is missing. */
  pred: TableInput;
  truth: TableInput;
  /** By default, whether the truth has a spanning cell. */
  complex?: boolean;
  /** Why a side could not be read. */
  error?: string;
}

export interface ScoreOptions extends Omit<TedsOptions, 'structureOnly'>, AdjacencyOptions {
  /** By default TEDS and TEDS-S. */
  metrics?: readonly Metric[];
}

export interface PairScores {
  name: string;
  complex: boolean;
  /** `no-table`: TEDS finds no table in the HTML of a side. `failed`: see `error`. */
  status: 'scored' | 'missing' | 'no-table' | 'failed';
  error?: string;
  scores: Partial<Record<Metric, number>>;
  /** The counts behind `scores.adjacency`. */
  adjacency?: AdjacencyScore;
}

/** Scores one pair by several metrics. Bad input scores 0 and is named in the result, so that a batch can go on. */
export function scorePair(pair: Pair, options: ScoreOptions = {}): PairScores {
  const { name, pred, truth } = pair;
  const result: PairScores = { name, complex: false, status: 'scored', error: pair.error, scores: {} };
  const attempt = <T>(compute: () => T): T | undefined => {
    try {
      return compute();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      result.error ??= error.message;
      return undefined;
    }
  };
  for (const metric of options.metrics ?? DEFAULT_METRICS) {
    if (metric === 'adjacency') {
      // The truth's relations count towards recall even where the prediction cannot be read.
      result.adjacency =
        attempt(() => adjacency(pred, truth, options)) ?? attempt(() => adjacency([], truth));
      result.scores.adjacency = result.adjacency?.f1 ?? 0;
    } else result.scores[metric] = attempt(() => score(metric, pair, options)) ?? 0;
  }
  result.complex = pair.complex ?? attempt(() => hasSpans(truth)) ?? false;
  if (result.error !== undefined) result.status = 'failed';
  else if (pred === undefined) result.status = 'missing';
  else if (result.scores.teds === 0 || result.scores['teds-s'] === 0) {
    if (attempt(() => !holdsTable(pred, options) || !holdsTable(truth, options))) result.status = 'no-table';
  }
  return result;
}

function score(metric: Exclude<Metric, 'adjacency'>, { pred, truth }: Pair, options: ScoreOptions): number {
  if (pred === undefined) return 0;
  if (metric === 'teds' || metric === 'teds-s') {
    return teds(pred, truth, { ...options, structureOnly: metric === 'teds-s' });
  }
  const parts = { 'grits-top': 'topology', 'grits-con': 'content', 'grits-loc': 'location' } as const;
  return gritsPart(parts[metric], pred, truth, options).f1;
}

function hasSpans(input: TableInput): boolean {
  if (typeof input === 'string' && !/span\s*=/i.test(input)) return false;
  return asTable(input)?.cells.some(({ rowSpan, colSpan }) => rowSpan * colSpan > 1) ?? false;
}

function holdsTable(input: TableInput, { normalize }: ScoreOptions): boolean {
  return (typeof input === 'string' && !normalize ? parseAsReference(input) : asTable(input)) !== undefined;
}
