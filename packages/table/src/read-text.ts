import { boxAround, centreX, type Box } from './box';
import { runsOf } from './collections';
import { lineText } from './line-text';
import { readingLines } from './reading-order';
import type { Cell, Segment } from './types';
import { needsNoSpace } from './word-spacing';

/** What a cell says, and the segments that it was read from. */
export type CellContent = Pick<Cell, 'text' | 'lines' | 'segments'>;

type Direction = NonNullable<Segment['direction']>;
type Numbered = Segment & { index: number };

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}](?<=\p{L})/u;

/** Whether the boxes are those of vertical text. Words of one or two letters are no evidence. */
function isVertical(segments: readonly Segment[]): boolean {
  const words = segments.filter(({ text }) => text.trim().length >= 3);
  return words.length > 0 && words.every(({ box }) => box[3] - box[1] > 1.4 * (box[2] - box[0]));
}

/** Whether `marks` are superscripts or subscripts of `line`, and not a line of their own. */
function sitsOn(marks: readonly Numbered[], line: readonly Numbered[]): boolean {
  const [, top, , bottom] = boxAround(line);
  const small = ({ box, script }: Numbered): boolean =>
    box[3] - box[1] < 0.85 * (bottom - top) || script !== undefined;
  // The boxes of two lines may overlap by a hair.
  const reachesIn = ({ box }: Numbered): boolean =>
    Math.min(box[3] - top, bottom - box[1]) > 0.1 * (box[3] - box[1]);
  const clear = ({ box }: Numbered): boolean =>
    line.every((other) => other.box[0] > centreX(box) || other.box[2] < centreX(box));
  return marks.length <= 20 && marks.every((mark) => small(mark) && reachesIn(mark) && clear(mark));
}

/** Hebrew and Arabic lines start on the right; runs of Latin words in them keep their direction. */
function inWritingDirection(line: Numbered[]): Numbered[] {
  const backwards = line.filter(({ text }) => RIGHT_TO_LEFT.test(text)).length;
  const isLatin = ({ text }: Numbered): boolean => /\p{sc=Latin}/u.test(text);
  if (backwards === 0 || backwards < line.filter(isLatin).length) return line;
  const runs = runsOf(line, (a, b) => isLatin(a) && isLatin(b));
  // `spaceAfter` describes the gap on a piece's right, and each run is now followed by the run on its left.
  const turned = runs.map((run, i) =>
    run.with(-1, { ...run[run.length - 1], spaceAfter: (runs[i - 1] ?? run).at(-1)?.spaceAfter }),
  );
  return turned.reverse().flat();
}

function linesOf(pieces: readonly Numbered[]): Numbered[][] {
  const lines: Numbered[][] = [];
  for (const line of readingLines(pieces)) {
    const above = lines.at(-1);
    if (above && (sitsOn(above, line) || sitsOn(line, above))) {
      lines[lines.length - 1] = [...above, ...line].sort((a, b) => a.box[0] - b.box[0]);
    } else lines.push(line);
  }
  return lines.map(inWritingDirection);
}

/** For each direction of text, the rotation that makes its boxes read from left to right. */
const TO_UPRIGHT: Record<Direction, (box: Box) => Box> = {
  0: (box) => box,
  90: ([x0, y0, x1, y1]) => [y0, -x1, y1, -x0],
  180: ([x0, y0, x1, y1]) => [-x1, -y1, -x0, -y0],
  270: ([x0, y0, x1, y1]) => [-y1, x0, -y0, x1],
};

/** The lines in the direction that the source gives for the longest piece, or else in the one that the boxes suggest. */
function directedLines(pieces: readonly Numbered[]): Numbered[][] {
  const read = (direction: Direction): Numbered[][] =>
    linesOf(
      direction === 0 ? pieces : pieces.map((piece) => ({ ...piece, box: TO_UPRIGHT[direction](piece.box) })),
    );
  const { direction } = pieces.reduce((a, b) => (b.text.length > a.text.length ? b : a));
  if (direction !== undefined || !isVertical(pieces)) return read(direction ?? 0);
  // Vertical text usually reads upwards. A capital at the top, or an East Asian script, says otherwise.
  const [upwards, downwards] = [read(270), read(90)];
  const [up, down] = [upwards[0][0].text, downwards[0][0].text];
  const capital = /^\p{Lu}/u;
  return needsNoSpace(down, down) || (capital.test(down) && !capital.test(up)) ? downwards : upwards;
}

/** After a hyphen, these start the second of two words that share an ending: "pre- and post-test". */
const CONJUNCTION = /^(?:and|or|to|und|oder|bis|en|of|og|och|eller|ja|et|ou|&) /;

/** Two lines like these may be two amounts, with the minus behind. */
const AMOUNT = /^[\d.,]+-?$/;

/** Whether a word or a range was broken at a hyphen. The hyphen stays, as it may be the word's own. */
function breaksWord(line: string, next: string): boolean {
  if (/\d[-‐–]$/.test(line.slice(-2))) return /^\d/.test(next) && !(AMOUNT.test(line) && AMOUNT.test(next));
  return /\p{L}[-‐]$/u.test(line.slice(-3)) && /^[\p{L}\d]/u.test(next) && !CONJUNCTION.test(next);
}

/** The `text` and `lines` of a cell that has these lines. Blank ones are left out. */
export function joinLines(all: readonly string[]): Pick<Cell, 'text' | 'lines'> {
  const lines = all.filter((line) => line !== '');
  const parts = lines.map((line, i) =>
    i === 0 || needsNoSpace(lines[i - 1], line) || breaksWord(lines[i - 1], line) ? line : ` ${line}`,
  );
  return { text: parts.join(''), ...(lines.length > 1 && { lines }) };
}

/**
 * The text of the segments at `indices`, with those indices in reading order. It follows each segment's `spaceAfter`,
 * `script` and `direction`, and guesses them from the boxes where they are absent.
 */
export function readText(segments: readonly Segment[], indices: readonly number[]): CellContent {
  if (indices.length < 2) return { text: segments[indices[0]]?.text.trim() ?? '', segments: [...indices] };
  const lines = directedLines(
    indices.map((index) => {
      const { text, box, spaceAfter, script, direction } = segments[index];
      return { text: text.trim(), box, spaceAfter, script, direction, index };
    }),
  );
  return {
    ...joinLines(lines.map((line) => lineText(line.filter(({ text }) => text !== '')))),
    segments: lines.flat().map(({ index }) => index),
  };
}
