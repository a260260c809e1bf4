/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Cuts a list wherever an item does not go on from the one before. */
export function runsOf<T>(items: readonly T[], goesOn: (before: T, item: T) => boolean): T[][] {
  const runs: T[][] = [];
  items.forEach((item, at) => {
    if (at > 0 && goesOn(items[at - 1], item)) runs[runs.length - 1].push(item);
    else runs.push([item]);
  });
  return runs;
}
