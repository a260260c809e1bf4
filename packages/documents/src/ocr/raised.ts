import { heightOf } from '../image/components';
import { type Phrase, phraseOf, baselineOf, type Word } from './phrases';

/** The marks at the end of a word that stand clear above its baseline and are large enough to be a note mark. */
export function raisedTail({ marks, text }: Word, size: number): Phrase | undefined {
  // Tesseract reads these well where they stand.
  if (/[*°%™®]$/.test(text)) return undefined;
  const floor = baselineOf(marks.slice(0, Math.max(1, marks.length >> 1)), size) - 0.28 * size;
  const start = marks.findLastIndex(({ box }) => box[3] > floor) + 1;
  const tail = marks.slice(start);
  if (start === 0 || !tail.some((mark) => heightOf(mark) >= 0.42 * size)) return undefined;
  const phrase = phraseOf(tail);
  return phrase.box[0] >= marks[start - 1].box[2] - 0.15 * size ? phrase : undefined;
}
