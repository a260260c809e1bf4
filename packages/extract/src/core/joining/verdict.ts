import { groupBy, type Cell } from '@legr/table/internal';
import { filledRows, wordsIn } from '../cells';
import type { Part } from '../page-text';
import { gist, isAmount, isDated, isTotal } from '../wording';
import type { Crossing } from './cross';
import type { Cut } from './cut';
import { headerDepth } from './header';

/** What is known of a break whose two sides make one grid. */
export interface Evidence extends Crossing {
  /** The table's first part, and its last one before the break. */
  first: Part;
  above: Part;
  cut: Cut;
  /** Where the text before the break ends, as a share of the page's height. */
  end: number;
  /** The head starts with lines that the finder had left out, under no header. */
  isLoose: boolean;
  /** The table's header stood over the head. */
  isRepeated: boolean;
  /** A title there says that the table goes on. */
  saysSo: boolean;
}

/** Text that ends below this share of the page's height was cut off by it. */
const FOOT = 0.75;
/** So many labels in the same order show that a table starts again. */
const SAME_LABELS = 3;

const saysSomething = ({ text }: Cell): boolean =>
  /[\p{L}\p{N}]/u.test(text) && !/^n[./]?[ad]\.?$/i.test(text);

/** How most of a row is printed, as a string to compare. Empty where it is plain, or the source does not say. */
function styleOf({ text }: Part, cells: readonly Cell[]): string {
  const words = wordsIn(cells).map((index) => text.page.segments[index]);
  return (['bold', 'shaded'] as const)
    .filter((trait) => words.filter((word) => word[trait]).length > 0.7 * words.length)
    .join();
}

/**
 * What the first full row of `below` is to the table: a `header` of its own, a row with `amounts` where the table has
 * them, or a row of `words`, which shows less. A recognizer tends to take any first row for a header, so the row's print
 * and content have their say.
 */
function firstRowKind({ first, above, isRepeated }: Evidence, below: Part): 'header' | 'amounts' | 'words' {
  const rows = filledRows(below.table);
  const at = rows.findIndex((cells) => cells.length > 1);
  if (at < 0) return 'words';
  const row = rows[at].filter(saysSomething);
  const isMarked = below.table.headerRows > at;
  const depth = headerDepth(first.table);
  const top = filledRows(first.table);
  const header = top.slice(0, depth).flat();
  const body = filledRows(above.table).filter(
    (cells, i) => cells.length > 1 && (i >= depth || above.table !== first.table),
  );
  const columns = groupBy(body.flat().filter(saysSomething), ({ col }) => col);
  const twinsOf = (cell: Cell, cells = columns.get(cell.col) ?? []): Cell[] =>
    cells.filter(({ col, text }) => col === cell.col && gist(text) === gist(cell.text));

  // It starts as the table did: with part of the same header, as under other dates, or with the same first label.
  const start = depth > 0 ? header : top[0].slice(0, 1);
  const echoes = (cell: Cell): boolean =>
    twinsOf(cell, start).length > 0 && twinsOf(cell).every((twin) => start.includes(twin));
  if ((isMarked || !isRepeated) && row.some(echoes)) return 'header';
  const valued = row.filter(({ col }) => {
    const column = columns.get(col);
    return column && column.filter(isAmount).length >= 0.8 * column.length;
  });
  const amounts = valued.filter(isAmount).length;
  if (2 * amounts < valued.length)
    return isMarked || !isRepeated || valued.some(isDated) ? 'header' : 'words';
  if (!isMarked) return amounts > 0 ? 'amounts' : 'words';

  const style = styleOf(below, row);
  const isAsHeader = style === styleOf(first, header);
  const isSetApart =
    style !== '' && body.filter((cells) => styleOf(above, cells) === style).length <= 0.3 * body.length;
  // A header such as "10, 20, 30" cannot be told from amounts by its content.
  if (amounts > 0)
    return isAsHeader && header.some(isAmount) && (style === '' || isSetApart) ? 'header' : 'amounts';
  if (body.length === 0) return isAsHeader && isSetApart ? 'header' : 'words';
  // Printed as both the first header and the rows are, it is another header unless it has a value of theirs.
  const isNew = isAsHeader && !isRepeated && row.every((cell) => twinsOf(cell).length === 0);
  return isSetApart || isNew ? 'header' : 'words';
}

/** Whether the last row is a total, and the only one, which closes a table. */
const endsWithTotal = ({ table }: Part): boolean =>
  filledRows(table).findIndex(([label], row) => row >= table.headerRows && isTotal(label?.text ?? '')) ===
  table.rows - 1;

/** Whether the head has all the rows above again and more, as on slides that build a table up. */
function buildsUp({ above, head }: Evidence): boolean {
  const [before, after] = [above, head].map(({ table }) =>
    filledRows(table)
      .slice(table.headerRows)
      .map((row) => row.map(({ text }) => text).join())
      .filter(Boolean),
  );
  return before.length > 0 && after.length > before.length && before.every((row) => after.includes(row));
}

/** Whether the head has the labels that the table began with, though they seldom come round in it. Numbering may restart. */
function startsAgain({ first, head }: Evidence): boolean {
  const [before, after] = [first, head].map(({ table }) =>
    filledRows(table)
      .slice(table === first.table ? headerDepth(table) : 0)
      .flatMap(([label, ...rest]) =>
        label?.col === 0 && rest.length > 0 && /\p{L}{2}/u.test(label.text) ? gist(label.text) : [],
      ),
  );
  const start = before.slice(0, SAME_LABELS);
  return (
    start.length === SAME_LABELS &&
    start.every((label, i) => label === after[i]) &&
    2 * new Set(before).size > before.length
  );
}

/** Whether loose lines can start the head's table: one has most of its columns, and it has no header of its own. */
function canStart({ first: { table }, head }: Evidence): boolean {
  const isHeaded = head.table.headerRows > 0 && !filledRows(head.table)[0].slice(1).some(isAmount);
  return !isHeaded && filledRows(table).some(({ length }) => length > 1 && 2 * length > table.cols);
}

/** Whether the table goes on. In doubt it does not, since two tables are easier to mend than a wrong join. */
export function goesOn(evidence: Evidence): boolean {
  const { above, foot, head, fit, isNew, isLoose, isRepeated } = evidence;
  const kind = firstRowKind(evidence, head);
  if (kind === 'header' || (isRepeated && buildsUp(evidence))) return false;
  if (isNew ? !canStart(evidence) : foot && firstRowKind(evidence, foot) === 'header') return false;
  const mayBeHeading = isLoose && !fit.isFramed && filledRows(head.table).every(({ length }) => length < 2);
  if (mayBeHeading && evidence.cut !== 'row') return false;
  if (evidence.saysSo) return true;
  if (evidence.cut !== 'row' && startsAgain(evidence)) return false;
  // A table that ended with room to spare needs more to show that it goes on, and one that ended with a total more still.
  const isCutOff = evidence.end > FOOT;
  if (endsWithTotal(above)) return isCutOff && !isRepeated;
  return isCutOff || isRepeated || fit.isFramed || (kind === 'amounts' && !isLoose);
}
