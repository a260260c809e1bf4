import type { Box } from '@legr/table';
import { fuseDividers, LINE, rankOf, type Divider, type Dividers } from '../layout/dividers';
import type { Node } from '../layout/join';

/** Rules this close meet, in text heights. */
export const TOUCH = 0.5;
/** A rule with this share of its length on text is an underline, a strike-through or the edge of a highlight. */
const ON_TEXT = 0.8;
/** A rule at the height of a line's letters is taken for a word without a box, or a dash, up to this many text heights. */
const LONGEST_WORD = 8;
/** No real rule runs through letters for this share of its length. */
const THROUGH_TEXT = 0.3;
/** A vertical line shorter than this many text heights is a wall only if it joins two rules, or runs beside most of the text. */
const SHORT = 4;
/** The side of a fill is a wall only if it is this long, or runs beside most of the text. */
const SHORT_SHADE = 8;
/** The share of the text's height, or of its width, that counts as most of it. */
const MOST = 0.6;

/** The dividers of `others` that `divider` meets. */
export function crossings(divider: Divider, others: readonly Divider[], unit: number): Divider[] {
  const reach = TOUCH * unit;
  return others
    .slice(rankOf(others, divider.from - reach), rankOf(others, divider.to + reach))
    .filter(({ from, to }) => from - reach <= divider.at && divider.at <= to + reach);
}

/** The dividers that part cells, without those that only decorate text. `bounds` encloses all the text. */
export function findWalls(nodes: readonly Node[], dividers: Dividers, unit: number, bounds: Box): Dividers {
  const [width, height] = [bounds[2] - bounds[0], bounds[3] - bounds[1]];
  const [horizontal, vertical] = [dividers.horizontal, dividers.vertical].map((all) =>
    fuseDividers(all, unit, TOUCH),
  );
  const linesMet = (divider: Divider, others: readonly Divider[]): number =>
    crossings(divider, others, unit).filter(({ steps }) => steps === LINE).length;

  const [onText, throughText] = [new Float64Array(horizontal.length), new Float64Array(horizontal.length)];
  const amongLetters = new Uint8Array(horizontal.length);
  for (const { box } of nodes) {
    const end = rankOf(horizontal, box[3] + 0.2 * unit);
    for (let rank = rankOf(horizontal, box[1] - 0.2 * unit); rank < end; rank++) {
      const { at, from, to } = horizontal[rank];
      const overlap = Math.max(0, Math.min(to, box[2] + 0.2 * unit) - Math.max(from, box[0] - 0.2 * unit));
      onText[rank] += overlap;
      if (at < box[1] + 0.15 * unit || at > box[3] - 0.1 * unit || box[3] - box[1] > 1.7 * unit) continue;
      amongLetters[rank] = 1;
      throughText[rank] += overlap;
    }
  }
  // A rule across the table can lie on text too, where rows are tight. No underline runs under several columns.
  const widest = nodes.reduce((most, { box }) => Math.max(most, box[2] - box[0]), 0);
  const belongsToText = (rule: Divider, rank: number): boolean => {
    const length = rule.to - rule.from;
    if (amongLetters[rank] && length < LONGEST_WORD * unit) return true;
    if (throughText[rank] >= THROUGH_TEXT * length) return true;
    if (onText[rank] >= ON_TEXT * length && length <= 1.2 * widest + unit) return true;
    // The top and bottom of blurred words look like the border of a fill, but one without sides.
    const mayBeBlur = rule.steps !== LINE && onText[rank] > 0 && length < MOST * width;
    return mayBeBlur && crossings(rule, vertical, unit).length === 0;
  };
  const across = horizontal.filter(
    (rule, rank) => !belongsToText(rule, rank) || linesMet(rule, vertical) >= 2,
  );
  return {
    horizontal: across,
    vertical: vertical.filter((rule) => {
      const length = rule.to - rule.from;
      if (rule.steps !== LINE) return length >= Math.min(SHORT_SHADE * unit, MOST * height);
      return (
        length >= Math.max(2 * unit, Math.min(SHORT * unit, MOST * height)) ||
        crossings(rule, across, unit).length >= 2
      );
    }),
  };
}
