import type { Sample } from '@legr/datasets';
import { InputError } from '@legr/table';
import { lot } from '../data/validation';

/** Documents are kept back until they hold the first share of the tables, but never more than the second. */
const [ENOUGH, AT_MOST] = [0.2, 0.35];

export interface Split {
  training: Sample[];
  validation: Sample[];
  /** False where all tables are from one document, so that the two parts share it. */
  byDocument: boolean;
}

/** The choice goes by the documents' names, so it stays much the same as more are added. */
export function splitSamples(samples: readonly Sample[]): Split {
  if (samples.length < 2) {
    throw new InputError(`fine-tuning needs at least two corrected tables, and found ${samples.length}`);
  }
  const byDocument = samples.some(({ document }) => document !== samples[0].document);
  const groupOf = (sample: Sample): string => (byDocument ? sample.document : sample.id);
  const sizes = new Map<string, number>();
  for (const sample of samples) sizes.set(groupOf(sample), (sizes.get(groupOf(sample)) ?? 0) + 1);
  const groups = [...sizes].sort(([a], [b]) => lot(a) - lot(b));

  const kept = new Set<string>();
  let count = 0;
  for (const [group, size] of groups) {
    if (count >= ENOUGH * samples.length || count + size > AT_MOST * samples.length) continue;
    kept.add(group);
    count += size;
  }
  if (count === 0) kept.add(groups.toSorted((a, b) => a[1] - b[1])[0][0]);
  return {
    training: samples.filter((sample) => !kept.has(groupOf(sample))),
    validation: samples.filter((sample) => kept.has(groupOf(sample))),
    byDocument,
  };
}
