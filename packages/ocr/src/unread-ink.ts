/** Finds the marks that no word covers, such as a lone dash, by following each line of text across the page. */
import { type Box, type GrayImage, indexBoxes, median, type Segment } from '@legr/table/internal';
import { ABOVE, boxOf } from './line';
import type { Phrase } from './types';

/** Ink on a line of text, with that line's place and height. */
export interface Mark extends Phrase {
  /** The words that it stands close to. */
  beside: Segment[];
}

/** All lengths are in text heights. A mark is looked for this far from the centre line, and may reach to `TALLEST`. */
const [BAND, TALLEST, CLEAR] = [0.33, 0.55, 0.8];
/** Smaller ink is a speck. Longer ink, with the gaps in it, is a rule or a row of leader dots. */
const [SMALLEST, LONGEST, GAP] = [0.18, 2, 0.4];
/** So is ink that has more like it within this distance. */
const LONE = 1.5;
/** A word's ink may reach this far past its box, and a mark within `NEAR` of it belongs with it. */
const [FRINGE, NEAR] = [0.15, 1.5];
/** A mark has this share of the contrast of the word on its line, and at least this many grey levels. */
const [FAINTEST, LEAST_CONTRAST] = [0.3, 40];
/** Only words with this confidence show where a line lies. */
const GUIDE = 0.5;

/** The image, and for each pixel 1 if it lies in a word and 2 if its line has been followed there. */
interface Paper extends GrayImage {
  known: Uint8Array;
}

interface Row {
  y: number;
  height: number;
  /** The least difference in grey that is ink. */
  contrast: number;
}

export function findMarks(image: GrayImage, words: readonly Segment[]): Mark[] {
  const paper = { ...image, known: new Uint8Array(image.data.length) };
  for (const { box } of words) {
    const fringe = FRINGE * Math.min(box[3] - box[1], 3 * (box[2] - box[0]));
    cover(paper, [box[0] - fringe, box[1], box[2] + fringe, box[3]], 1);
  }
  const near = indexBoxes(words, 4 * Math.max(1, median(words.map(({ box }) => box[3] - box[1]))));
  return words.flatMap(({ box, direction, confidence = 1 }) => {
    const height = box[3] - box[1];
    const y = Math.round(box[1] + ABOVE * height);
    if (direction || confidence < GUIDE || y < BAND * height + 1 || y > image.height - BAND * height - 2)
      return [];
    const levels = image.data.subarray(y * image.width + Math.max(0, box[0]), y * image.width + box[2]);
    const row = {
      y,
      height,
      contrast: Math.max(LEAST_CONTRAST, FAINTEST * rangeOf(levels, 0, levels.length, 1)),
    };
    return [-1, 1].flatMap((way) => {
      const edge = box[1 + way];
      return marksAmong(
        inkAlong(paper, row, Math.round(edge + way * (FRINGE * height + 1.5)), way),
        paper,
        row,
      ).map(([left, right]): Mark => {
        const middle = (left + right) / 2;
        const half = Math.max(right - middle, height / 4);
        const line = { start: [middle - half, y + 0.5], end: [middle + half, y + 0.5], height } as const;
        cover(paper, boxOf(line), 1);
        const beside = near([left - NEAR * height, y - 1, right + NEAR * height, y + 1]);
        return { ...line, box: boxOf(line), beside };
      });
    });
  });
}

function cover({ width, height, known }: Paper, box: Box, value: number): void {
  const [left, right] = [Math.max(0, Math.round(box[0])), Math.min(width, Math.round(box[2]))];
  for (let y = Math.max(0, Math.round(box[1])); y < Math.min(height, box[3]); y++)
    known.fill(value, y * width + left, y * width + Math.max(left, right));
}

function rangeOf(data: Uint8Array, from: number, to: number, step: number, known?: Uint8Array): number {
  let darkest = 255;
  let lightest = 0;
  for (let at = from; at < to; at += step) {
    if (known?.[at] === 1) continue;
    if (data[at] < darkest) darkest = data[at];
    if (data[at] > lightest) lightest = data[at];
  }
  return lightest - darkest;
}

/**
 * The spans of columns with ink, from `start` to the next word. A column has ink if its grey changes within the line,
 * which neither shading nor an upright rule does.
 */
function inkAlong(paper: Paper, { y, height, contrast }: Row, start: number, way: number): number[][] {
  const { width, data, known } = paper;
  const [reach, step] = [Math.round(BAND * height) * width, Math.ceil(height / 24)];
  const spans: number[][] = [];
  let [x, last] = [start, Infinity];
  for (; x >= 0 && x < width && known[y * width + x] === 0; x += way * step) {
    if (rangeOf(data, y * width + x - reach, y * width + x + reach + 1, width, known) < contrast) continue;
    if (Math.abs(x - last) > GAP * height) spans.push([x, x + 1]);
    spans[spans.length - 1][way > 0 ? 1 : 0] = way > 0 ? x + 1 : x;
    last = x;
  }
  cover(
    paper,
    [Math.min(start, x) + step, y - reach / width / 2, Math.max(start, x) - step, y + reach / width / 2],
    2,
  );
  return spans;
}

/** The spans that have a mark's size and stand alone, but for upright rules and drawings, which leave the line. */
function marksAmong(spans: readonly number[][], paper: Paper, row: Row): number[][] {
  const { y, height } = row;
  const level = spans
    .map((span) => ({ span, rows: inkedRows(paper, row, span) }))
    .filter(({ rows }) => rows.every((at) => Math.abs(at - y) <= TALLEST * height));
  const isMark = ({ span: [left, right], rows }: (typeof level)[number], index: number): boolean =>
    rows.length > 0 &&
    right - left <= LONGEST * height &&
    Math.max(right - left, rows.length) >= SMALLEST * height &&
    [level[index - 1], level[index + 1]].every(
      (other) => !other || Math.max(other.span[0] - right, left - other.span[1]) > LONE * height,
    );
  return level.filter(isMark).map(({ span }) => span);
}

/** The rows near the line at which the grey changes within a span. */
function inkedRows({ width, height: rows, data, known }: Paper, row: Row, [left, right]: number[]): number[] {
  const { y, height, contrast } = row;
  const [from, to] = [Math.max(0, left - 2), Math.min(width, right + 2)];
  const inked: number[] = [];
  for (let at = Math.max(0, Math.ceil(y - CLEAR * height)); at < Math.min(rows, y + CLEAR * height); at++)
    if (rangeOf(data, at * width + from, at * width + to, 1, known) >= contrast) inked.push(at);
  return inked;
}
