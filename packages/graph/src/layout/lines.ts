import { centreY, compareSegments, countBefore, type Segment } from '@legr/table/internal';

/** Groups segments whose middles are level, top to bottom and each left to right, whatever their order. */
export function groupLines<S extends Segment>(segments: readonly S[], unit: number): S[][] {
  const lines: S[][] = [];
  let sum = 0;
  for (const segment of segments.toSorted(compareSegments)) {
    const line = lines.at(-1);
    const y = centreY(segment.box);
    if (line && y - sum / line.length < 0.36 * unit) {
      line.push(segment);
      sum += y;
    } else {
      lines.push([segment]);
      sum = y;
    }
  }
  return lines.map((line) => line.sort((a, b) => a.box[0] - b.box[0]));
}

/** How many segments of a line start before `x`, which is the index of the first that does not. */
export const startingBefore = (line: readonly Segment[], x: number): number =>
  countBefore(line.length, (index) => line[index].box[0] < x);

/** `[N, 4]`: the boxes in one array, for the loops over all edges. */
export function packBoxes(items: readonly Segment[]): Float64Array {
  const boxes = new Float64Array(4 * items.length);
  for (let at = 0; at < boxes.length; at++) boxes[at] = items[at >> 2].box[at & 3];
  return boxes;
}

/** A layout's nodes, as a list for each line. */
export function byLine<N extends { line: number }>(nodes: readonly N[]): N[][] {
  const lines: N[][] = [];
  for (const node of nodes) (lines[node.line] ??= []).push(node);
  return lines;
}
