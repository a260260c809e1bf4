import { layOut } from '@legr/graph';
import { readText, tile, type Cell, type TableRecognizer } from '@legr/table';

/** Numbers the stretches of an axis that the intervals cover without a gap. Returns each interval's stretch. */
function project(intervals: readonly (readonly [number, number])[]): number[] {
  const stretches = intervals.map(() => 0);
  let [stretch, reach] = [-1, -Infinity];
  for (const index of [...intervals.keys()].sort((a, b) => intervals[a][0] - intervals[b][0])) {
    if (intervals[index][0] > reach) stretch++;
    reach = Math.max(reach, intervals[index][1]);
    stretches[index] = stretch;
  }
  return stretches;
}

/** A rule that learns nothing: rows and columns are where text projects onto each axis, and one row is the header. */
export const projectionRule: TableRecognizer = {
  async recognize(segments) {
    const nodes = layOut(segments, { reach: 0.6 })?.nodes;
    if (!nodes) return undefined;
    // The middle half of a box's height, so that tight lines stay apart.
    const rows = project(
      nodes.map(({ box }) => [0.75 * box[1] + 0.25 * box[3], 0.25 * box[1] + 0.75 * box[3]]),
    );
    const cols = project(nodes.map(({ box }) => [box[0], box[2]]));
    const slots = new Map<string, Cell>();
    nodes.forEach(({ pieces }, node) => {
      const [row, col] = [rows[node], cols[node]];
      const cell = slots.get(`${row} ${col}`) ?? { row, col, rowSpan: 1, colSpan: 1, text: '', segments: [] };
      cell.segments.push(...pieces.map(({ source }) => source));
      slots.set(`${row} ${col}`, cell);
    });
    const cells = [...slots.values()].map((cell) => ({
      ...cell,
      ...readText(segments, [...new Set(cell.segments)]),
    }));
    return tile(Math.max(...rows) + 1, Math.max(...cols) + 1, 1, cells);
  },
};
