import type { Cell, Segment, Slots, Table } from '@legr/table';
import { guessed, isFilled, rebuilt, settled } from './cells';
import { divide } from './content';
import { partsOn } from './layout';
import { partsOf } from './merge';
import { after, AXES, overlap, shifted, type Axis } from './slots';
import { insertTrack, stretched } from './tracks';

/** The middles of the `count` widest gaps between the words along `axis`. Lines of text may overlap a little. */
function widestGaps(words: number[], count: number, axis: Axis, segments: readonly Segment[]): number[] {
  const { low, high } = AXES[axis];
  const sorted = words.map((index) => segments[index].box).sort((a, b) => a[low] - b[low]);
  const gaps: { width: number; middle: number }[] = [];
  let reach = sorted[0]?.[high];
  for (const box of sorted.slice(1)) {
    const width = box[low] - reach;
    if (width > -0.3 * (box[3] - box[1])) gaps.push({ width, middle: reach + width / 2 });
    reach = Math.max(reach, box[high]);
  }
  return gaps
    .sort((a, b) => b.width - a.width)
    .slice(0, count)
    .map(({ middle }) => middle);
}

/** A cell for each row or column of `cell`. `cuts` guess the lines between them, so all that get text are marked. */
function cutUp(cell: Cell, axis: Axis, cuts: readonly number[], segments: readonly Segment[]): Cell[] {
  const { span, low, high } = AXES[axis];
  const partOf = (index: number): number =>
    cuts.filter((cut) => cut < (segments[index].box[low] + segments[index].box[high]) / 2).length;
  return divide(cell, cell[span], partOf, segments).map((content, i) => {
    const place = { [axis]: cell[axis] + i, [span]: 1, indent: i === 0 ? cell.indent : undefined };
    const piece = settled({ ...cell, ...place, confidence: undefined }, content);
    return isFilled(piece) ? guessed(piece) : piece;
  });
}

/** The grid's lines through `cell` where other cells show them, and otherwise the gaps between its own words. */
function linesThrough(table: Table, cell: Cell, axis: Axis, segments: readonly Segment[]): number[] {
  const inner = Array.from({ length: cell[AXES[axis].span] - 1 }, (_, i) => cell[axis] + i + 1);
  const filled = table.cells.filter((other) => other.page === cell.page && other.segments.length > 0);
  const isShown = (line: number): boolean =>
    filled.some((other) => other[axis] === line) && filled.some((other) => after(other, axis) === line);
  const part =
    inner.every(isShown) &&
    partsOn(table, cell.page ?? 1, segments).find(({ range }) => overlap(range, cell));
  if (!part) return widestGaps(cell.segments, inner.length, axis, segments);
  return inner.map((line) => part.lines[axis === 'row' ? 'ys' : 'xs'][line - part.range[axis]]);
}

function unmerge(table: Table, cell: Cell, axis: Axis, segments: readonly Segment[]): Cell[] {
  const former = partsOf(cell, segments)?.map((part) => ({
    ...shifted(part, cell.row, cell.col),
    page: cell.page,
  }));
  if (!former) return cutUp(cell, axis, linesThrough(table, cell, axis, segments), segments);
  // Cells that were merged along the other axis had these spans before.
  const spansStill = former.every((part) => part[axis] === cell[axis]);
  return spansStill ? former.flatMap((part) => unmerge(table, part, axis, segments)) : former;
}

/** Makes two of one row or column. Its cells in `range` are cut at the widest gap, and the others span both. */
function halve(table: Table, range: Slots, axis: Axis, segments: readonly Segment[]): Table {
  const line = after(range, axis);
  const words = table.cells.filter((cell) => overlap(cell, range)).flatMap((cell) => cell.segments);
  const cuts = widestGaps(words, 1, axis, segments);
  const wider = insertTrack(table, axis, line, 'after');
  const cells = wider.cells.flatMap((cell) => {
    if (cell[axis] === line) return [];
    if (after(cell, axis) !== line) return [cell];
    const grown = stretched(cell, axis, line);
    return overlap(cell, range) ? cutUp(grown, axis, cuts, segments) : [grown];
  });
  return rebuilt(wider, cells);
}

/** Undoes the merges and spans in `range` along `axis`. Where there are none, it cuts each row or column in two. */
export function splitCells(table: Table, range: Slots, axis: Axis, segments: readonly Segment[]): Table {
  const { span } = AXES[axis];
  const spans = (cell: Cell): boolean => overlap(cell, range) && cell[span] > 1;
  if (table.cells.some(spans)) {
    const cells = table.cells.flatMap((cell) => (spans(cell) ? unmerge(table, cell, axis, segments) : cell));
    return rebuilt(table, cells);
  }
  let split = table;
  for (let track = after(range, axis) - 1; track >= range[axis]; track--) {
    split = halve(split, { ...range, [axis]: track, [span]: 1 }, axis, segments);
  }
  return split;
}
