import { readingLines, type Cell } from '@legr/table/internal';
import { boxOf, filledRows, isFilled, withRows, wordsIn } from '../cells';
import type { PageTable } from '../page-result';
import type { PageText, Part } from '../page-text';
import { beforeContinued, gist, isAmount, isDated, startsSmall } from '../wording';
import type { Edge } from './edges';

type Row = readonly Pick<Cell, 'text' | 'segments'>[];

/** A cell with more characters than this is a sentence, and no name of a column. */
const LONGEST_NAME = 60;
/** A header has at most this many rows or lines. */
const DEEPEST = 12;

const saysSomething = ({ text }: Cell): boolean =>
  /[\p{L}\p{N}]/u.test(text) && !/^n[./]?[ad]\.?$/i.test(text);
const spelling = (row: readonly { text: string }[]): string =>
  row.map(({ text }) => gist(beforeContinued(text) ?? text)).join('');
const byLine = ({ page }: PageText, row: Row): string =>
  spelling(readingLines(wordsIn(row).map((index) => page.segments[index])).flat());

/** The leading rows that may be a header: those marked as one, or else a first row without amounts. */
export const headerDepth = ({ headerRows, cells }: PageTable): number =>
  headerRows || Number(!cells.some((cell) => cell.row === 0 && isAmount(cell)));

/**
 * How many of the leading rows or lines in `next`, on `page`, have the same text as the header of `first`. The recognizer
 * may have ended that header too soon or too late, so what follows them still has to be judged by `firstRowKind`.
 */
function repeatedHeader({ text, table }: Part, page: PageText, next: readonly Row[]): number {
  const rows: Row[] = filledRows(table);
  let depth = headerDepth(table);
  const isNames = (row?: Row): boolean => !!row && row.length > 1 && !row.some(isAmount);
  while (depth > 0 && depth < table.headerRows + 2 && isNames(rows[depth])) depth++;
  // Either part may have taken in the title, and the other not.
  const [title] = next[0]?.length === 1 ? text.linesFrom(table.box, 'above') : [];
  const tops = [[rows[0]], ...(title ? [[[title], rows[0]]] : []), ...(rows[0].length === 1 ? [[]] : [])];
  const theirs = next.slice(0, DEEPEST).map(spelling);
  for (; depth > 0; depth--) {
    for (const top of tops) {
      const header = [...top, ...rows.slice(1, depth)].flat();
      const wanted = spelling(header);
      let [count, read] = [0, ''];
      while (count < theirs.length && read.length < wanted.length) read += theirs[count++];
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

/** How most of a row is printed, as a string to compare. Empty where it is plain, or the source does not say. */
function styleOf({ page }: PageText, cells: readonly Cell[]): string {
  const words = wordsIn(cells).map((index) => page.segments[index]);
  return (['bold', 'shaded'] as const)
    .filter((trait) => words.filter((word) => word[trait]).length > 0.7 * words.length)
    .join();
}

/**
 * What the first full row of `below` is to the table that began with `first` and went on with `above`: a `header` of its
 * own, a row with `amounts` where that has them, or a row of `words`, which shows less. A recognizer tends to take any
 * first row for a header, so the row's print and content have their say.
 */
export function firstRowKind(
  first: Part,
  above: Part,
  below: Part,
  isRepeated: boolean,
): 'header' | 'amounts' | 'words' {
  const rows = filledRows(below.table);
  const at = rows.findIndex((cells) => cells.length > 1);
  if (at < 0) return 'words';
  const depth = headerDepth(first.table);
  const header = filledRows(first.table).slice(0, depth).flat();
  const body = filledRows(above.table).filter(
    (cells, row) => cells.length > 1 && (row >= depth || above.table !== first.table),
  );
  const row = rows[at].filter(saysSomething);
  const under = (cells: readonly Cell[], { col }: Cell): Cell[] =>
    cells.filter((cell) => cell.col === col && saysSomething(cell));
  const isAmong = (cells: readonly Cell[], cell: Cell): boolean =>
    under(cells, cell).some(({ text }) => gist(text) === gist(cell.text));
  const valued = row.filter((cell) => {
    const column = under(body.flat(), cell);
    return column.length > 0 && column.filter(isAmount).length >= 0.8 * column.length;
  });
  const amounts = valued.filter(isAmount).length;
  const style = styleOf(below.text, row);
  const isUsualStyle =
    body.filter((cells) => styleOf(above.text, cells) === style).length > 0.3 * body.length;
  const isMarked = below.table.headerRows > at;
  const headerStyle = styleOf(first.text, header);

  // It starts as the table did: with part of the same header, as under other dates, or with the same first label.
  const start = depth > 0 ? header : filledRows(first.table)[0].slice(0, 1);
  const rest = body.flat().filter((cell) => !start.includes(cell));
  if (!isRepeated && row.some((cell) => isAmong(start, cell) && !isAmong(rest, cell))) return 'header';
  if (!isMarked && row.some(({ text }) => text.length > LONGEST_NAME)) return 'words';
  // A title stands in the first row here, as it does there, and nowhere else in the table.
  const lone = (part: Part): number[] =>
    filledRows(part.table).flatMap((cells, i) => (cells.length === 1 && cells[0].col === 0 ? [i] : []));
  if (!isRepeated && lone(first).join() === '0' && lone(below)[0] === 0 && !startsSmall(rows[0][0].text))
    return 'header';
  if (2 * amounts < valued.length)
    return isMarked || !isRepeated || valued.some(isDated) ? 'header' : 'words';
  const isSetApart = style !== '' && !isUsualStyle;
  // A header such as "10, 20, 30" cannot be told from amounts by its content.
  if (amounts > 0)
    return isMarked && header.some(isAmount) && style === headerStyle && (style === '' || isSetApart)
      ? 'header'
      : 'amounts';
  if (!isMarked) return 'words';
  if (style !== headerStyle) return isSetApart && body.length > 0 ? 'header' : 'words';
  // Printed as the first header is, it is another, unless the rows are printed so too and it has a value of theirs.
  return isSetApart || !(isRepeated || body.length === 0 || row.some((cell) => isAmong(body.flat(), cell)))
    ? 'header'
    : 'words';
}
