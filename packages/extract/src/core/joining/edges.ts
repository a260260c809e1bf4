import type { Box } from '@legr/table';
import type { Margins } from '../margins';
import type { PageTable } from '../page-result';
import { heightOf, proseBeside, type Line, type PageText, type Side } from '../page-text';
import { isAmount, isLabelled, saysContinued, startsNote } from '../wording';

/** One side of a break: the lines from there on, and the table that they lead to. */
export interface Edge {
  text: PageText;
  /** From the break outwards, without running heads. */
  lines: Line[];
  table?: PageTable;
}

/** Text under this share of a table's text height is a note. */
const SMALL_TYPE = 0.9;
/** How long the rule over footnotes is, as shares of the page's width. */
const FOOTNOTE_RULE = [0.15, 0.35];
/** A footnote starts with its mark, which is raised or else known by its wording. */
const FOOTNOTE = /^(?:\d{1,3} |[¹²³⁴⁵⁶⁷⁸⁹*†‡])\D.{30,}\.$/u;

/** What stands at the foot (`below`) or the head (`above`) of the column that holds `table`, or else of the page. */
export function edgeOf(text: PageText, table: PageTable | undefined, side: Side, margins: Margins): Edge {
  const { width, height } = text.page;
  const end = side === 'above' ? height : 0;
  const box: Box = table?.box ?? [0, end, width, end];
  return { text, table, lines: text.linesFrom(box, side, margins.runningIn(text)).reverse() };
}

/** Whether a column of text stands beside a table, so that the page's text goes on after it or began before it. */
export const hasColumnBeside = ({ text, table }: Edge, side: 'left' | 'right'): boolean =>
  !!table && proseBeside(text.phrases, table.box)[side].length > 2;

/** Whether a line is the first under the short rule that sets footnotes apart. */
function isUnderFootnoteRule({ strokes, page }: PageText, table: PageTable, line: Line): boolean {
  const [left, top] = line.box;
  const size = heightOf(line);
  return strokes.across.some(
    ([x0, y, x1]) =>
      y > Math.max(page.height / 2, table.box[3] + size / 2, top - 2 * size) &&
      y < top + size / 4 &&
      Math.abs(x0 - left) < size &&
      x1 - x0 > FOOTNOTE_RULE[0] * page.width &&
      x1 - x0 < FOOTNOTE_RULE[1] * page.width,
  );
}

/** The foot without the page's footnotes, the table's notes and a remark that it goes on. */
export function withoutNotes(foot: Edge): Edge {
  const { text, table, lines } = foot;
  if (!table) return foot;
  const { segments, height } = text.page;
  const size = text.sizeOf(table);
  const footnotes = lines.findLastIndex(
    (line) =>
      line.box[1] > height / 2 &&
      (heightOf(segments[line.segments[0]]) < 0.8 * heightOf(line) || FOOTNOTE.test(line.text)),
  );
  const ruled = lines.findLastIndex((line) => isUnderFootnoteRule(text, table, line));
  const notes = new Set(startsNote(text.read(table.noteWords)) ? table.noteWords : []);
  const isNote = (line: Line): boolean => {
    const leadsOn = line.text.endsWith(':') || isLabelled(line) || line.phrases.slice(1).some(isAmount);
    return (
      !/[\p{L}\p{N}]/u.test(line.text) ||
      saysContinued(line.text) ||
      (!leadsOn && (text.size(line.segments) < SMALL_TYPE * size || notes.has(line.segments[0])))
    );
  };
  return { ...foot, lines: lines.slice(Math.max(footnotes, ruled) + 1).filter((line) => !isNote(line)) };
}
