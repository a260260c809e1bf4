/** The middle value, or the upper of the two middle ones; 0 where there are none. */
export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** The value that `share` of the others lie below. */
export function quantile(values: readonly number[], share: number): number {
  return new Float64Array(values).sort()[Math.floor(share * (values.length - 1))];
}
