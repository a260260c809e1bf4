import { boxAround, groupBy, levelLines, medianHeight, runsOf, type Box } from '@legr/table/internal';
import { type Word } from './words';

/** A line across a page, as runs of words that stand close together. */
export interface Line {
  page: number;
  box: Box;
  phrases: Word[][];
}

/** The widest gap within a phrase, in text heights. */
const REACH = 0.8;
/** The tight boxes of OCR have their middles further apart than the models' lines allow. */
const LOOSE = 1.5;

/** The lines of all pages, in order. */
export function toLines(words: readonly Word[]): Line[] {
  return [...groupBy(words, ({ page }) => page)].flatMap(([page, own]) => {
    const unit = medianHeight(own);
    return levelLines(own, LOOSE * unit).map((row) => {
      const phrases = runsOf(row, (before, { box }) => box[0] - before.box[2] <= REACH * unit);
      return { page, box: boxAround(row), phrases };
    });
  });
}
