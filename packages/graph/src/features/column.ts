import { countBefore } from '@legr/table/internal';
import type { Node } from '../layout/join';
import { byLine, centreX } from '../layout/lines';
import { prefixed, type Feature } from './feature';
import { squash } from './squash';

/** A column is followed for this many lines, and over no gap of more than this many text heights. */
const FOLLOW = { lines: 12, gap: 5 };
/** Edges this many text heights apart are still aligned. */
const SLACK = 0.25;

const EACH_WAY = ['gap', 'aligned', 'justified', 'gutterBefore', 'gutterAfter'];
const COLUMNS = [...prefixed('column.above', EACH_WAY), ...prefixed('column.below', EACH_WAY)];

/** The place in a line of the first node that ends after `x`. */
const firstPast = (line: readonly Node[], x: number): number =>
  countBefore(line.length, (index) => line[index].box[2] <= x);

/** For how many lines the gap between two neighbours stays open, with text on both its sides. */
function gutterLines(lines: readonly Node[][], left: Node, right: Node, step: number, unit: number): number {
  let [from, to, count] = [left.box[2], right.box[0], 0];
  for (let passed = 1; passed <= FOLLOW.lines; passed++) {
    const line = lines[left.line + step * passed];
    if (!line) break;
    const at = firstPast(line, (from + to) / 2);
    if (at > 0) from = Math.max(from, line[at - 1].box[2]);
    if (at < line.length) to = Math.min(to, line[at].box[0]);
    if (to - from < 2 * SLACK * unit) break;
    if (at > 0 && at < line.length) count++;
  }
  return count;
}

/** The gap to the next node in the column, and how many in a row share an edge or the centre, and both edges. */
function followColumn(lines: readonly Node[][], { box, line }: Node, step: number, unit: number): number[] {
  let [gap, aligned, justified, last] = [FOLLOW.gap * unit, 0, 0, box];
  for (let passed = 1; passed <= FOLLOW.lines && lines[line + step * passed]; passed++) {
    const others = lines[line + step * passed];
    const other = others[firstPast(others, box[0])]?.box;
    if (!other || other[0] >= box[2]) continue;
    const apart = step > 0 ? other[1] - last[3] : last[1] - other[3];
    if (apart > FOLLOW.gap * unit) break;
    if (last === box) gap = apart;
    const left = Math.abs(other[0] - box[0]) < SLACK * unit;
    const right = Math.abs(other[2] - box[2]) < SLACK * unit;
    if (!left && !right && Math.abs(centreX(other) - centreX(box)) >= SLACK * unit) break;
    aligned++;
    if (left && right) justified++;
    last = other;
  }
  return [2 * squash(gap / unit, 1) - 1, 2 * squash(aligned, 3), 2 * squash(justified, 3)];
}

/** How far a node's column, and the gutters beside it, run up and down. On a page, that sets a table off from prose. */
export const columnFeature: Feature = {
  input: 'box',
  columns: COLUMNS,
  compute({ layout: { nodes, unit } }) {
    const lines = byLine(nodes);
    const out = new Float32Array(nodes.length * COLUMNS.length);
    nodes.forEach((node, index) =>
      [-1, 1].forEach((step, way) => {
        const at = index * COLUMNS.length + way * EACH_WAY.length;
        out.set(followColumn(lines, node, step, unit), at);
        if (nodes[index + 1]?.line !== node.line) return;
        const gutter = 2 * squash(gutterLines(lines, node, nodes[index + 1], step, unit), 3);
        out[at + EACH_WAY.indexOf('gutterAfter')] = gutter;
        out[at + COLUMNS.length + EACH_WAY.indexOf('gutterBefore')] = gutter;
      }),
    );
    return out;
  },
};
