import { centreX } from '@legr/table/internal';
import type { Node } from '../layout/join';
import { firstPast } from '../layout/lines';
import { prefixed, type Feature } from './feature';
import { squash } from './squash';

/** A column is followed for this many lines, and over no gap of more than this many text heights. */
const FOLLOW = { lines: 12, gap: 5 };
/** Edges this many text heights apart are still aligned. */
const SLACK = 0.25;

const EACH_WAY = ['gap', 'aligned', 'justified', 'gutterBefore', 'gutterAfter'];
const [BEFORE, AFTER] = [EACH_WAY.indexOf('gutterBefore'), EACH_WAY.indexOf('gutterAfter')];
const COLUMNS = [...prefixed('column.above', EACH_WAY), ...prefixed('column.below', EACH_WAY)];

/** For how many lines the gap between two neighbours stays open, with text on both its sides. */
function gutterLines(lines: readonly Node[][], left: Node, right: Node, step: number, unit: number): number {
  let from = left.box[2];
  let to = right.box[0];
  let count = 0;
  for (let passed = 1; passed <= FOLLOW.lines; passed++) {
    const number = left.line + step * passed;
    if (number < 0 || number >= lines.length) break;
    const line = lines[number];
    const at = firstPast(line, (from + to) / 2);
    if (at > 0) from = Math.max(from, line[at - 1].box[2]);
    if (at < line.length) to = Math.min(to, line[at].box[0]);
    if (to - from < 2 * SLACK * unit) break;
    if (at > 0 && at < line.length) count++;
  }
  return count;
}

/** Writes the gap to the next node in the column, and how many in a row share an edge or the centre, and both edges. */
function followColumn(
  lines: readonly Node[][],
  { box, line }: Node,
  step: number,
  unit: number,
  out: Float32Array,
  at: number,
): void {
  let gap = FOLLOW.gap * unit;
  let aligned = 0;
  let justified = 0;
  let last = box;
  const reach = Math.min(FOLLOW.lines, step > 0 ? lines.length - 1 - line : line);
  for (let passed = 1; passed <= reach; passed++) {
    const others = lines[line + step * passed];
    const place = firstPast(others, box[0]);
    if (place === others.length || others[place].box[0] >= box[2]) continue;
    const other = others[place].box;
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
  out[at] = 2 * squash(gap / unit, 1) - 1;
  out[at + 1] = 2 * squash(aligned, 3);
  out[at + 2] = 2 * squash(justified, 3);
}

/** How far a node's column, and the gutters beside it, run up and down. On a page, that sets a table off from prose. */
export const columnFeature: Feature = {
  input: 'box',
  columns: COLUMNS,
  write({ layout: { nodes, unit }, lines }, out, offset, width) {
    for (let index = 0; index < nodes.length; index++) {
      const node = nodes[index];
      for (let step = -1, at = offset + index * width; step <= 1; step += 2, at += EACH_WAY.length) {
        followColumn(lines, node, step, unit, out, at);
        if (node === lines[node.line].at(-1)) continue;
        const gutter = 2 * squash(gutterLines(lines, node, nodes[index + 1], step, unit), 3);
        out[at + AFTER] = out[at + width + BEFORE] = gutter;
      }
    }
  },
};
