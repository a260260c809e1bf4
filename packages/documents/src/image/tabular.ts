import { enclose, readingLines, type Box, type GrayImage } from '@legr/table';
import { heightOf } from './components';
import { survey } from './glyphs';
import { brightness, darkOnLight } from './pixels';

/** A row of a table has this many letters, which a chart's tick label has not. */
const ROW_LETTERS = 6;
/** The share of the text's height, from its first letter to its last, that such rows fill. */
const LEAST_FILL = 0.2;
const QUANTILES = 20;

/** Whether a picture may hold a table: lines of text on a plain ground. This costs far less than OCR. */
export function looksTabular(picture: GrayImage): boolean {
  if (!hasPlainGround(picture)) return false;
  const { glyphs, textHeight } = survey(darkOnLight(picture));
  const letters = glyphs
    .filter((glyph) => heightOf(glyph) > 0.5 * textHeight && heightOf(glyph) < 2 * textHeight)
    .map(({ box }) => ({ text: '', box }));
  const rows = readingLines(letters).filter((line) => line.length >= ROW_LETTERS);
  if (rows.length < 2) return false;
  const [, top, , bottom] = enclose(letters.map(({ box }) => box)) as Box;
  return rows.length * textHeight >= LEAST_FILL * (bottom - top);
}

/** A photograph spreads over many greys. Half of a table's pixels have the few of its paper and shading. */
function hasPlainGround(image: GrayImage): boolean {
  const level = brightness(image);
  let narrow = 0;
  for (let i = 0; i < QUANTILES; i++) if (level((i + 1) / QUANTILES) - level(i / QUANTILES) <= 2) narrow++;
  return narrow >= QUANTILES / 2;
}
