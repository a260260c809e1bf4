import { InputError, Random } from '@legr/table/internal';

export interface Interval {
  mean: number;
  low: number;
  high: number;
}

export interface BootstrapOptions {
  /** Default 0.95. */
  confidence?: number;
  /** Default 2,000. */
  resamples?: number;
  /** Default 0. */
  seed?: number;
}

/** The mean of `values` with its percentile bootstrap interval. All three are NaN for no values. */
export function bootstrapInterval(
  values: ArrayLike<number>,
  { confidence = 0.95, resamples = 2000, seed = 0 }: BootstrapOptions = {},
): Interval {
  if (!(confidence > 0 && confidence < 1)) throw new InputError('confidence must be between 0 and 1');
  if (!Number.isInteger(resamples) || resamples < 1) throw new InputError('resamples must be 1 or more');
  // Sorted, so that the interval does not depend on the order in which the scores came in.
  const sorted = Float64Array.from(values).sort();
  const count = sorted.length;
  const random = new Random(seed);
  const means = Float64Array.from({ length: resamples }, () => {
    let sum = 0;
    for (let draw = 0; draw < count; draw++) sum += sorted[Math.floor(random.next() * count)];
    return sum / count;
  }).sort();
  const tail = Math.round(((1 - confidence) / 2) * (resamples - 1));
  const mean = sorted.reduce((sum, value) => sum + value, 0) / count;
  return { mean, low: means[tail], high: means[resamples - 1 - tail] };
}
