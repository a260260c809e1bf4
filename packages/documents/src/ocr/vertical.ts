import { type Box, padBox } from '@legr/table';
import { indexBoxes } from '../image/box-index';
import { type Component, heightOf, widthOf } from '../image/components';
import { boxAround, gapBetween, group } from './grouping';
import type { Marks } from './marks';
import { LETTER_HEIGHT } from './phrases';

/** Groups of marks that look like a line of text on end. Only reading them can confirm it. */
export function findVerticalLines({ marks, textHeight }: Marks): Component[][] {
  const near = indexBoxes(marks, 2 * textHeight);
  const isTurnedLetter = (mark: Component): boolean =>
    widthOf(mark) >= LETTER_HEIGHT * textHeight && widthOf(mark) <= 1.6 * textHeight;
  const stacked = (a: { box: Box }, b: { box: Box }): boolean =>
    -gapBetween(a, b, 0) >= 0.6 * Math.min(widthOf(a), widthOf(b));
  // A letter of ordinary text has a neighbour at its side that is nearer than the next line.
  const standsInColumn = (mark: Component): boolean => {
    const others = near(padBox(mark.box, 0.3 * textHeight)).filter(
      (other) => other !== mark && isTurnedLetter(other),
    );
    const nearest = (axis: 0 | 1, among: Component[]): number =>
      Math.min(...among.map((other) => gapBetween(mark, other, axis)));
    const above = nearest(
      1,
      others.filter((other) => stacked(mark, other)),
    );
    const beside = nearest(
      0,
      others.filter((other) => !stacked(mark, other) && gapBetween(mark, other, 1) < 0),
    );
    return above < beside || (beside === Infinity && heightOf(mark) > 1.8 * textHeight);
  };
  const seeds = group(marks.filter(isTurnedLetter).filter(standsInColumn), 0.3 * textHeight, stacked).filter(
    (seed) => {
      const line = { box: boxAround(seed) };
      return heightOf(line) >= 1.7 * textHeight && widthOf(line) <= 1.7 * textHeight;
    },
  );

  const taken = new Set<Component>();
  const lines: Component[][] = [];
  for (const seed of seeds.sort((a, b) => b.length - a.length)) {
    if (seed.some((mark) => taken.has(mark))) continue;
    const [left, , right] = padBox(boxAround(seed), 0.4 * textHeight);
    const line = new Set(seed);
    for (const { box } of line) {
      for (const other of near([left, box[1] - 0.6 * textHeight, right, box[3] + 0.6 * textHeight])) {
        if (other.box[0] >= left && other.box[2] <= right && !taken.has(other)) line.add(other);
      }
    }
    for (const mark of line) taken.add(mark);
    lines.push([...line]);
  }
  return lines;
}
