// Some fonts map their glyphs to wrong but plausible characters, as after printing to PostScript and back.
import { groupBy, quantile } from '@legr/table/internal';
import type { OcrEngine } from '../../types';
import { rotation, transformBox } from '../matrix';
import type { Font, LoadedPage } from '../pdfium/loaded-page';
import type { Drawn } from '../pdfium/objects';
import type { Letter } from './letter';
import { UNKNOWN } from './spelling';
import type { TextLayer } from './text-layer';
import { align, readWords, type Unmapped } from './unmapped';
import type { Word } from './words';

/** Characters that are tall, that stand on the baseline, and that are small, in nearly every typeface. */
const [TALL, STANDING, SMALL] = [/[A-Z#$%&?!()]/, /[A-IK-PR-Zaceimnorsuvw]/, /[.,'"-]/];
/** As shares of the font's tallest glyphs: the least that is tall, that hangs, and that is not small. */
const [LEAST_TALL, LEAST_DROP, LEAST_SIZE] = [0.8, 0.2, 0.58];
/** PDFium takes the glyphs of TeX's bitmap fonts for dingbats, which have the same names. */
const DINGBAT = /[\u2701-\u27be]/;
/** A font is doubted if this many of its glyphs, and this share, contradict their characters. */
const [LEAST_ODD, ODD_SHARE] = [3, 0.2];
/** Latin-1's capitals, accents and some of its signs stand inside a word of small letters only by mistake. */
const STRAY = /(?<=\p{L})[¡-¨ª-¬¯¸-ÖØ-Þ‰](?=\p{Ll})/u;
const LEAST_LETTERS = 3;
/** OCR overrules a map only with words that it is this sure of. */
const SURE = 0.9;
/** This many words of a doubted font are read. */
const SAMPLE = 25;

/** Whether many of a font's glyphs are too short, too large or too deep for their characters. */
function isDoubtful(glyphs: readonly Letter[]): boolean {
  const shapes = glyphs.map(({ text, ink, baseline, style }) => {
    const [, top, , foot] = transformBox(rotation(-style.angle), ink);
    return { text, rise: (baseline - top) / style.size, drop: (foot - baseline) / style.size };
  });
  const tallest = quantile(
    shapes.map(({ rise }) => rise),
    0.9,
  );
  const odd = shapes.filter(
    ({ text, rise, drop }) =>
      DINGBAT.test(text) ||
      (TALL.test(text) && rise < LEAST_TALL * tallest) ||
      (STANDING.test(text) && drop > LEAST_DROP * tallest) ||
      (SMALL.test(text) && rise + drop > LEAST_SIZE * tallest),
  );
  return odd.length >= Math.max(LEAST_ODD, ODD_SHARE * shapes.length);
}

/** Tells the glyphs of the fonts that are doubted as a whole, and the strays in others. */
function findDoubted(words: readonly Word[], { has }: Unmapped): (letter: Letter) => boolean {
  const glyphs = new Map<Font, Map<string, Letter>>();
  const strays = new Map<Font, Set<string>>();
  for (const { letters, text } of words) {
    if (letters.length < LEAST_LETTERS) continue;
    const stray = STRAY.exec(text)?.[0];
    for (const letter of letters) {
      const { font } = letter.style;
      if (!font.isEmbedded || has(letter)) continue;
      if (letter.text === stray) strays.set(font, (strays.get(font) ?? new Set<string>()).add(stray));
      let own = glyphs.get(font);
      if (!own) glyphs.set(font, (own = new Map<string, Letter>()));
      if (!own.has(letter.text) && (letter.text <= '~' || (font.isType3 && DINGBAT.test(letter.text))))
        own.set(letter.text, letter);
    }
  }
  const fonts = new Set([...glyphs].filter(([, own]) => isDoubtful([...own.values()])).map(([font]) => font));
  return (letter) => {
    const { font } = letter.style;
    return (fonts.has(font) && !has(letter)) || (strays.get(font)?.has(letter.text) ?? false);
  };
}

/** Adds to `unmapped` the glyphs whose characters are in doubt, if OCR clearly reads a sample of them otherwise. */
export async function withFalseMaps(
  page: LoadedPage,
  { words, unmapped, angle }: TextLayer,
  all: readonly Drawn[],
  ocr: OcrEngine,
): Promise<Unmapped> {
  const isDoubted = findDoubted(words, unmapped);
  const doubted = words.filter(({ letters }) => letters.some(isDoubted));
  if (doubted.length === 0) return unmapped;
  const sample = [...groupBy(doubted, ({ style }) => style.font).values()].flatMap((own) =>
    own.slice(0, SAMPLE),
  );
  const readings = await readWords(page, sample, all, angle, ocr);
  const pairs = readings.flatMap(({ text, confidence = 1 }, at) =>
    confidence >= SURE && !text.includes(UNKNOWN) ? align(sample[at], text, isDoubted) : [],
  );
  const fonts = new Set<Font>();
  for (const [font, own] of groupBy(pairs, ([{ style }]) => style.font)) {
    const misspelled = own.filter(([{ text }, read]) => text.toLowerCase() !== read.toLowerCase());
    if (2 * misspelled.length > own.length) fonts.add(font);
  }
  const isFalse = (letter: Letter): boolean => fonts.has(letter.style.font) && isDoubted(letter);
  return {
    words: [...new Set([...unmapped.words, ...doubted.filter(({ letters }) => letters.some(isFalse))])],
    icons: unmapped.icons.filter(({ letters }) => !letters.some(isFalse)),
    has: (letter) => unmapped.has(letter) || isFalse(letter),
  };
}
