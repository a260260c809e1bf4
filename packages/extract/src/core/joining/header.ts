import {
  holdsCentre,
  mapBox,
  readingLines,
  readText,
  type Box,
  type Cell,
  type Segment,
} from '@legr/table/internal';
import { boxOf, filledRows, isFilled, located, withRows, wordsIn } from '../cells';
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

/** The words of a page that are level with `box` and within its sides. */
const wordsAt = ({ page }: PageText, box: Box): number[] =>
  [...page.segments.keys()].filter((index) => holdsCentre(box, page.segments[index].box));

/**
 * The words at the top of `table` that are those of the header of `first`, each in the same place and with no other among
 * them. That holds however the recognizer has put them into cells.
 */
function reprinted(first: Part, { text, table }: Part): Set<number> | undefined {
  const depth = headerDepth(first.table);
  const header = boxOf(first.table.cells.filter((cell) => isFilled(cell) && cell.row < depth));
  const top = table.box[1];
  const bands: Box[] = [
    [first.table.box[0], header[1], first.table.box[2], header[3]],
    [table.box[0], top, table.box[2], top + header[3] - header[1]],
  ];
  const words = wordsAt(text, bands[1]);
  const [wanted, given] = [
    wordsAt(first.text, bands[0]).map((index) => first.text.page.segments[index]),
    words.map((index) => text.page.segments[index]),
  ];
  if (depth === 0 || given.length < 2 || given.length !== wanted.length) return undefined;
  const [from, to] = [boxOf(wanted), boxOf(given)];
  const isThere = ({ text: word, box }: Segment): boolean => {
    const place = mapBox(box, 1, to[0] - from[0], to[1] - from[1]);
    return given.some((twin) => holdsCentre(place, twin.box) && gist(twin.text) === gist(word));
  };
  return wanted.every(isThere) ? new Set(words) : undefined;
}

/** A table without some words at its top, and without the rows that this leaves blank. */
function withoutWords({ text, table }: Part, words: ReadonlySet<number>): PageTable {
  const { segments } = text.page;
  const cells = table.cells.map((cell) => {
    const rest = cell.segments.filter((index) => !words.has(index));
    if (rest.length === cell.segments.length) return cell;
    const { row, col, rowSpan, colSpan, confidence } = cell;
    return { row: row + rowSpan - 1, col, rowSpan: 1, colSpan, confidence, ...readText(segments, rest) };
  });
  const count = cells.filter(isFilled).reduce((least, { row }) => Math.min(least, row), table.rows);
  return located(withoutRows({ ...table, cells }, count), segments);
}

/** A table without its first `count` rows, and without what spans down from them. */
function withoutRows(table: PageTable, count: number): PageTable {
  const cells = table.cells.map((cell) =>
    cell.row < count ? { ...cell, rowSpan: Math.min(cell.rowSpan, count - cell.row) } : cell,
  );
  return withRows({ ...table, cells }, (row) => row >= count);
}

/** The head without the header of the table that began with `first`. Absent if that is not repeated there. */
export function withoutHeader(head: Edge, first: Part): Edge | undefined {
  const { text, lines, table } = head;
  if (lines.length > 0 || !table) {
    const count = repeatedHeader(
      first,
      text,
      lines.map((line) => [line]),
    );
    return count > 0 ? { ...head, lines: lines.slice(count) } : undefined;
  }
  const count = repeatedHeader(first, text, filledRows(table));
  const words = count >= headerDepth(first.table) ? undefined : reprinted(first, { text, table });
  if (count === 0 && !words) return undefined;
  const body = words ? withoutWords({ text, table }, words) : withoutRows(table, count);
  return { ...head, table: { ...body, box: boxOf(body.cells.filter(isFilled)) } };
}
