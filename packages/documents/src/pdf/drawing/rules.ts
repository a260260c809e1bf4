import type { Box, Rule } from '@legr/table';
import { areAlike, colourAt, type Ground } from './ground';
import type { Patch } from './patches';

/** 0 for what runs along x, 1 along y. */
type Axis = 0 | 1;

/** A piece of a rule. `from` and `to` are along its axis, `low` and `high` across it. */
interface Stretch {
  from: number;
  to: number;
  low: number;
  high: number;
}

// All in points.
/** How far beside a line or a border the colours are compared. Seams between fills are narrower. */
const BESIDE = 0.4;
/** Pieces this close to one line are on it. */
const SAME_LINE = 0.8;
/** The widest gap that is closed: between dashes, or where another line crosses. */
const MOST_GAP = 3.2;
const LEAST_LENGTH = 5;
/** The thickness given to the border of a fill. */
const BORDER = 0.5;
/** In patches that are looked at. */
const MOST_WORK = 6_000_000;

const axisOf = (box: Box): Axis => (box[2] - box[0] >= box[3] - box[1] ? 0 : 1);
const middleOf = ({ low, high }: Stretch): number => (low + high) / 2;

const toBox = ({ from, to, low, high }: Stretch, axis: Axis): Box =>
  axis === 0 ? [from, low, to, high] : [low, from, high, to];

function toStretch(box: Box, axis: Axis): Stretch {
  return { from: box[axis], to: box[axis + 2], low: box[1 - axis], high: box[3 - axis] };
}

/** Joins the pieces that continue or repeat each other. */
function joined(pieces: Stretch[]): Stretch[] {
  pieces.sort((a, b) => middleOf(a) - middleOf(b));
  const result: Stretch[] = [];
  for (let first = 0, end = 0; first < pieces.length; first = end) {
    while (end < pieces.length && middleOf(pieces[end]) - middleOf(pieces[first]) <= SAME_LINE) end++;
    let open: Stretch | undefined;
    let longest = 0;
    for (const piece of pieces.slice(first, end).sort((a, b) => a.from - b.from)) {
      if (!open || piece.from > open.to + MOST_GAP) {
        result.push((open = { ...piece }));
        longest = 0;
      }
      open.to = Math.max(open.to, piece.to);
      if (piece.to - piece.from <= longest) continue;
      longest = piece.to - piece.from;
      [open.low, open.high] = [piece.low, piece.high];
    }
  }
  return result;
}

/** Cuts a stretch wherever one of `patches` starts or ends. */
function cutAt(stretch: Stretch, patches: readonly Patch[], axis: Axis): Stretch[] {
  const cuts = [stretch.from, stretch.to];
  for (const { box } of patches) {
    for (const cut of [box[axis], box[axis + 2]]) if (cut > stretch.from && cut < stretch.to) cuts.push(cut);
  }
  cuts.sort((a, b) => a - b);
  const { low, high } = stretch;
  const pieces: Stretch[] = [];
  for (let at = 1; at < cuts.length; at++) {
    if (cuts[at] > cuts[at - 1]) pieces.push({ from: cuts[at - 1], to: cuts[at], low, high });
  }
  return pieces;
}

/**
 * Sorts the parts of a line or a fill's border by what is seen there: a line if its colour differs from both sides,
 * a border if only the sides differ, and otherwise nothing. Returns the work that this took.
 */
function judge(
  stretch: Stretch,
  axis: Axis,
  own: Patch,
  ground: Ground,
  seen: Record<Rule['kind'], Stretch[]>,
): number {
  const [before, middle, after] = [stretch.low - BESIDE, middleOf(stretch), stretch.high + BESIDE];
  const box = toBox({ from: stretch.from, to: stretch.to, low: before, high: after }, axis);
  // A later picture may be transparent, as a watermark is.
  const fills = ground
    .areasIn(box)
    .filter(({ kind, order }) => kind === 'fill' || (kind === 'picture' && order < own.order));
  const lines =
    own.kind === 'line'
      ? ground
          .linesIn(box)
          .filter((line) => line === own || (line.order > own.order && axisOf(line.box) === axis))
      : [];
  const near = fills.concat(lines).sort((a, b) => a.order - b.order);
  const pieces = cutAt(stretch, near, axis);
  const work = near.length * pieces.length;
  if (work > MOST_WORK) return work;
  for (const piece of pieces) {
    const along = (piece.from + piece.to) / 2;
    const at = (patches: Patch[], across: number): number =>
      axis === 0 ? colourAt(patches, along, across) : colourAt(patches, across, along);
    const [first, second, centre] = [at(fills, before), at(fills, after), at(near, middle)];
    if (own.kind === 'line' && !areAlike(centre, first) && !areAlike(centre, second)) seen.line.push(piece);
    else if (!areAlike(first, second)) seen.shade.push(piece);
  }
  return work;
}

/** The parts of `borders` along which none of `lines` runs. Both are sorted across their axis. */
function apartFrom(borders: readonly Stretch[], lines: readonly Stretch[]): Stretch[] {
  return borders.flatMap((border) => {
    const middle = middleOf(border);
    const beside = lines.filter(({ low, high }) => middle > low - SAME_LINE && middle < high + SAME_LINE);
    const parts: Stretch[] = [];
    let { from } = border;
    for (const line of beside.sort((a, b) => a.from - b.from)) {
      parts.push({ ...border, from, to: Math.min(border.to, line.from) });
      from = Math.max(from, line.to);
    }
    return [...parts, { ...border, from }];
  });
}

const isLong = ({ from, to }: Stretch): boolean => to - from >= LEAST_LENGTH;

function rulesAlong(axis: Axis, ground: Ground, letters: ReadonlySet<Patch>): Rule[] | undefined {
  let work = 0;
  const searched = ground.work;
  const seen: Record<Rule['kind'], Stretch[]> = { line: [], shade: [] };
  for (const patch of ground.patches) {
    if (letters.has(patch)) continue;
    const stretch = toStretch(patch.box, axis);
    if (patch.kind === 'fill') {
      for (const edge of [stretch.low, stretch.high]) {
        work += judge(
          { ...stretch, low: edge - BORDER / 2, high: edge + BORDER / 2 },
          axis,
          patch,
          ground,
          seen,
        );
      }
    } else if (patch.kind === 'line' && 2 * (stretch.to - stretch.from) > stretch.high - stretch.low) {
      // A square dot may belong to a line in either direction.
      work += judge(stretch, axis, patch, ground, seen);
    }
    if (work + ground.work - searched > MOST_WORK) return undefined;
  }
  const lines = joined(seen.line).filter(isLong);
  const borders = apartFrom(joined(seen.shade).filter(isLong), lines).filter(isLong);
  return [
    ...lines.map((line): Rule => ({ box: toBox(line, axis), kind: 'line' })),
    ...borders.map((border): Rule => ({ box: toBox(border, axis), kind: 'shade' })),
  ];
}

/**
 * The lines and the borders of fills that a reader sees on a page, in points. There is no answer for thousands of
 * shapes piled on each other, as in a map, whose pixels are quicker to read. `letters` are the patches that are text.
 */
export function findRules(ground: Ground, letters: ReadonlySet<Patch>): Rule[] | undefined {
  const level = rulesAlong(0, ground, letters);
  const upright = level && rulesAlong(1, ground, letters);
  return upright && [...level, ...upright];
}
