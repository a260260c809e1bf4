import { enclose, type Box } from './box';
import { readingLines } from './reading-order';
import type { Segment } from './types';
import { lineText, needsNoSpace } from './word-spacing';

type Piece = Segment & { index: number };

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}](?<=\p{L})/u;

/** Whether the words among `segments` stand on end. Words of one or two letters are no evidence. */
function isVertical(segments: readonly Segment[]): boolean {
  const words = segments.filter(({ text }) => text.trim().length >= 3);
  return words.length > 0 && words.every(({ box }) => box[3] - box[1] > 1.4 * (box[2] - box[0]));
}

/** Whether `marks` are small pieces raised or lowered on `line`, and no line of their own. */
function sitsOn(marks: readonly Piece[], line: readonly Piece[]): boolean {
  const [, top, , bottom] = enclose(line.map(({ box }) => box)) as Box;
  const small = ({ box }: Piece): boolean =>
    box[3] - box[1] < 0.85 * (bottom - top) && box[3] > top && box[1] < bottom;
  const clear = ({ box }: Piece): boolean =>
    line.every((other) => other.box[0] > (box[0] + box[2]) / 2 || other.box[2] < (box[0] + box[2]) / 2);
  return marks.length <= 20 && marks.every(small) && marks.every(clear);
}

/** Hebrew and Arabic lines start on the right; runs of Latin words in them keep their direction. */
function inWritingDirection(line: Piece[]): Piece[] {
  const backwards = line.filter(({ text }) => RIGHT_TO_LEFT.test(text)).length;
  const isLatin = ({ text }: Piece): boolean => /\p{sc=Latin}/u.test(text);
  if (backwards === 0 || backwards < line.filter(isLatin).length) return line;
  const runs: Piece[][] = [];
  line.forEach((piece, i) => {
    if (i > 0 && isLatin(piece) && isLatin(line[i - 1])) runs[runs.length - 1].push(piece);
    else runs.push([piece]);
  });
  return runs.reverse().flat();
}

function linesOf(pieces: readonly Piece[]): Piece[][] {
  const lines: Piece[][] = [];
  for (const line of readingLines(pieces)) {
    const above = lines.at(-1);
    if (above && (sitsOn(above, line) || sitsOn(line, above))) {
      lines[lines.length - 1] = [...above, ...line].sort((a, b) => a.box[0] - b.box[0]);
    } else lines.push(line);
  }
  return lines.map(inWritingDirection);
}

/** Boxes do not tell which way text was turned. Upwards is usual; a capital at the top says otherwise. */
function verticalLines(pieces: readonly Piece[]): Piece[][] {
  const turned = (turn: (box: Box) => Box): Piece[][] =>
    linesOf(pieces.map((piece) => ({ ...piece, box: turn(piece.box) })));
  const upwards = turned(([x0, y0, x1, y1]) => [-y1, x0, -y0, x1]);
  const downwards = turned(([x0, y0, x1, y1]) => [y0, -x1, y1, -x0]);
  const [up, down] = [upwards[0][0].text, downwards[0][0].text];
  const capital = /^\p{Lu}/u;
  return needsNoSpace(down, down) || (capital.test(down) && !capital.test(up)) ? downwards : upwards;
}

/**
 * The text of the segments at `indices`, with those indices in reading order. Raised digits become
 * superscript characters, a minus sign joins its number, and pieces of one word lose the space between them.
 */
export function readText(
  segments: readonly Segment[],
  indices: readonly number[],
): { text: string; segments: number[] } {
  if (indices.length === 1) return { text: segments[indices[0]].text.trim(), segments: [indices[0]] };
  const pieces = indices.map((index) => ({
    text: segments[index].text.trim(),
    box: segments[index].box,
    index,
  }));
  const lines = isVertical(pieces) ? verticalLines(pieces) : linesOf(pieces);
  const texts = lines.map((line) => lineText(line.filter(({ text }) => text !== ''))).filter(Boolean);
  return {
    text: texts.map((text, i) => (i === 0 || needsNoSpace(texts[i - 1], text) ? text : ` ${text}`)).join(''),
    segments: lines.flat().map(({ index }) => index),
  };
}
