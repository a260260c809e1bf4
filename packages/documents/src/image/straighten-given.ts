import { type Box, compareSegments, cropImage, type GrayImage, type Segment } from '@legr/table/internal';
import { placeOn, statedTurns } from './given-direction';
import { findRectification } from './perspective';
import { turn, turnImage } from './transform';
import { warp } from './warp';
import type { DecodedImage, SpottedPhrase } from './types';

const TALL = /[\p{Lu}\dbdfhiklt]/u;
const SHORT = /[acemnorsuvwxz]/;
const HANGING = /[gpqy]/;
const LOW = /[.,]/;
const NARROW = /[.,:;'iljtfrI()\s]/;
/** Words whose shapes are compared with their text, at most. */
const SAMPLE = 24;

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
    const ink = inkMask(image, box);
    if (!ink) continue;
    const [asIs, turned] = [misfit(ink, text), misfit(turnImage(ink, 2), text)];
    if (asIs < 0.7 * turned) upright++;
    if (turned < 0.7 * asIs) inverted++;
  }
  return { upright, inverted };
}

/** The ink under a box as ones and zeros, cut to its extent. Ink is whichever of light and dark is rarer. */
function inkMask(image: GrayImage, box: Box): GrayImage | undefined {
  const part = cropImage(image, box).image;
  const { width, height, data } = part;
  let [low, high, sum] = [255, 0, 0];
  for (let i = 0; i < data.length; i++) {
    low = Math.min(low, data[i]);
    high = Math.max(high, data[i]);
    sum += data[i];
  }
  if (high - low < 40) return undefined;
  const middle = (low + high) / 2;
  const dark = sum / data.length > 0.6 * low + 0.4 * high;
  let [x0, y0, x1, y1] = [width, height, 0, 0];
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      data[i] = Number(data[i] < middle === dark);
      if (data[i] === 0) continue;
      x0 = Math.min(x0, x);
      x1 = Math.max(x1, x + 1);
      y0 = Math.min(y0, y);
      y1 = y + 1;
    }
  }
  return cropImage(part, [x0, y0, x1, y1]).image;
}

/** How far the top and bottom of the ink are from where each character should reach, in heights of the word. */
function misfit({ width, height, data }: GrayImage, text: string): number {
  const chars = [...text];
  const widths = chars.map((char) => (NARROW.test(char) ? 0.55 : /[mwMW%]/.test(char) ? 1.5 : 1));
  const unit = width / widths.reduce((sum, share) => sum + share, 0);
  const baseline = /[gjpqy()]/.test(text) ? 0.78 : 1;
  let [left, error] = [0, 0.1];
  chars.forEach((char, index) => {
    const [from, to] = [left + 0.25 * widths[index] * unit, left + 0.75 * widths[index] * unit];
    left += widths[index] * unit;
    const expected = reachOf(char, baseline);
    if (!expected) return;
    let [top, bottom] = [height, 0];
    for (let y = 0; y < height; y++) {
      for (let x = Math.floor(from); x < to; x++) {
        if (data[y * width + x] === 0) continue;
        top = Math.min(top, y);
        bottom = y + 1;
      }
    }
    if (bottom > 0) error += (top / height - expected[0]) ** 2 * 4 + (bottom / height - expected[1]) ** 2 * 4;
  });
  return error;
}

function reachOf(char: string, baseline: number): [top: number, bottom: number] | undefined {
  if (TALL.test(char)) return [0, baseline];
  if (SHORT.test(char)) return [0.28 * baseline, baseline];
  if (HANGING.test(char)) return [0.28 * baseline, 1];
  return LOW.test(char) ? [0.8 * baseline, baseline] : undefined;
}
