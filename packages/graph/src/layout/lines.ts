import { countBefore, type Segment } from '@legr/table/internal';

/** How many segments of a line start before `x`, which is the index of the first that does not. */
export const startingBefore = (line: readonly Segment[], x: number): number =>
  countBefore(line.length, (index) => line[index].box[0] < x);

/** The place in a line of the first segment that ends after `x`. */
export const firstPast = (line: readonly Segment[], x: number): number =>
  countBefore(line.length, (index) => line[index].box[2] <= x);

/** `[N, 4]`: the boxes in one array, for the loops over all edges. */
export function packBoxes(items: readonly Segment[]): Float64Array {
  const boxes = new Float64Array(4 * items.length);
  for (let at = 0; at < boxes.length; at++) boxes[at] = items[at >> 2].box[at & 3];
  return boxes;
}
