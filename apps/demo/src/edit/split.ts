import type { Box, Cell, Segment, Slots, Table } from '@legr/table';
import { divide, rebuilt, settled } from './cells';
import { partOn } from './layout';
import { after, AXES, overlap, type Axis } from './slots';
import { insertTrack } from './tracks';

/** The middle of the widest gap that the boxes leave along `axis`. Lines of text may overlap a little. */
function widestGap(boxes: readonly Box[], axis: Axis): number {
  const { low, high } = AXES[axis];
  const sorted = boxes.toSorted((a, b) => a[low] - b[low]);
  let [cut, widest, reach] = [Infinity, -Infinity, sorted[0]?.[high]];
  for (const box of sorted.slice(1)) {
    const gap = box[low] - reach;
    if (gap > widest && gap > -0.3 * (box[3] - box[1])) [cut, widest] = [reach + gap / 2, gap];
    reach = Math.max(reach, box[high]);
  }
  return cut;
}

/** A cell for each row or column of `cell`. `cuts` are the lines between them on the page. */
function cutUp(cell: Cell, axis: Axis, cuts: readonly number[], segments: readonly Segment[]): Cell[] {
  const { span, low, high } = AXES[axis];
  const partOf = (index: number): number =>
    cuts.filter((cut) => cut < (segments[index].box[low] + segments[index].box[high]) / 2).length;
  return divide(cell, cell[span], partOf, segments).map((content, i) =>
    settled(
      { ...cell, [axis]: cell[axis] + i, [span]: 1, indent: i === 0 ? cell.indent : undefined },
      content,
    ),
  );
}

function unmerge(table: Table, range: Slots, axis: Axis, segments: readonly Segment[]): Table {
  const cells = table.cells.flatMap((cell) => {
    if (!overlap(cell, range) || cell[AXES[axis].span] === 1) return [cell];
    const part = partOn(table, cell.page ?? 1, segments);
    const lines = part?.lines[axis === 'row' ? 'ys' : 'xs'] ?? [];
    const start = cell[axis] - (part?.range[axis] ?? 0);
    return cutUp(cell, axis, lines.slice(start + 1, start + cell[AXES[axis].span]), segments);
  });
  return rebuilt(table, cells);
}

/** Makes two of one row or column. Its cells in `range` are cut at the widest gap, and the others span both. */
function halve(table: Table, range: Slots, axis: Axis, segments: readonly Segment[]): Table {
  const { span } = AXES[axis];
  const line = after(range, axis);
  const words = table.cells.filter((cell) => overlap(cell, range)).flatMap((cell) => cell.segments);
  const cut = widestGap(
    words.map((index) => segments[index].box),
    axis,
  );
  const wider = insertTrack(table, axis, line, 'after');
  const cells = wider.cells.flatMap((cell) => {
    if (cell[axis] === line) return [];
    if (after(cell, axis) !== line) return [cell];
    const grown = { ...cell, [span]: cell[span] + 1 };
    return overlap(cell, range) ? cutUp(grown, axis, [cut], segments) : [grown];
  });
  return rebuilt(wider, cells);
}

/** Undoes the spans in `range` along `axis`. Where there are none, it cuts each row or column in two. */
export function splitCells(table: Table, range: Slots, axis: Axis, segments: readonly Segment[]): Table {
  const { span } = AXES[axis];
  if (table.cells.some((cell) => overlap(cell, range) && cell[span] > 1)) {
    return unmerge(table, range, axis, segments);
  }
  let split = table;
  for (let track = after(range, axis) - 1; track >= range[axis]; track--) {
    split = halve(split, { ...range, [axis]: track, [span]: 1 }, axis, segments);
  }
  return split;
}
