import { type Box, enclose, holdsCentre, padBox, type Segment } from '@legr/table/internal';
import type { OcrEngine } from '../types';
import { straightenByInk } from './straighten-ink';
import { straightenByPhrases } from './straighten-phrases';
import { crop, turn } from './transform';
import type { DecodedImage } from './types';

/** Text that reads with this mean confidence is not upside down. */
const SURE = 0.8;
/** Words that are read again upside down where the first reading is doubtful. */
const PROBE_WORDS = 25;
const WORD_LENGTH = 6;
/** What a word in an unknown script counts for: more than the rubbish that it reads as upside down. */
const UNKNOWN_SCRIPT = 0.65;

/** Makes a page dark on light, level and upright, and reads it. */
export async function readUpright(
  decoded: DecodedImage,
  ocr: OcrEngine,
): Promise<{ page: DecodedImage; segments: Segment[] }> {
  const { page, phrases, sideways, hasText } = ocr.spot
    ? await straightenByPhrases(decoded, ocr.spot.bind(ocr))
    : straightenByInk(decoded);
  const segments = await ocr.read(page.image, phrases);
  const illegible = segments.length === 0 && hasText;
  if (!illegible && !(await readsBetterInverted(page, segments, ocr, sideways))) return { page, segments };
  const inverted = turn(page, 2);
  const again = await ocr.read(inverted.image);
  return again.length > 0 ? { page: inverted, segments: again } : { page, segments };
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

/** By character, so that stray marks count for little. A long word, such as a line of Chinese, counts as several. */
function meanConfidence(segments: readonly Segment[]): number {
  const length = segments.reduce((sum, { text }) => sum + text.length, 0);
  const sure = ({ text, confidence = 0 }: Segment): number =>
    text.length *
    (text.includes('\uFFFD') ? UNKNOWN_SCRIPT : confidence ** Math.min(1, WORD_LENGTH / text.length));
  return segments.reduce((sum, segment) => sum + sure(segment), 0) / (length || 1);
}
