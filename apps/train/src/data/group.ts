import type { Labelled } from '../tasks';

/** Batches are made this many at a time, so that images of like size can go together. */
export const ROUND = 4;

/** Images are padded to the largest in their batch: halves by height, then each half by width. */
function bySize(items: Labelled[], count: number, side: 'width' | 'height' = 'height'): Labelled[][] {
  if (count === 0) return [];
  if (count === 1) return [items];
  const sorted = items.toSorted((a, b) => (a.example.ink?.[side] ?? 0) - (b.example.ink?.[side] ?? 0));
  const cut = Math.floor((sorted.length * (count >> 1)) / count);
  // Where records were skipped and too few are left, one serves twice.
  return [
    ...bySize(sorted.slice(0, cut || 1), count >> 1, 'width'),
    ...bySize(sorted.slice(cut), count - (count >> 1), 'width'),
  ];
}

/** Makes a round of batches. Tables without an image go apart, as one of them would cost its batch all its images. */
export function intoBatches(items: readonly Labelled[]): Labelled[][] {
  const seen = items.filter(({ example }) => example.ink);
  const unseen = items.filter(({ example }) => !example.ink);
  const [least, most] = [Math.sign(seen.length), ROUND - Math.sign(unseen.length)];
  const count = Math.min(most, Math.max(least, Math.round((ROUND * seen.length) / items.length)));
  return [...bySize(seen, count), ...bySize(unseen, ROUND - count)];
}
