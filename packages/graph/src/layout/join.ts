import { enclose, type Segment } from '@legr/table/internal';
import { nextDivider, rankOf, type Divider } from './dividers';
import { around, centreX, centreY } from './lines';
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
    const [heightA, heightB] = [a.box[3] - a.box[1], b.box[3] - b.box[1]];
    const [widthA, widthB] = [a.box[2] - a.box[0], b.box[2] - b.box[0]];
    const gap = b.box[0] - a.box[2];
    const listItem = BULLET.test(a.text) && /\p{L}/u.test(b.text);
    if (
      gap > (listItem ? 2 : reach) * unit ||
      gap < -Math.min(0.6 * unit, widthA, widthB) ||
      a.source === b.source
    )
      return false;
    if (Math.max(heightA, heightB) > 1.7 * unit || (LEADER.test(a.text) && !LEADER.test(b.text)))
      return false;
    const rule = nextDivider(vertical, rankOf(vertical, centreX(a.box)), 1, centreY(a.box));
    if (rule && rule.at < centreX(b.box)) return false;
    return (
      listItem ||
      BINDS_LEFT.test(b.text) ||
      BINDS_RIGHT.test(a.text) ||
      !startsColumn(lines, line, a, b, unit)
    );
  };
  return lines.flatMap((pieces, line) => {
    const runs: Piece[][] = [];
    pieces.forEach((piece, index) => {
      if (index > 0 && joins(pieces[index - 1], piece, line)) runs[runs.length - 1].push(piece);
      else runs.push([piece]);
    });
    return runs.map((run) => ({
      text: run
        .map((piece) => piece.text)
        .join(' ')
        .trim(),
      box: enclose(run.map((piece) => piece.box)) ?? run[0].box,
      pieces: run,
      line,
    }));
  });
}

/** Whether the gap before `b` goes on through the lines around it, with words that start where `b` does. */
function startsColumn(lines: readonly Piece[][], line: number, a: Piece, b: Piece, unit: number): boolean {
  if (b.box[0] - a.box[2] < 0.1 * unit) return false;
  const x = (a.box[2] + b.box[0]) / 2;
  let aligned = 0;
  for (const direction of [-1, 1]) {
    for (let step = 1; step <= NEARBY_LINES; step++) {
      const [before, after] = around(lines[line + direction * step] ?? [], x);
      if (before && before.box[2] > x) break;
      if (after && Math.abs(after.box[0] - b.box[0]) < 0.13 * unit) aligned++;
    }
  }
  return aligned >= 2;
}
