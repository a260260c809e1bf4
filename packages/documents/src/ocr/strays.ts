import { type Component, heightOf, widthOf } from '../image/components';
import { baselineOf, type Phrase, type Word } from './phrases';
import { isDot } from './shapes';

/** Chooses among the small marks that belong to no word: a dash for a missing value stays, dust goes. */
export function keepStrays(strays: readonly Phrase[], words: readonly Word[], textHeight: number): Phrase[] {
  const baselines = new Set(words.map(({ marks }) => baselineOf(marks, textHeight)));
  const onBaseline = ({ box }: Phrase): boolean =>
    [-1, 0, 1].some((offset) => baselines.has(box[3] + offset));
  const dot = (mark: Component): boolean => isDot(mark, textHeight);
  const dots = strays.filter(({ marks }) => marks.every(dot));
  const periods = dots.filter(
    (stray) => onBaseline(stray) && Math.min(widthOf(stray), heightOf(stray)) >= 0.1 * textHeight,
  );
  // Statistics mark a missing value with a point or two. Where dots also lie between the lines, they are dirt.
  const clean = periods.length >= 0.7 * dots.length;
  return [...strays.filter(({ marks }) => !marks.every(dot)), ...(clean ? periods : [])];
}
