import { type Box, enclose, holdsCentre, padBox, type Segment } from '@legr/table/internal';
import type { OcrEngine } from '../types';
import { brightness, darkOnLight } from './pixels';
import { straightenGiven } from './straighten-given';
import { straightenByPhrases } from './straighten-phrases';
import { crop, turn } from './transform';
import type { DecodedImage } from './types';

/** Text that reads with this mean confidence is not upside down. */
const SURE = 0.8;
/** With less, an engine that cannot spot may have been given the page on its side. */
const LEGIBLE = 0.6;
/** By how much a turned page must read better. */
const MARGIN = 0.1;
/** Ink differs from its paper by this many grey levels. */
const FAINTEST_INK = 48;
/** Words that are read again upside down where the first reading is doubtful. */
const PROBE_WORDS = 25;
const WORD_LENGTH = 6;
/** What a word in an unknown script counts for: more than the rubbish that it reads as upside down. */
const UNKNOWN_SCRIPT = 0.65;

interface Reading {
  page: DecodedImage;
  segments: Segment[];
}

/** Makes a page dark on light, level and upright, and reads it. */
export async function readUpright(decoded: DecodedImage, ocr: OcrEngine): Promise<Reading> {
  if (!ocr.spot) return readUnspotted({ ...decoded, image: darkOnLight(decoded.image) }, ocr);
  const { page, phrases, sideways, hasText } = await straightenByPhrases(decoded, ocr.spot.bind(ocr));
  const first = { page, segments: await ocr.read(page.image, phrases) };
  const illegible = first.segments.length === 0 && hasText;
  if (!illegible && !(await readsBetterInverted(first, ocr, sideways))) return first;
  const again = await read(turn(page, 2), ocr);
  // The probe is too small to have the last word.
  return meanConfidence(again.segments) > meanConfidence(first.segments) ? again : first;
}

const read = async (page: DecodedImage, ocr: OcrEngine): Promise<Reading> => ({
  page,
  segments: await ocr.read(page.image),
});

/** Turns the page until the engine can read it. Its words then straighten the page as given ones would. */
async function readUnspotted(decoded: DecodedImage, ocr: OcrEngine): Promise<Reading> {
  let best = await read(decoded, ocr);
  const level = brightness(decoded.image);
  for (const turns of level(0.5) - level(0.0001) < FAINTEST_INK ? [] : ([2, 1, 3] as const)) {
    if (meanConfidence(best.segments) >= LEGIBLE) break;
    const other = await read(turn(decoded, turns), ocr);
    if (meanConfidence(other.segments) > meanConfidence(best.segments) + MARGIN) best = other;
  }
  const words = best.segments.map(({ text, box }) => ({ text, box: best.page.toSource(box) }));
  const page = straightenGiven(best.page, words);
  return page === best.page ? best : read(page, ocr);
}

/** An upright page gets the benefit of the doubt; a page that lay on its side has even odds. */
async function readsBetterInverted(
  { page, segments }: Reading,
  ocr: OcrEngine,
  evenOdds: boolean,
): Promise<boolean> {
  const words = segments.filter(({ text }) => text.length >= 2);
  if (words.length === 0 || meanConfidence(words) >= SURE) return false;
  const start = Math.max(0, (words.length - PROBE_WORDS) >> 1);
  const byRow = words.toSorted((a, b) => a.box[1] - b.box[1]).slice(start, start + PROBE_WORDS);
  const band = padBox(enclose(byRow.map(({ box }) => box)) as Box, 3);
  const probe = await ocr.read(turn(crop(page, band), 2).image);
  const asIs = meanConfidence(segments.filter(({ box }) => holdsCentre(band, box)));
  return meanConfidence(probe) > asIs + (evenOdds ? 0 : MARGIN);
}

/** By character, so that stray marks count for little. A long word, such as a line of Chinese, counts as several. */
function meanConfidence(segments: readonly Segment[]): number {
  const length = segments.reduce((sum, { text }) => sum + text.length, 0);
  const sure = ({ text, confidence = 1 }: Segment): number =>
    text.length *
    (text.includes('\uFFFD') ? UNKNOWN_SCRIPT : confidence ** Math.min(1, WORD_LENGTH / text.length));
  return segments.reduce((sum, segment) => sum + sure(segment), 0) / (length || 1);
}
