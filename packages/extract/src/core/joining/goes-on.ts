import { phrases, type Segment } from '@legr/table/internal';
import type { PageResult } from '../page-result';
import { endsWithTotal, linesUp, readsAsData } from './content';
import { isCutRow } from './cut-row';
import { rowReach } from './loose-rows';
import { bodyRows, textHeight, type Sheet, type TableProfile } from './profile';
import { gist, runningGist, saysContinued } from './surroundings';
import { FOOT, textAround, textOf, TOP, type RunningHeads, type Titles } from './titles';

/** The last table so far, which may go on. */
export interface OpenTable {
  profile: TableProfile;
  titles: Titles;
  last: Sheet;
}

/** A part in the columns of the open table, which it may or may not continue. */
export interface Candidate {
  sheet: Sheet;
  /** The whole header stands over it again. */
  repeated: boolean;
  /** It has as many columns, but they are elsewhere. */
  resized?: boolean;
  /** It was made of lines, without the recognizer. These are the page's segments that repeat the header. */
  loose?: { header: ReadonlySet<number> };
}

/** Whether the page ended too soon after the open table for the first row of `below` to fit. */
export function isCutOff({ last, profile }: OpenTable, below: Sheet): boolean {
  const { box } = below.part;
  const rowEnd = Math.max(box[1], ...(bodyRows(below)[0] ?? []).map((cell) => cell.box?.[3] ?? 0));
  // The margin at the foot is taken to be as high as that at the top, up to a fifth of the page.
  const margin = Math.min(0.2 * below.page.height, box[1]);
  const needed = (margin + rowEnd - box[1] + 2 * profile.unit * below.page.width) / below.page.height;
  return 1 - last.part.box[3] / last.page.height < Math.max(0.25, needed);
}

/** Whether any of the phrases `below` the open table is more than a footer, a footnote or the table's own notes. */
function hasTextAfter(
  { last, profile }: OpenTable,
  below: Segment[],
  next: PageResult,
  cutOff: boolean,
): boolean {
  const { page, part } = last;
  const footer = phrases(next.segments.filter(({ box }) => box[1] > 0.8 * next.height));
  const known = new Set(['', ...footer.map(({ text }) => runningGist(text))]);
  const rest = below.filter(({ text, box }) => box[1] < FOOT * page.height && !known.has(runningGist(text)));
  if (!cutOff || rest.length === 0) return rest.length > 0;
  const notes = gist(textOf(page, part.notes));
  const others = rest.filter(({ text }) => !notes.includes(gist(text)));
  // Footnotes start with their mark, or are in smaller type than the table.
  const isSmall = textHeight(others) < 0.93 * profile.unit * page.width;
  return others.length > 0 && !isSmall && !/^(?:\d{1,3} |[¹²³⁴⁵⁶⁷⁸⁹*†‡]).{30}/.test(others[0].text);
}

/** Whether a part stands directly under the loose rows with which the open table went on, on the same page. */
function isNextRow({ last, profile }: OpenTable, { sheet, repeated, resized }: Candidate): boolean {
  const { page, part } = sheet;
  const between = textAround(page, part.box, 'above').some(
    ({ box }) => box[1] + box[3] > 2 * last.part.box[3],
  );
  const near = part.box[1] - last.part.box[3] <= rowReach(profile) * page.width;
  return near && !between && !repeated && !resized && readsAsData(profile, sheet) !== 'no';
}

/** Whether a candidate continues the open table: nothing stands between them, and its content fits. */
export function goesOn(open: OpenTable, candidate: Candidate, runningHeads: RunningHeads): boolean {
  const { profile, titles, last } = open;
  const { sheet, repeated, resized, loose } = candidate;
  const { page, part, firstRow } = sheet;
  if (last.page === page) return isNextRow(open, candidate);

  const verdict = runningHeads.judge(page, part, textAround(page, part.box, 'above', loose?.header), titles);
  if (verdict === 'new') return false;
  const below = textAround(last.page, last.part.box, 'below');
  const data = readsAsData(profile, sheet);
  // A recognizer tends to take any first row for a header, so the row's content has the last word.
  const marked = part.table.headerRows > firstRow;
  if (verdict === 'continued' || below.some(({ text }) => saysContinued(text)))
    return data !== 'no' || !(marked || loose);

  const cutOff = isCutOff(open, sheet);
  if (part.box[1] > TOP * page.height || hasTextAfter(open, below, page, cutOff)) return false;
  const needsCutOff =
    verdict === 'unknown head' || resized || (loose && !repeated) || endsWithTotal(last.part.table);
  if (needsCutOff && !cutOff) return false;
  if (repeated) return !marked || data !== 'no' || isCutRow(profile, last, sheet);
  // Some programs size the columns anew on each page, but then only a repeated header shows that it is one table.
  if (resized) return false;
  return (
    data === 'yes' ||
    (cutOff && (data === 'maybe' ? linesUp(profile, sheet) : isCutRow(profile, last, sheet)))
  );
}
