import { type GrayImage, mapBox, type Segment } from '@legr/table';
import { type Component, findComponents, heightOf } from '../image/components';
import { blankImage, invert } from '../image/pixels';
import { turnBox, turnImage, type Turns } from '../image/transform';
import { mendByColumn } from './columns';
import { boxAround } from './grouping';
import { drawMarks } from './line-image';
import { findMarks, type Marks } from './marks';
import { findPhrases, type Phrase, phraseOf, type Word } from './phrases';
import { confidenceOf, readPhrase, type Reading } from './read-phrase';
import { keepStrays } from './strays';
import type { LineReader } from './tesseract';
import { findVerticalLines } from './vertical';

/** Stands for ink that looks like text and cannot be read, so that its cell is not taken for empty. */
const UNREADABLE = '\uFFFD';
/** If none of this many phrases, from all over the image, is legible, the image is a picture or noise. */
const TRIAL_PHRASES = 30;

/**
 * Reads an image's words. The layout comes from the ink, and `readLine` sees only one phrase at a time:
 * page layout analysis is made for prose, and drops or merges the short and scattered entries of a table.
 */
export async function readWords(image: GrayImage, readLine: LineReader): Promise<Segment[]> {
  const page = findMarks(image);
  if (!page) return [];
  const reading = { ...page, readLine };
  const vertical = await readVerticalLines(page, reading);
  const taken = new Set(vertical.flatMap(({ marks }) => marks));
  const { phrases, strays } = findPhrases({ ...page, marks: page.marks.filter((mark) => !taken.has(mark)) });
  const whole = (phrase: Phrase): boolean => !isCutOff(phrase, page, 0.6);
  const level = await readPhrases(phrases.filter(whole), reading);
  const words = [
    ...level.filter((word) => word.confidence >= 0.5 || !isCutOff(word, page, 0.85)),
    ...vertical,
  ];
  if (!words.some(isLegible)) return [];
  for (const stray of keepStrays(strays.filter(whole), words, page.textHeight)) {
    words.push(...(await readPhrase(stray, reading)));
  }
  return mendByColumn(words, page.textHeight, page.sharp)
    .sort((a, b) => a.box[3] - b.box[3] || a.box[0] - b.box[0])
    .map(({ text, box, confidence }) => ({
      text: text || UNREADABLE,
      box: mapBox(box, 1 / page.scale),
      confidence,
    }));
}

async function readPhrases(phrases: readonly Phrase[], reading: Reading): Promise<Word[]> {
  const step = Math.ceil(phrases.length / TRIAL_PHRASES);
  const words: Word[] = [];
  for (let first = 0; first < step && (first === 0 || words.some(isLegible)); first++) {
    for (let i = first; i < phrases.length; i += step) words.push(...(await readPhrase(phrases[i], reading)));
  }
  return words;
}

function isLegible({ text, confidence }: Word): boolean {
  return confidence >= 0.7 && /[\p{L}\p{N}]{2}|\d/u.test(text);
}

/** The feet or heads of a line that a crop cut through: at the edge, and lower than `share` of the text. */
function isCutOff(phrase: Phrase, { ink, textHeight }: Marks, share: number): boolean {
  return (phrase.box[1] === 0 || phrase.box[3] === ink.height) && heightOf(phrase) < share * textHeight;
}

/** The words of those lines on end that read well one way or the other. */
async function readVerticalLines(page: Marks, reading: Reading): Promise<Word[]> {
  const words: Word[] = [];
  for (const marks of findVerticalLines(page)) {
    let best = await readTurned(marks, 1, reading);
    if (confidenceOf(best) < 0.85) {
      const other = await readTurned(marks, 3, reading);
      if (confidenceOf(other) > confidenceOf(best)) best = other;
    }
    const letters = best.flatMap(({ text }) => text.match(/[\p{L}\p{N}]/gu) ?? []);
    // A column of equal digits can read as a row of equal letters.
    if (confidenceOf(best) >= 0.6 && new Set(letters).size >= 2) words.push(...best);
  }
  return words;
}

async function readTurned(marks: Component[], turns: Turns, reading: Reading): Promise<Word[]> {
  const margin = 2;
  const [left, top] = boxAround(marks).map((edge) => edge - margin);
  const ink = turnImage(invert(drawMarks(marks, reading, margin, margin)), turns);
  const turned = findComponents(ink, 100);
  const words = await readPhrase(phraseOf(turned), {
    ...reading,
    ink,
    claimed: blankImage(ink.width, ink.height),
  });
  return words.map((word) => ({
    ...word,
    marks,
    box: mapBox(turnBox(word.box, (4 - turns) as Turns, ink), 1, left, top),
  }));
}
