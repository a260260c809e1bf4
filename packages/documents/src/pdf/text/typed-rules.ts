import { runsOf } from '@legr/table/internal';
import type { Box, Rule } from '@legr/table';
import { rotation, transformBox } from '../matrix';
import { type Letter } from './letter';

const LEVEL = /^[-=_‐–—─━═┄┅┈┉╌╍]$/;
const UPRIGHT = /^[|¦│┃║┆┇┊┋╎╏]$/;
/** `+`, and the corners and crossings of box drawing. */
const JOINT = /^[+┌-╋╒-╰]$/;
const CODES = new Set([...'-=_|¦+‐–—'].map((text) => text.charCodeAt(0)));

function isMark(text: string): boolean {
  const code = text.length === 1 ? text.charCodeAt(0) : 0;
  return CODES.has(code) || (code >= 0x2500 && code <= 0x2570);
}

/** This many dashes are a rule on a line that holds nothing else. Beside text they may mean "no data", up to `LONG`. */
const [LEAST_DASHES, LONG] = [4, 12];
/** This many bars and joints under each other are a rule. */
const LEAST_BARS = 3;
// In ems.
const [MOST_GAP, MOST_PITCH, ALIGNED] = [0.35, 1.9, 0.15];
/** How far above the baseline the middle of a typed rule is taken to be, and its thickness. */
const [RISE, THICKNESS] = [0.3, 0.06];

const middleOf = ({ start, end }: Letter): number => (start + end) / 2;
const lineOf = ({ style, baseline }: Letter): number => style.angle * 1e6 + Math.round(baseline);

function toRule({ style }: Letter, box: Box): Rule {
  return { box: transformBox(rotation(style.angle), box), kind: 'line' };
}

function levelRule(run: readonly Letter[]): Rule {
  const [first, last] = [run[0], run[run.length - 1]];
  const { size } = first.style;
  const y = first.baseline - (first.text === '_' ? -0.1 : RISE) * size;
  const from = JOINT.test(first.text) ? middleOf(first) : first.start;
  const to = JOINT.test(last.text) ? middleOf(last) : last.end;
  return toRule(first, [from, y - (THICKNESS * size) / 2, to, y + (THICKNESS * size) / 2]);
}

function uprightRule(stack: readonly Letter[]): Rule {
  const [first, last] = [stack[0], stack[stack.length - 1]];
  const [x, { size }] = [middleOf(first), first.style];
  const from = first.baseline - (JOINT.test(first.text) ? RISE : 0.9) * size;
  const to = last.baseline - (JOINT.test(last.text) ? RISE : -0.25) * size;
  return toRule(first, [x - (THICKNESS * size) / 2, from, x + (THICKNESS * size) / 2, to]);
}

function levelRuns(marks: readonly Letter[], all: readonly Letter[]): Letter[][] {
  const runs = runsOf(
    marks
      .filter(({ text }) => !UPRIGHT.test(text))
      .sort((a, b) => lineOf(a) - lineOf(b) || a.start - b.start),
    (a, b) => lineOf(a) === lineOf(b) && b.start - a.end < MOST_GAP * a.style.em,
  ).filter((run) => run.length > 1 && run.some(({ text }) => LEVEL.test(text)));
  const ruled = new Set(runs.filter((run) => run.length >= LEAST_DASHES).map((run) => lineOf(run[0])));
  if (ruled.size === 0) return [];
  for (const letter of all) if (letter.text !== '' && !isMark(letter.text)) ruled.delete(lineOf(letter));
  const isBoxed = (run: Letter[]): boolean =>
    run.length >= LEAST_DASHES && JOINT.test(run[0].text) && JOINT.test(run[run.length - 1].text);
  return runs.filter((run) => run.length >= LONG || isBoxed(run) || ruled.has(lineOf(run[0])));
}

function stacks(bars: Letter[]): Letter[][] {
  const columns = runsOf(
    bars.sort((a, b) => a.style.angle - b.style.angle || middleOf(a) - middleOf(b)),
    (a, b) => a.style.angle === b.style.angle && middleOf(b) - middleOf(a) < ALIGNED * a.style.em,
  );
  return columns
    .flatMap((column) =>
      runsOf(
        column.sort((a, b) => a.baseline - b.baseline),
        (a, b) => b.baseline - a.baseline < MOST_PITCH * a.style.size,
      ),
    )
    .filter((stack) => stack.length >= LEAST_BARS && stack.some(({ text }) => UPRIGHT.test(text)));
}

/** Makes spaces of the lines that are typed as `-----`, `+--+`, `|` or box drawing, and gives them as rules. */
export function takeTypedRules(all: readonly Letter[]): Rule[] {
  const marks: Letter[] = [];
  let [streak, isWorthwhile] = [0, false];
  for (const letter of all) {
    streak = isMark(letter.text) && !letter.style.vertical ? streak + 1 : 0;
    if (streak === 0) continue;
    marks.push(letter);
    isWorthwhile ||= streak >= LEAST_DASHES || UPRIGHT.test(letter.text);
  }
  if (!isWorthwhile) return [];
  const level = levelRuns(marks, all);
  const typed = new Set(level.flat());
  const upright = stacks(
    marks.filter((mark) => UPRIGHT.test(mark.text) || (typed.has(mark) && JOINT.test(mark.text))),
  );
  const rules = [...level.map(levelRule), ...upright.map(uprightRule)];
  for (const letter of [...typed, ...upright.flat()]) letter.text = '';
  return rules;
}
