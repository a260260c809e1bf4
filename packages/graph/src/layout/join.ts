import { boxAround, centreX, centreY, isFigure, runsOf, type Segment } from '@legr/table/internal';
import { ruleBetween, type Divider } from './dividers';
import { startingBefore } from './lines';
import { NEARBY_LINES, type Piece } from './split';

/** A node of the graph: pieces of one line that surely share a cell. */
export interface Node extends Segment {
  pieces: Piece[];
  /** The index of its line of text. */
  line: number;
}

/** Bullets, including those that symbol fonts map to private code points. */
const BULLET = /^[•●▪■◦‣\uf0a7\uf0b7]$/;
const LEADER = /(?:\.\.|…|^[.·])$/;
/** Spaces round these line up from row to row without being a gap between columns. */
const BINDS_LEFT = /^[±([%=]/;
const BINDS_RIGHT = /[±=<>≤≥,]$/;

/** Joins words that are at most `reach` text heights apart, unless a rule or a column's edge parts them. */
export function joinWords(
  lines: readonly Piece[][],
  vertical: readonly Divider[],
  unit: number,
  reach: number,
): Node[] {
  const joins = (a: Piece, b: Piece, line: number): boolean => {
    const gap = b.box[0] - a.box[2];
    const listItem = a.text.length === 1 && BULLET.test(a.text) && /\p{L}/u.test(b.text);
    if (
      gap > (listItem ? 2 : reach) * unit ||
      gap < -Math.min(0.6 * unit, a.box[2] - a.box[0], b.box[2] - b.box[0]) ||
      a.source === b.source
    )
      return false;
    if (
      Math.max(a.box[3] - a.box[1], b.box[3] - b.box[1]) > 1.7 * unit ||
      (LEADER.test(a.text) && !LEADER.test(b.text))
    )
      return false;
    if (ruleBetween(vertical, centreX(a.box), centreX(b.box), centreY(a.box))) return false;
    return (
      listItem ||
      BINDS_LEFT.test(b.text) ||
      BINDS_RIGHT.test(a.text) ||
      !startsColumn(lines, line, a, b, unit)
    );
  };
  return lines.flatMap((pieces, line) =>
    runsOf(pieces, (a, b) => joins(a, b, line)).map((run) => toNode(run, line)),
  );
}

function toNode(pieces: Piece[], line: number): Node {
  const text = pieces.map((piece) => piece.text).join(' ');
  return { text: text.trim(), box: boxAround(pieces), pieces, line };
}

/** Whether the gap before `b` goes on through the lines around it, with words that start where `b` does, or figures that end as both do. */
function startsColumn(lines: readonly Piece[][], line: number, a: Piece, b: Piece, unit: number): boolean {
  if (b.box[0] - a.box[2] < 0.1 * unit) return false;
  const x = (a.box[2] + b.box[0]) / 2;
  const isFlush = (one: Piece, other: Piece, side: 0 | 2): boolean =>
    Math.abs(one.box[side] - other.box[side]) < 0.13 * unit;
  let aligned = 0;
  for (let direction = -1; direction <= 1; direction += 2) {
    const reach = Math.min(NEARBY_LINES, direction > 0 ? lines.length - 1 - line : line);
    for (let step = 1; step <= reach; step++) {
      const other = lines[line + direction * step];
      const after = startingBefore(other, x);
      if (after > 0 && other[after - 1].box[2] > x) break;
      if (after === other.length) continue;
      const endsAlike = after > 0 && isFlush(other[after - 1], a, 2) && isFlush(other[after], b, 2);
      if (isFlush(other[after], b, 0) || (endsAlike && isFigure(a.text) && isFigure(b.text))) aligned++;
    }
  }
  return aligned >= 2;
}
