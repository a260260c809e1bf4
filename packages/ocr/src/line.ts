import type { Box, GrayImage } from '@legr/table';
import { halve } from './resize';
import type { TextLine } from './types';

/** The height of the reader's strip, and that of the text in it, in pixels. */
export const LINE_HEIGHT = 32;
export const TEXT_HEIGHT = 22;
/** Columns of the strip to one frame of the reader's output. */
export const FRAME = 4;
/** Blank columns between two lines of a strip. */
export const GAP = 16;

/** The share of the text's height that lies above its centre line. */
export const ABOVE = 0.45;

/** Fainter ink than this, in grey levels, is not stretched to full contrast. */
const LEAST_CONTRAST = 24;
/** Taller text is cut from a halved copy of the image, since interpolation alone would skip pixels. */
const TALLEST_TEXT = 34;

/** A line as the reader takes it: `LINE_HEIGHT` rows, where 0 is paper and ±1 the strongest ink. */
export interface LineImage {
  /** A multiple of `FRAME`. */
  width: number;
  ink: Float32Array;
}

/** The band round a centre line, scaled to `zoom` × `TEXT_HEIGHT`. Training and reading both cut lines this way. */
export function cutLine(
  { width: columns, height: rows, data }: GrayImage,
  line: TextLine,
  zoom = 1,
): LineImage {
  const [textHeight, lineHeight] = [zoom * TEXT_HEIGHT, zoom * LINE_HEIGHT];
  const [dx, dy] = unitVector(line).map((part) => (part * line.height) / textHeight);
  const width = FRAME * Math.max(1, Math.ceil((lengthOf(line) * textHeight) / line.height / FRAME));
  const ink = new Float32Array(width * lineHeight);
  for (let row = 0, at = 0; row < lineHeight; row++) {
    const side = row - (lineHeight - 1) / 2;
    const left = line.start[0] - 0.5 + dx / 2 - side * dy;
    const top = line.start[1] - 0.5 + dy / 2 + side * dx;
    for (let column = 0; column < width; column++) {
      const x = clamp(left + column * dx, columns - 1);
      const y = clamp(top + column * dy, rows - 1);
      const corner = (y | 0) * columns + (x | 0);
      const right = x < columns - 1 ? 1 : 0;
      const under = y < rows - 1 ? corner + columns : corner;
      const above = data[corner] + (x - (x | 0)) * (data[corner + right] - data[corner]);
      const below = data[under] + (x - (x | 0)) * (data[under + right] - data[under]);
      ink[at++] = (above + (y - (y | 0)) * (below - above) + 0.5) | 0;
    }
  }
  normalize(ink);
  return { width, ink };
}

/** Faster than `Math.min` and `Math.max`, which must mind NaN and −0. */
const clamp = (value: number, most: number): number => (value < 0 ? 0 : value > most ? most : value);

/** Turns grey levels into ink, taking the median for paper. */
function normalize(levels: Float32Array): void {
  const counts = new Int32Array(256);
  for (let at = 0; at < levels.length; at++) counts[levels[at] | 0]++;
  let paper = 0;
  for (let seen = counts[0]; seen < levels.length / 2;) seen += counts[++paper];
  const [darkest, lightest] = [counts.findIndex(Boolean), counts.findLastIndex(Boolean)];
  const gain = 1 / Math.max(paper - darkest, lightest - paper, LEAST_CONTRAST);
  for (let at = 0; at < levels.length; at++) levels[at] = (paper - levels[at]) * gain;
}

export type LineCutter = (line: TextLine, zoom?: number) => LineImage;

/** Cuts lines of any size from one image. */
export function lineCutter(image: GrayImage): LineCutter {
  const halves = [image];
  return ({ start, end, height }, zoom = 1) => {
    const level = Math.max(0, Math.ceil(Math.log2(height / zoom / TALLEST_TEXT)));
    while (halves.length <= level) halves.push(halve(halves[halves.length - 1]));
    const scale = 2 ** -level;
    return cutLine(
      halves[level],
      {
        start: [start[0] * scale, start[1] * scale],
        end: [end[0] * scale, end[1] * scale],
        height: height * scale,
      },
      zoom,
    );
  };
}

export function lengthOf({ start, end }: TextLine): number {
  return Math.hypot(end[0] - start[0], end[1] - start[1]);
}

function unitVector(line: TextLine): number[] {
  return [0, 1].map((axis) => (line.end[axis] - line.start[axis]) / lengthOf(line));
}

/** The line made longer at each end by `margin` text heights. */
export function extend(line: TextLine, margin: number): TextLine {
  const { start, end, height } = line;
  const [dx, dy] = unitVector(line).map((part) => part * margin * height);
  return { start: [start[0] - dx, start[1] - dy], end: [end[0] + dx, end[1] + dy], height };
}

/** The box round the text from `from` to `to` pixels along the line. */
export function boxOf(line: TextLine, from = 0, to = lengthOf(line)): Box {
  const [dx, dy] = unitVector(line);
  const sides = [-ABOVE * line.height, (1 - ABOVE) * line.height];
  const xs = [from, to].flatMap((at) => sides.map((side) => line.start[0] + at * dx - side * dy));
  const ys = [from, to].flatMap((at) => sides.map((side) => line.start[1] + at * dy + side * dx));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** The box of a word whose edges are columns of its line's image. */
export function boxOfWord(line: TextLine, { left, right }: { left: number; right: number }): Box {
  return boxOf(line, (left * line.height) / TEXT_HEIGHT, (right * line.height) / TEXT_HEIGHT);
}

/** Degrees clockwise by which a line that stands on end is turned. */
export function directionOf({ start, end }: TextLine): 90 | 270 | undefined {
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  return Math.abs(dx) >= Math.abs(dy) ? undefined : dy > 0 ? 90 : 270;
}
