import type { Box, Slots } from '@legr/table';

/** Where the rows or columns lie: the edges between them, and the room for text inside each. */
export interface Tracks {
  edges: number[];
  starts: number[];
  ends: number[];
}

export function tracks(
  sizes: readonly number[],
  before: (index: number) => number,
  after: (index: number) => number,
): Tracks {
  const result: Tracks = { edges: [0], starts: [], ends: [] };
  sizes.forEach((size, index) => {
    result.starts.push(result.edges[index] + before(index));
    result.ends.push(result.starts[index] + size);
    result.edges.push(result.ends[index] + after(index));
  });
  return result;
}

/** A cell's box from edge to edge. */
export const outerBox = (rows: Tracks, columns: Tracks, { row, col, rowSpan, colSpan }: Slots): Box => [
  columns.edges[col],
  rows.edges[row],
  columns.edges[col + colSpan],
  rows.edges[row + rowSpan],
];
