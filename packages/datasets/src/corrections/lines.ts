import { boxAround, groupBy, medianHeight, readingLines, runsOf, type Box } from '@legr/table/internal';
import { centre, type Word } from './words';

/** A line across a page, as runs of words that stand close together. */
export interface Line {
  page: number;
  box: Box;
  phrases: Word[][];
}

/** The widest gap within a phrase, in text heights. */
const REACH = 0.8;

/** The lines of all pages, in order. */
export function toLines(words: readonly Word[]): Line[] {
  return [...groupBy(words, ({ page }) => page)].flatMap(([page, own]) => {
    const unit = medianHeight(own);
    // Only the middle of a tall box counts, or a cell that spans rows would make them one line.
    const strips = own.map((word) => {
      const [y, half] = [centre(word, 1), Math.min(unit, word.box[3] - word.box[1]) / 2];
      return { word, text: word.key, box: [word.box[0], y - half, word.box[2], y + half] as const };
    });
    return readingLines(strips).map((line) => {
      const row = line.map(({ word }) => word);
      const phrases = runsOf(row, (before, { box }) => box[0] - before.box[2] <= REACH * unit);
      return { page, box: boxAround(row), phrases };
    });
  });
}
