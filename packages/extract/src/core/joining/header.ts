import type { Cell } from '@legr/table';
import { boxOf, filledRows, isFilled, withRows, wordsIn } from '../cells';
import type { PageTable } from '../page-result';
import { linesOf, phrasesOf, type PageText, type Part } from '../page-text';
import { beforeContinued, gist, isAmount, isDated, startsSmall } from '../wording';
import type { Edge } from './edges';

type Row = readonly { text: string }[];

/** A cell with more characters than this is a sentence, and no name of a column. */
const LONGEST_NAME = 60;

const saysSomething = ({ text }: Cell): boolean =>
  /[\p{L}\p{N}]/u.test(text) && !/^n[./]?[ad]\.?$/i.test(text);
const spelling = (row: Row): string => row.map(({ text }) => gist(beforeContinued(text) ?? text)).join('');

/** The leading rows that may be a header: those marked as one, or else a first row without amounts. */
export const headerDepth = ({ headerRows, cells }: PageTable): number =>
  headerRows || Number(!cells.some((cell) => cell.row === 0 && isAmount(cell)));

/**
 * How many of the leading rows or lines in `next` have the same text as the header of `first`. The recognizer may have
 * ended that header too soon or too late, so what follows them still has to be judged by `firstRowKind`.
 */
function repeatedHeader({ text, table }: Part, next: readonly Row[]): number {
  const rows = filledRows(table);
  // A title that stayed in the first part need not be repeated with the header.
  const start =
    rows[0].length === 1 && rows[0][0].col === 0 && spelling(rows[0]) !== spelling(next[0] ?? []) ? 1 : 0;
  const repeats = (depth: number): number => {
    const header = rows.slice(start, depth).flat();
    // A header of several lines reads otherwise cell by cell than line by line.
    const wanted = [spelling(header), spelling(linesOf(phrasesOf(text.page.segments, wordsIn(header))))];
    let [count, read] = [0, ''];
    while (count < next.length && read.length < wanted[0].length) read += spelling(next[count++]);
    return wanted.includes(read) ? count : 0;
  };
  const isNames = (cells?: Cell[]): boolean => !!cells && cells.length > 1 && !cells.some(isAmount);
  let depth = headerDepth(table);
  while (depth > 0 && isNames(rows[depth]) && repeats(depth + 1) > 0) depth++;
  while (depth > 0 && repeats(depth) === 0) depth--;
  return repeats(depth);
}

/** The head without the header of the table that began with `first`. Absent if that is not repeated there. */
export function withoutHeader(head: Edge, first: Part): Edge | undefined {
  const { lines, table } = head;
  const isLoose = lines.length > 0 || !table;
  const count = repeatedHeader(first, isLoose ? lines.map((line) => [line]) : filledRows(table));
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

  if (!isMarked && row.some(({ text }) => text.length > LONGEST_NAME)) return 'words';
  // A title stands in the first row here, as it does there, and nowhere else in the table.
  const lone = (part: Part): number[] =>
    filledRows(part.table).flatMap((cells, i) => (cells.length === 1 && cells[0].col === 0 ? [i] : []));
  if (!isRepeated && lone(first).join() === '0' && lone(below)[0] === 0 && !startsSmall(rows[0][0].text))
    return 'header';
  // Part of the same header, as with other dates.
  const echoes = row.filter((cell) => isAmong(header, cell) && !isAmong(body.flat(), cell)).length;
  if (echoes > 0 && (isMarked || 2 * echoes >= row.length)) return 'header';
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
