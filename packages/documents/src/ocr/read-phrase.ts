import { heightOf } from '../image/components';
import { drawMarks, type Sheet } from './line-image';
import { mendNumber } from './numbers';
import { type Phrase, phraseOf, sizeOf, type Word } from './phrases';
import { mendPlusMinus } from './plus-minus';
import { raisedTail } from './raised';
import { readShape } from './shapes';
import { divide, splitAtWideGaps } from './spaces';
import type { LineReader } from './tesseract';

/** A phrase with a word below this confidence is read a second way. */
const DOUBTFUL = 0.8;
/** Margins in text heights. A raw line with room on its left gains a phantom quote mark or 1. */
const FRAMES = {
  raw: { side: 0.1, above: 0.2, height: 1.6 },
  fitted: { side: 0.5, above: 0.4, height: 1.8 },
};
const SHAPE_CONFIDENCE = 0.9;

/** What phrases are read from. */
export interface Reading extends Sheet {
  sharp: boolean;
  textHeight: number;
  readLine: LineReader;
}

/** Reads a phrase. Every mark ends in exactly one word, whose text is empty if it could not be read. */
export async function readPhrase(phrase: Phrase, reading: Reading): Promise<Word[]> {
  const size = sizeOf(phrase, reading.textHeight);
  const shape = readShape(phrase, size);
  if (shape) return [{ ...phrase, text: shape, confidence: SHAPE_CONFIDENCE }];
  const words: Word[] = [];
  for (const word of await bestReading(phrase, reading, size)) {
    const parts = splitAtWideGaps(word, size);
    if (parts.length === 1) words.push(...(await finish(word, reading, size)));
    else for (const part of parts) words.push(...(await readPhrase(part, reading)));
  }
  return words;
}

/** By mark, so that a long word counts for more than a stray one. */
export function confidenceOf(words: readonly Word[]): number {
  const total = words.reduce((sum, { marks }) => sum + marks.length, 0);
  return words.reduce((sum, { marks, confidence }) => sum + marks.length * confidence, 0) / total;
}

async function bestReading(phrase: Phrase, reading: Reading, size: number): Promise<Word[]> {
  const first = await recognize(phrase, reading, size, 'raw');
  if (first.every(({ confidence }) => confidence >= DOUBTFUL)) return first;
  const second = await recognize(phrase, reading, size, 'fitted');
  return confidenceOf(second) > confidenceOf(first) ? second : first;
}

async function recognize(
  phrase: Phrase,
  reading: Reading,
  size: number,
  mode: keyof typeof FRAMES,
): Promise<Word[]> {
  const frame = FRAMES[mode];
  const marginX = Math.round(frame.side * size);
  const marginY = Math.round(Math.max(frame.above * size, (frame.height * size - heightOf(phrase)) / 2));
  const words = await reading.readLine(drawMarks(phrase.marks, reading, marginX, marginY), mode);
  const placed = words.map((word) => ({ ...word, left: word.left + phrase.box[0] - marginX }));
  // Hebrew and Arabic come in reading order.
  if (placed.length > 1 && placed[0].left > placed[placed.length - 1].left)
    placed.sort((a, b) => a.left - b.left);
  return divide(phrase, placed, size);
}

/** Checks a word against its ink, and reads a raised note mark apart from it. */
async function finish(word: Word, reading: Reading, size: number): Promise<Word[]> {
  const shape = readShape(word, size);
  if (shape && !/[\p{L}\p{N}=*]/u.test(word.text))
    return [{ ...word, text: shape, confidence: SHAPE_CONFIDENCE }];
  const signed = mendPlusMinus(word, size);
  if (signed !== word.text) return [{ ...word, text: signed }];
  const tail = raisedTail(word, size);
  if (tail) {
    const note = await bestReading(tail, reading, heightOf(tail));
    const text = note.map((part) => part.text).join('');
    if (/^[\p{L}\p{N},()†‡§+-]+$/u.test(text)) {
      const base = phraseOf(word.marks.filter((mark) => !tail.marks.includes(mark)));
      return [...(await readPhrase(base, reading)), { ...tail, text, confidence: confidenceOf(note) }];
    }
  }
  return [{ ...word, text: mendNumber(word, size, reading.sharp) }];
}
