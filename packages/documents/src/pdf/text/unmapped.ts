import { boxArea, boxAround, holdsCentre, indexBoxes, median, padBox } from '@legr/table/internal';
import type { GrayImage, Segment } from '@legr/table';
import type { OcrEngine, SpottedPhrase } from '../../types';
import { viewOf, type MappedView } from '../view';
import type { Letter } from './letter';
import { toLines } from './lines';
import { rotation, transformBox } from '../matrix';
import { eachAlone, type Drawn } from '../pdfium/objects';
import { render } from '../pdfium/render';
import { signIn } from '../drawing/signs';
import { UNKNOWN } from './spelling';
import type { Line, Word } from './words';
import type { LoadedPage, Font } from '../pdfium/loaded-page';

/** The glyphs whose characters the PDF does not give, with the words that hold them. */
export interface Unmapped {
  words: Word[];
  /** In fonts whose odd glyphs all stand alone. */
  icons: Word[];
  has(letter: Letter): boolean;
}

/** The number of the space among the glyphs of a TrueType font. */
const SPACE_GLYPH = '\u0003';
/** The words are drawn with this many pixels to the em. */
const EM_PIXELS = 28;

/** A Type 3 font seldom has a map, but its codes are mostly ASCII. */
const lacksCharacter = ({ text, unmapped, style }: Letter): boolean =>
  (unmapped && !style.font.isType3) || (text.charCodeAt(0) >= 0xd800 && /[\p{Co}\ufffd]/u.test(text));

/**
 * Whether all of a font's codes mean nothing, although some pass for letters. Such codes mostly count glyphs, so they
 * give control characters for digits and spaces. A font of a few symbols is no text font.
 */
function isGarbled(glyphs: Map<string, Letter>): boolean {
  if (glyphs.get(SPACE_GLYPH)?.text === '') return true;
  const odd = [...glyphs.values()].filter(({ text }) => /[\p{Co}\ufffd]/u.test(text)).length;
  return glyphs.size >= 6 && odd >= 3 && odd >= 0.12 * glyphs.size;
}

export function findUnmapped(letters: readonly Letter[], words: readonly Word[]): Unmapped {
  const fonts = new Map<Font, Map<string, Letter>>();
  for (const letter of letters) {
    if (lacksCharacter(letter) || letter.unicode === SPACE_GLYPH) fonts.set(letter.style.font, new Map());
  }
  if (fonts.size === 0) return { words: [], icons: [], has: () => false };
  for (const letter of letters) fonts.get(letter.style.font)?.set(letter.unicode, letter);
  const garbled = new Set([...fonts].filter(([, glyphs]) => isGarbled(glyphs)).map(([font]) => font));
  const has = (letter: Letter): boolean => garbled.has(letter.style.font) || lacksCharacter(letter);
  const odd = words.filter(({ letters: own, style }) => !style.invisible && own.some(has));
  const spelling = new Set<Font>();
  for (const { letters: own } of odd) {
    if (own.length > 1) for (const letter of own.filter(has)) spelling.add(letter.style.font);
  }
  const spells = (word: Word): boolean => word.letters.some(({ style }) => spelling.has(style.font));
  return { words: odd.filter(spells), icons: odd.filter((word) => !spells(word)), has };
}

/** Draws only the words' own text, black on white, so that no rule or fill gets in the way. */
function drawAlone(
  page: LoadedPage,
  words: readonly Word[],
  all: readonly Drawn[],
  view: MappedView,
): GrayImage {
  const { api } = page.pdfium;
  const own = new Set(words.flatMap(({ letters }) => letters.map(({ style }) => style.object)));
  const light = [...own].filter(({ colour }) => colour.rgb !== 0);
  for (const { handle } of light) api.FPDFPageObj_SetFillColor(handle, 0, 0, 0, 255);
  const [image] = eachAlone(page, all, [[...own]], () => render(page, view));
  for (const { handle, colour } of light) {
    const { rgb, alpha } = colour;
    api.FPDFPageObj_SetFillColor(handle, rgb >> 16, (rgb >> 8) & 255, rgb & 255, 255 * alpha);
  }
  return image;
}

function phraseOf(line: Line, view: MappedView, scale: number): SpottedPhrase {
  const [{ start, baseline, style }, { end }] = [line[0], line[line.length - 1]];
  const y = baseline - 0.26 * style.size;
  const [x0, y0, x1, y1] = view.fromSource(transformBox(rotation(style.angle), [start, y, end, y]));
  const box = view.fromSource(boxAround(line));
  return { box, start: [x0, y0], end: [x1, y1], height: 0.95 * style.size * scale };
}

