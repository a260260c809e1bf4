/**
 * Which strokes are rules. A stroke is a part of a letter that a scan of the pixels picked up, a decoration of text, or
 * a wall between cells. The networks are shown the last two, and only walls enclose compartments.
 */
import type { Box } from '@legr/table';
import { fuseDividers, LINE, rankOf, type Divider, type Dividers } from '../layout/dividers';

/** Rules this close meet, in text heights. */
export const TOUCH = 0.5;
/** A horizontal or vertical find with this share of its length on text is the strokes of letters, smeared by JPEG. */
const ON_LETTERS = [0.6, 0.25];
/** A rule with this share of its length on text is an underline, a strike-through or the edge of a highlight. */
const ON_TEXT = 0.8;
/** In text heights: an underline that fills its cell stops at least this far short of the cell's sides. */
const PADDING = 0.2;
/** In text heights: a stroke this long is no word, dash or highlight, even among tight text. */
const LONG = 8;
/** No real rule runs through letters for this share of its length. */
const THROUGH_TEXT = 0.3;
/** A vertical line shorter than this many text heights is a wall only if it joins two rules, or runs beside most of the text. */
const SHORT = 4;
/** The share of the text's height, or of its width, that counts as most of it. */
const MOST = 0.6;

/** The dividers of `others` that `divider` meets. */
export function crossings(divider: Divider, others: readonly Divider[], unit: number): Divider[] {
  const reach = TOUCH * unit;
  return others
    .slice(rankOf(others, divider.from - reach), rankOf(others, divider.to + reach))
    .filter(({ from, to }) => from - reach <= divider.at && divider.at <= to + reach);
}

/** Visits each of the sorted `dividers` along `axis` that lies within `reach` of a box, measured across the axis. */
function visitNear(
  dividers: readonly Divider[],
  boxes: readonly Box[],
  axis: 0 | 1,
  reach: number,
  visit: (rank: number, box: Box) => void,
): void {
  for (const box of boxes) {
    const end = rankOf(dividers, box[3 - axis] + reach);
    for (let rank = rankOf(dividers, box[1 - axis] - reach); rank < end; rank++) visit(rank, box);
  }
}

/** What a scan found along `axis`, without what lies on text. A vertical line whose end runs on into a letter is cut back. */
export function withoutLetters(
  dividers: readonly Divider[],
  text: readonly Box[],
  axis: 0 | 1,
  unit: number,
): Divider[] {
  const kept = dividers.map((divider) => ({ ...divider }));
  const [covered, pierced] = [new Float64Array(kept.length), new Float64Array(kept.length)];
  // Letters start at a box's left edge, but stand well inside its top and bottom.
  visitNear(kept, text, axis, (axis === 0 ? -0.1 : 0.15) * unit, (rank, box) => {
    const rule = kept[rank];
    const overlap = Math.min(box[axis + 2], rule.to) - Math.max(box[axis], rule.from);
    if (overlap <= 0) return;
    const depth = Math.min(rule.at - box[1 - axis], box[3 - axis] - rule.at) / unit;
    covered[rank] += overlap;
    if (depth > 0.05) pierced[rank] += overlap;
    if (axis === 0 || depth < 0.25) return;
    if (rule.from > box[1] - 0.15 * unit) rule.from = box[3];
    else if (rule.to < box[3] + 0.15 * unit) rule.to = box[1];
  });
  return kept.filter(({ from, to, steps }, rank) => {
    const length = dividers[rank].to - dividers[rank].from;
    const isShort = length < LONG * unit;
    const isLetters =
      steps === LINE
        ? axis === 1 && isShort && pierced[rank] >= ON_LETTERS[axis] * length
        : (axis === 1 || isShort) && covered[rank] >= ON_LETTERS[axis] * length;
    return to - from >= unit && !isLetters;
  });
}

/** The dividers that part cells, without those that only decorate text. `bounds` encloses all the text. */
export function findWalls(text: readonly Box[], dividers: Dividers, unit: number, bounds: Box): Dividers {
  const [width, height] = [bounds[2] - bounds[0], bounds[3] - bounds[1]];
  const [horizontal, vertical] = [dividers.horizontal, dividers.vertical].map((all) =>
    fuseDividers(all, unit, TOUCH),
  );
  const linesMet = (rule: Divider): number =>
    crossings(rule, vertical, unit).filter(
      ({ at, steps }) => steps === LINE && Math.max(rule.from - at, at - rule.to) < PADDING * unit,
    ).length;

  const [onText, throughText] = [new Float64Array(horizontal.length), new Float64Array(horizontal.length)];
  const amongLetters = new Uint8Array(horizontal.length);
  visitNear(horizontal, text, 0, 0.2 * unit, (rank, box) => {
    const { at, from, to } = horizontal[rank];
    const overlap = Math.max(0, Math.min(to, box[2] + 0.2 * unit) - Math.max(from, box[0] - 0.2 * unit));
    onText[rank] += overlap;
    if (at < box[1] + 0.15 * unit || at > box[3] - 0.1 * unit || box[3] - box[1] > 1.7 * unit) return;
    amongLetters[rank] = 1;
    throughText[rank] += overlap;
  });
  // A rule across the table can lie on text too, where rows are tight. No underline runs under several columns.
  const widest = text.reduce((most, box) => Math.max(most, box[2] - box[0]), 0);
  const belongsToText = (rule: Divider, rank: number): boolean => {
    const length = rule.to - rule.from;
    // At the height of a line's letters, it is a dash or a word without a box.
    if (amongLetters[rank] && length < LONG * unit) return true;
    if (throughText[rank] >= THROUGH_TEXT * length) return true;
    if (onText[rank] >= ON_TEXT * length && length <= 1.2 * widest + unit) return true;
    // The top and bottom of blurred words look like the border of a fill, but one without sides.
    const mayBeBlur = rule.steps !== LINE && onText[rank] > 0 && length < MOST * width;
    return mayBeBlur && crossings(rule, vertical, unit).length === 0;
  };
  const across = horizontal.filter((rule, rank) => !belongsToText(rule, rank) || linesMet(rule) >= 2);
  return {
    horizontal: across,
    vertical: vertical.filter((rule) => {
      const length = rule.to - rule.from;
      if (rule.steps !== LINE) return length >= Math.min(LONG * unit, MOST * height);
      return (
        length >= Math.max(2 * unit, Math.min(SHORT * unit, MOST * height)) ||
        crossings(rule, across, unit).length >= 2
      );
    }),
  };
}
