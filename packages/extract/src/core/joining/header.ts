import { readingLines, type Cell } from '@legr/table/internal';
import { boxOf, filledRows, isFilled, withRows, wordsIn } from '../cells';
import type { PageTable } from '../page-result';
import type { PageText, Part } from '../page-text';
import { beforeContinued, gist, isAmount } from '../wording';
import type { Edge } from './edges';

type Row = readonly Pick<Cell, 'text' | 'segments'>[];

const spelling = (row: readonly { text: string }[]): string =>
  row.map(({ text }) => gist(beforeContinued(text) ?? text)).join('');
const byLine = ({ page }: PageText, row: Row): string =>
  spelling(readingLines(wordsIn(row).map((index) => page.segments[index])).flat());

/** The leading rows that may be a header: those marked as one, or else a first row without amounts. */
export const headerDepth = ({ headerRows, cells }: PageTable): number =>
  headerRows || Number(!cells.some((cell) => cell.row === 0 && isAmount(cell)));

/**
 * How many of the leading rows or lines in `next`, on `page`, have the same text as the header of `first`. The recognizer
 * may have ended that header too soon or too late, so what follows them still has to be judged.
 */
function repeatedHeader({ text, table }: Part, page: PageText, next: readonly Row[]): number {
  const rows: Row[] = filledRows(table);
  // Either part may have taken in the title, and the other not.
  const [title] = next[0]?.length === 1 ? text.linesFrom(table.box, 'above') : [];
  const tops = [[rows[0]], ...(title ? [[[title], rows[0]]] : []), ...(rows[0].length === 1 ? [[]] : [])];
  for (let depth = headerDepth(table); depth > 0; depth--) {
    for (const top of tops) {
      const header = [...top, ...rows.slice(1, depth)].flat();
      const wanted = spelling(header);
      let [count, read] = [0, ''];
      while (count < next.length && read.length < wanted.length) read += spelling(next[count++]);
      if (count === 0 || read.length !== wanted.length) continue;
      // Its words may have been put into other cells this time, or into none.
      if (read === wanted || byLine(page, next.slice(0, count).flat()) === byLine(text, header)) return count;
    }
  }
  return 0;
}

/** The head without the header of the table that began with `first`. Absent if that is not repeated there. */
export function withoutHeader(head: Edge, first: Part): Edge | undefined {
  const { lines, table } = head;
  const isLoose = lines.length > 0 || !table;
  const count = repeatedHeader(first, head.text, isLoose ? lines.map((line) => [line]) : filledRows(table));
  if (count === 0) return undefined;
  if (isLoose) return { ...head, lines: lines.slice(count) };
  const cells = table.cells.map((cell) =>
    cell.row < count ? { ...cell, rowSpan: Math.min(cell.rowSpan, count - cell.row) } : cell,
  );
  const body = withRows({ ...table, cells }, (row) => row >= count);
  return { ...head, table: { ...body, box: boxOf(body.cells.filter(isFilled)) } };
}
