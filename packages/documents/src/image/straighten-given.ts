import {
  type Box,
  compareSegments,
  cropImage,
  enclose,
  type GrayImage,
  type Segment,
} from '@legr/table/internal';
import { placeOn, statedTurns } from './given-direction';
import { findRectification } from './perspective';
import { brightness } from './pixels';
import { turn } from './transform';
import { warp } from './warp';
import type { DecodedImage, SpottedPhrase } from './types';

const TALL = /[\p{Lu}\dbdfhiklt]/u;
const SHORT = /[acemnorsuvwxz]/;
const HANGING = /[gpqy]/;
const LOW = /[.,]/;
const NARROW = /[.,:;'iljtfrI()\s]/;
/** Words whose shapes are compared with their text, at most. */
const SAMPLE = 24;
/** In grey levels. A box with less has no ink. */
const LEAST_CONTRAST = 40;

/** Makes a page upright and level, judged by segments in source coordinates. Where it already is, this is nearly free. */
export function straightenGiven(decoded: DecodedImage, segments: readonly Segment[]): DecodedImage {
  const within = (page: DecodedImage): Segment[] =>
    segments.map(({ text, box }) => ({ text: text.trim(), box: page.fromSource(box) }));
  let page = decoded;
  const stated = statedTurns(segments.map((segment) => placeOn(decoded, segment)));
  const sideways = isSideways(within(page));
  page = turn(page, stated ?? (sideways ? 1 : 0));
  const slant = findRectification(within(page).map(phraseOf), true);
  if (slant) page = warp(page, slant.map);
  if (stated !== undefined) return page;
  const { upright, inverted } = vote(page.image, within(page));
  const upsideDown = sideways ? inverted > upright : inverted >= 2 * upright + 3;
  return upsideDown ? turn(page, 2) : page;
}

function phraseOf({ box }: Segment): SpottedPhrase {
  const y = (box[1] + box[3]) / 2;
  return { box, start: [box[0], y], end: [box[2], y], height: box[3] - box[1] };
}

/** Vertical headers are common, so nearly all of the longer texts must stand on end. */
function isSideways(segments: readonly Segment[]): boolean {
  let [standing, lying] = [0, 0];
  for (const { text, box } of segments) {
    const shape = (box[2] - box[0]) / (box[3] - box[1]);
    if (text.length >= 3 && shape < 0.7) standing++;
    if (text.length >= 2 && shape > (text.length < 4 ? 1.45 : 1.1)) lying++;
  }
  return standing > 3 * lying + 1 && !singlesStand(segments);
}

/** A grid of single digits or marks under vertical headers is upright if those are taller than wide. */
function singlesStand(segments: readonly Segment[]): boolean {
  const singles = segments.filter(({ text }) => text.length === 1);
  return singles.filter(({ box }) => box[3] - box[1] > box[2] - box[0]).length > segments.length / 2;
}

/** Counts the words whose ink has the outline that their text should give, and those that have it upside down. */
function vote(image: GrayImage, segments: readonly Segment[]): { upright: number; inverted: number } {
  const telling = segments
    .filter(({ text }) => text.length >= 3 && /[a-z.,]/.test(text))
    .sort(compareSegments);
  const step = Math.max(1, telling.length / SAMPLE);
  let [upright, inverted] = [0, 0];
  for (let at = 0; at < telling.length && upright < inverted + 3; at += step) {
    const { text, box } = telling[Math.floor(at)];
    const ink = inkColumns(cropImage(image, box).image);
    const upsideDown = ink.map(([x0, y0, x1, y1]): Box => [-x1, -y1, -x0, -y0]);
    const [asIs, turned] = [misfit(ink, text), misfit(upsideDown, text)];
    if (asIs < 0.7 * turned) upright++;
    if (turned < 0.7 * asIs) inverted++;
  }
  return { upright, inverted };
}

/** The box round the ink of each column of pixels. Ink is what lies far from the median, whether dark or light. */
function inkColumns(word: GrayImage): Box[] {
  const { width, height, data } = word;
  const [darkest, paper, lightest] = [0.001, 0.5, 0.999].map(brightness(word));
  const least = Math.max(LEAST_CONTRAST, lightest - darkest) / 2;
  const rows = [...Array(height).keys()];
  return [...Array(width).keys()].flatMap((x): Box[] => {
    const isInk = (y: number): boolean => Math.abs(data[y * width + x] - paper) > least;
    const top = rows.findIndex(isInk);
    return top < 0 ? [] : [[x, top, x + 1, rows.findLastIndex(isInk) + 1]];
  });
}

/** How far the top and bottom of the ink are from where each character should reach, in heights of the word. */
function misfit(ink: readonly Box[], text: string): number {
  const [x0, y0, x1, y1] = enclose(ink) ?? [0, 0, 1, 1];
  const chars = [...text];
  const widths = chars.map((char) => (NARROW.test(char) ? 0.55 : /[mwMW%]/.test(char) ? 1.5 : 1));
  const unit = (x1 - x0) / widths.reduce((sum, share) => sum + share, 0);
  const baseline = /[gjpqy()]/.test(text) ? 0.78 : 1;
  let [left, error] = [x0, 0.1];
  chars.forEach((char, index) => {
    const width = widths[index] * unit;
    const middle = enclose(ink.filter((box) => box[2] > left + 0.25 * width && box[0] < left + 0.75 * width));
    left += width;
    if (!middle) return;
    for (const [side, reach] of reachOf(char, baseline)?.entries() ?? [])
      error += 4 * ((middle[2 * side + 1] - y0) / (y1 - y0) - reach) ** 2;
  });
  return error;
}

function reachOf(char: string, baseline: number): [top: number, bottom: number] | undefined {
  if (TALL.test(char)) return [0, baseline];
  if (SHORT.test(char)) return [0.28 * baseline, baseline];
  if (HANGING.test(char)) return [0.28 * baseline, 1];
  return LOW.test(char) ? [0.8 * baseline, baseline] : undefined;
}
