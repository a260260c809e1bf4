import { type Box, enclose, holdsCentre, padBox, type Segment } from '@legr/table';
import type { OcrEngine } from '../types';
import { indexBoxes } from './box-index';
import { type Component, heightOf, widthOf } from './components';
import { survey } from './glyphs';
import { skewOfInk } from './skew';
import { crop, level, turn, turnImage } from './transform';
import type { DecodedImage } from './types';

/** Text that reads with this mean confidence is not upside down. */
const SURE = 0.85;
/** Words that are read again upside down where the first reading is doubtful. */
const PROBE_WORDS = 25;

/** Makes a page upright and level, judged by its pixels, and reads it. */
export async function straightenAndRead(
  decoded: DecodedImage,
  ocr: OcrEngine,
): Promise<{ page: DecodedImage; segments: Segment[] }> {
  const { ink, glyphs, textHeight } = survey(decoded.image);
  const turns = isSideways(glyphs, textHeight) ? 1 : 0;
  // A few letters show no reliable slope.
  const page = level(turn(decoded, turns), glyphs.length >= 8 ? skewOfInk(turnImage(ink, turns)) : 0);
  const segments = await ocr.read(page.image);
  const illegible = segments.length === 0 && glyphs.length >= 8;
  if (!illegible && !(await readsBetterInverted(page, segments, ocr, turns === 1))) return { page, segments };
  const inverted = turn(page, 2);
  const again = await ocr.read(inverted.image);
  return again.length > 0 ? { page: inverted, segments: again } : { page, segments };
}

/** The letters of a word are nearer to each other than to the next line, whichever way the page lies. */
function isSideways(glyphs: readonly Component[], textHeight: number): boolean {
  const near = indexBoxes(glyphs, 4 * textHeight);
  let [across, down] = [0, 0];
  const step = Math.ceil(glyphs.length / 2000);
  for (let i = 0; i < glyphs.length; i += step) {
    const glyph = glyphs[i];
    const size = Math.max(widthOf(glyph), heightOf(glyph));
    if (size > 8 * textHeight) continue;
    const gaps = near(padBox(glyph.box, 0.4 * Math.min(size, 2 * textHeight) + 1))
      .filter((other) => other !== glyph)
      .map((other) => [gap(glyph.box, other.box, 0), gap(glyph.box, other.box, 1)])
      .sort((a, b) => Math.max(...a) - Math.max(...b));
    // Without a neighbour, its own shape tells: letters that touch are long, a single one is taller than wide.
    const lying = widthOf(glyph) > heightOf(glyph);
    const long = size > 2 * Math.min(widthOf(glyph), heightOf(glyph));
    const [vote, weight] = gaps.length > 0 ? [gaps[0][0] > gaps[0][1], 1] : [lying === long, long ? 0.3 : 1];
    if (vote) across += weight;
    else down += weight;
  }
  return down > 2 * across + 3;
}

function gap(a: Box, b: Box, axis: 0 | 1): number {
  return Math.max(a[axis], b[axis]) - Math.min(a[axis + 2], b[axis + 2]);
}

/** An upright page gets the benefit of the doubt; a page that lay on its side has even odds. */
async function readsBetterInverted(
  page: DecodedImage,
  segments: readonly Segment[],
  ocr: OcrEngine,
  evenOdds: boolean,
): Promise<boolean> {
  const words = segments.filter(({ text, confidence }) => text.length >= 2 && confidence !== undefined);
  if (words.length === 0 || meanConfidence(words) >= SURE) return false;
  const start = Math.max(0, (words.length - PROBE_WORDS) >> 1);
  const byRow = words.toSorted((a, b) => a.box[1] - b.box[1]).slice(start, start + PROBE_WORDS);
  const band = padBox(enclose(byRow.map(({ box }) => box)) as Box, 3);
  const probe = await ocr.read(turn(crop(page, band), 2).image);
  const asIs = meanConfidence(segments.filter(({ box }) => holdsCentre(band, box)));
  return meanConfidence(probe) > asIs + (evenOdds ? 0 : 0.1);
}

/** By character, so that stray marks count for little. */
function meanConfidence(segments: readonly Segment[]): number {
  const length = segments.reduce((sum, { text }) => sum + text.length, 0);
  return (
    segments.reduce((sum, { text, confidence = 0 }) => sum + text.length * confidence, 0) / (length || 1)
  );
}
