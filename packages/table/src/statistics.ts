/** The middle value, or the upper of the two middle ones; 0 where there are none. */
export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** The value that `share` of the others lie below. */
export function quantile(values: readonly number[], share: number): number {
  return new Float64Array(values).sort()[Math.floor(share * (values.length - 1))];
}

/** How many of the first `length` entries of a sorted list come before the point that `isBefore` marks. */
export function countBefore(length: number, isBefore: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
