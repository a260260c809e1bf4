import type { Box } from '@legr/table';
import type { Margins } from '../margins';
import type { PageTable } from '../page-result';
import { heightOf, proseBeside, type Line, type PageText, type Part, type Side } from '../page-text';
import { beforeContinued, gist, isAmount, saysContinued, startsNote, tableLabel } from '../wording';

/** One side of a break: the lines from there on, and the table that they lead to. */
export interface Edge {
  text: PageText;
  /** From the break outwards, without running heads. */
  lines: Line[];
  table?: PageTable;
}

/** A title has at most this many lines. */
const TITLE_LINES = 4;
/** Text under this share of a table's text height is a note. */
const SMALL_TYPE = 0.9;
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
  const notes = new Set(startsNote(text.read(table.noteWords)) ? table.noteWords : []);
  const isNote = (line: Line): boolean => {
    const leadsOn =
      line.text.endsWith(':') || tableLabel(line.text) !== undefined || line.phrases.slice(1).some(isAmount);
    return (
      !/[\p{L}\p{N}]/u.test(line.text) ||
      saysContinued(line.text) ||
      (!leadsOn && (text.size(line.segments) < SMALL_TYPE * size || notes.has(line.segments[0])))
    );
  };
  return { ...foot, lines: lines.slice(footnotes + 1).filter((line) => !isNote(line)) };
}

/** The head without the titles of the table that began with `first`, where they are printed again or say that it goes on. */
export function withoutTitles(head: Edge, { text, table }: Part): { head: Edge; saysSo: boolean } {
  if (head.lines.length === 0) return { head, saysSo: false };
  const titles = text
    .linesFrom(table.box, 'above')
    .slice(0, 2 * TITLE_LINES)
    .map((line) => line.text);
  const own = gist(titles.toReversed().join(''));
  const top = head.lines.slice(0, TITLE_LINES);
  const labels = top.flatMap((line) => tableLabel(line.text) ?? []);
  if (labels.some((label) => label !== titles.map(tableLabel).find(Boolean))) return { head, saysSo: false };
  const remark = top.findLastIndex((line) => {
    const title = beforeContinued(line.text);
    return title !== undefined && (labels.length > 0 || own.includes(gist(title)));
  });
  const rest = head.lines.slice(remark + 1);
  const gists = new Set(titles.map(gist));
  const start = rest.findIndex((line) => !gists.has(gist(line.text)));
  return { head: { ...head, lines: start < 0 ? [] : rest.slice(start) }, saysSo: remark >= 0 };
}
