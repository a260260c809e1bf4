import { heightOf } from '../image/components';
import { boxAround } from './grouping';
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
  // After a descender, as in Q1, ordinary letters end higher too.
  const small =
    heightOf(phrase) <= 0.9 * size && phrase.box[3] <= boxAround(marks.slice(0, start))[1] + 0.72 * size;
  return small && phrase.box[0] >= marks[start - 1].box[2] - 0.15 * size ? phrase : undefined;
}
