import { countBefore, holdsCentre, isUpright, type Box, type Rule } from '@legr/table/internal';
import type { Letter } from './letter';
import { rotation, transformBox } from '../matrix';

/** Whether a cell's edge lies between two letters that stand side by side. */
export type WallTest = (left: Letter, right: Letter) => boolean;

/** In ems. Letters of one run with a smaller gap are text that spills over the rule. */
const LEAST_GAP = 0.01;
/** In points. */
const SLACK = 0.3;
/** In ems: the least length of a line, and of a fill's border, which may otherwise be a highlight's inside a word. */
const LEAST_LENGTH = { line: 1, shade: 2.5 };

/** In ems: the least gap that is no error of rounding, and how far up and down a column is looked for. */
const [LEAST_JUMP, TAB_REACH] = [0.05, 5];
/** In points. */
const SAME_TAB = 0.03;
/** Closing brackets and percent signs may also be set in a column, but belong to their figures. */
const STARTS_CELL = /[\p{L}\p{N}]/u;

const middleOf = (box: Box): number => (box[0] + box[2]) / 2;

/** The rules that cross text at `angle`, on that text's axes, from left to right. */
function crossing(rules: readonly Rule[], angle: number): Rule[] {
  return rules
    .map(({ box, kind }) => ({ box: transformBox(rotation(-angle), box), kind }))
    .filter(isUpright)
    .sort((a, b) => middleOf(a.box) - middleOf(b.box));
}

/**
 * Unruled cells may all but touch. A jump between two letters is then a cell's edge if words in the rows close by start
 * exactly where the second does. `words` are the page's, as their gaps alone make them.
 */
export function tabTest(words: readonly Letter[][]): WallTest {
  let firsts: Letter[] | undefined;
  return (left, right) => {
    const { em, size, angle, tracking } = left.style;
    const gap = (right.start - left.end) / em - tracking;
    if (gap < LEAST_JUMP || left.baseline !== right.baseline || !STARTS_CELL.test(right.text)) return false;
    const sorted = (firsts ??= words.map(([first]) => first).sort((a, b) => a.start - b.start));
    const [from, to] = [-SAME_TAB, SAME_TAB].map((slack) =>
      countBefore(sorted.length, (at) => sorted[at].start < right.start + slack),
    );
    const isNear = ({ style, baseline }: Letter): boolean =>
      style.angle === angle &&
      baseline !== right.baseline &&
      Math.abs(baseline - right.baseline) < TAB_REACH * size;
    return sorted.slice(from, to).filter(isNear).length >= 2;
  };
}

/** A wall is a drawn rule, or the edge at which a letter's cell clips its text. */
export function wallTest(rules: readonly Rule[]): WallTest {
  const byQuarter: (Rule[] | undefined)[] = [];
  return (left, right) => {
    const { angle, em, size, object } = left.style;
    if (left.style === right.style && right.start - left.end < LEAST_GAP * em) return false;
    const { clip } = right.style.object;
    if (object.clip !== clip && !(holdsCentre(object.clip, right.ink) && holdsCentre(clip, left.ink)))
      return true;
    if (angle % 90 !== 0) return false;
    const walls = (byQuarter[angle / 90] ??= crossing(rules, angle));
    const first = countBefore(walls.length, (at) => middleOf(walls[at].box) < left.start);
    for (let at = first; at < walls.length && middleOf(walls[at].box) < right.end; at++) {
      const { box, kind } = walls[at];
      const spans = box[1] < left.baseline - 0.7 * size && box[3] > left.baseline;
      if (!spans || box[3] - box[1] < LEAST_LENGTH[kind] * size) continue;
      const [before, after] = [left.ink, right.ink].map((ink) => transformBox(rotation(-angle), ink));
      if (middleOf(box) > before[2] - SLACK && middleOf(box) < after[0] + SLACK) return true;
    }
    return false;
  };
}