/** What OCR reads at the place of each word. */
export async function readWords(
  page: LoadedPage,
  words: readonly Word[],
  all: readonly Drawn[],
  angle: number,
  ocr: OcrEngine,
): Promise<Segment[]> {
  const size = median(words.map(({ style }) => style.size));
  const area = padBox(boxAround(words), 2 * size);
  const view = viewOf(area, angle, (72 * EM_PIXELS) / size);
  const phrases = toLines(words).map((line) =>
    phraseOf(line, view, Math.hypot(view.matrix[0], view.matrix[1])),
  );
  const read = await ocr.read(drawAlone(page, words, all, view), ocr.spot && phrases);
  const near = indexBoxes(
    read.map((word, order) => ({ ...word, order, box: view.toSource(word.box) })),
    48,
  );
  return words.map(({ box }) => {
    const parts = near(box).filter((part) => holdsCentre(box, part.box));
    parts.sort((a, b) => a.order - b.order);
    const confidence = Math.min(...parts.map((part) => part.confidence ?? 1), Math.sign(parts.length));
    return { text: parts.map(({ text }) => text).join(''), box, confidence };
  });
}

/** Pairs a word's odd glyphs with the characters read, where it is clear which is which. */
export function align({ letters }: Word, reading: string, has: Unmapped['has']): [Letter, string][] {
  const characters = [...reading];
  const odd = letters.filter(has);
  if (odd.length === 1 && letters.length > 1) {
    // One glyph among known ones may be a ligature.
    const at = letters.indexOf(odd[0]);
    const [before, after] = [letters.slice(0, at), letters.slice(at + 1)].map((part) =>
      part.map(({ text }) => text).join(''),
    );
    const middle = reading.slice(before.length, reading.length - after.length);
    if (middle && reading === before + middle + after) return [[odd[0], middle]];
  }
  if (characters.length !== letters.length) return [];
  return letters.flatMap((letter, at): [Letter, string][] => (has(letter) ? [[letter, characters[at]]] : []));
}

/** Each glyph's most frequent reading. Glyphs that have no code at all cannot be told apart, and keep their own. */
function elect(pairs: readonly [Letter, string][]): (letter: Letter) => string | undefined {
  const votes = new Map<Font, Map<string, Map<string, number>>>();
  for (const [{ style, unicode }, text] of pairs) {
    const glyphs = votes.get(style.font) ?? new Map<string, Map<string, number>>();
    const counts = glyphs.get(unicode) ?? new Map<string, number>();
    votes.set(style.font, glyphs.set(unicode, counts.set(text, (counts.get(text) ?? 0) + 1)));
  }
  const own = new Map(pairs);
  return (letter) => {
    const { style, unicode, text } = letter;
    if (unicode === UNKNOWN || unicode === '\0') return own.get(letter);
    const counts = votes.get(style.font)?.get(unicode);
    // A code that was once read as itself is right as it is.
    if (!counts || counts.has(text)) return counts && text;
    return [...counts].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
  };
}

/** Names the ticks and crosses by their shape. Returns the rest, less those in private use, which OCR cannot read. */
function nameIcons(page: LoadedPage, icons: readonly Word[], angle: number): Word[] {
  const signs = new Map<string, string | undefined>();
  return icons.filter((word) => {
    const [{ style, unicode, ink }] = word.letters;
    const key = `${style.font.name} ${unicode}`;
    if (!signs.has(key)) signs.set(key, boxArea(ink) > 0 ? signIn(page, ink, angle) : undefined);
    word.text = signs.get(key) ?? word.text;
    return !signs.get(key) && !/\p{Co}/u.test(word.text);
  });
}

/**
 * Gives the words their text by OCR, and keeps their exact boxes. A glyph is the same wherever it stands, so the
 * readings of all words vote on each, which mends single misreadings and fills in words that OCR missed.
 */
export async function readUnmapped(
  page: LoadedPage,
  unmapped: Unmapped,
  all: readonly Drawn[],
  angle: number,
  ocr: OcrEngine | undefined,
): Promise<void> {
  const { has } = unmapped;
  const words = [...unmapped.words, ...nameIcons(page, unmapped.icons, angle)];
  if (words.length === 0) return;
  const readings = ocr ? await readWords(page, words, all, angle, ocr) : [];
  const spell = elect(readings.flatMap(({ text }, at) => align(words[at], text, has)));
  words.forEach((word, at) => {
    const spelled = word.letters
      .map((letter) => (has(letter) ? (spell(letter) ?? UNKNOWN) : letter.text))
      .join('');
    const reading = readings.at(at);
    word.text =
      spelled.includes(UNKNOWN) && reading?.text && word.letters.every(has) ? reading.text : spelled;
    word.confidence = reading?.confidence ?? 0;
  });
}
