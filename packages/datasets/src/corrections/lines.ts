import { readingLines, type Box } from '@legr/table/internal';
import { boxOf, centre, groupBy, textHeight, type Word } from './words';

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
    const unit = textHeight(own);
    // Only the middle of a tall box counts, or a cell that spans rows would make them one line.
    const strips = own.map((word) => {
      const [y, half] = [centre(word, 1), Math.min(unit, word.box[3] - word.box[1]) / 2];
      return { word, text: word.key, box: [word.box[0], y - half, word.box[2], y + half] as const };
    });
    return readingLines(strips).map((line) => {
      const phrases: Word[][] = [];
      line.forEach(({ word }, index) => {
        if (index === 0 || word.box[0] - line[index - 1].box[2] > REACH * unit) phrases.push([]);
        phrases[phrases.length - 1].push(word);
      });
      return { page, box: boxOf(phrases.flat()), phrases };
    });
  });
}
