import { valueColumns } from '../labels';
import { cellText } from '../lines';
import { columnKeys } from '../rows';
import type { Cell, Table } from '../types';
import { isNil, readAmount, toSheetNumber, type Amount } from './amount';
import { notationOf, plainText, type Notation, type SheetNumber } from './digits';
import { joinSigns } from './signs';

/** A cell in a column of figures that is no number, so that a sum would skip it. */
export interface UnreadFigure {
  /** Its row in the table. Its record is number `row - headerRows`. */
  row: number;
  /** Its field in the record. */
  key: string;
  text: string;
}

export interface Figures {
  /** The table that was read: the given one after `joinSigns`. */
  table: Table;
  /** The cells of `table` that are numbers, and with `null` the dashes that stand for none. */
  numbers: Map<Cell, SheetNumber | null>;
  unread: UnreadFigure[];
}

const isDebit = ({ side }: Amount): boolean => side.includes('D');

/** Whether a column's `CR` is negative, or `undefined` where that cannot be told. */
function creditIsNegative(amounts: readonly Amount[], { locale }: Notation): boolean | undefined {
  if (amounts.some(isDebit)) return false;
  const credits = amounts.filter(({ side }) => side);
  // In India, Cr is also crore.
  if (
    credits.some(({ side, before }) => /r/.test(side) && (locale.region === 'IN' || /₹|Rs|INR/.test(before)))
  )
    return undefined;
  const others = amounts.filter(({ side, value }) => !side && value > 0);
  if (others.length === 0 || others.some(({ sign }) => sign)) return false;
  // A card statement leaves its charges unmarked, and its few refunds go against them.
  return others.length >= credits.length ? true : undefined;
}

/** Statements print `%` only on a column's first figure and its total. The header or the sum shows that they did. */
function sharesPercent(amounts: readonly Amount[], header: string): boolean {
  if (amounts.length === 0 || amounts.some(({ before, after }) => before || after)) return false;
  if (/%|\bper ?cent/i.test(header.replace(/\bexcept\b[^/]*/gi, ''))) return true;
  const values = amounts.map(({ value, sign }) => (/[-(]/.test(sign) ? -value : value));
  const parts = values.slice(0, -1).reduce((sum, value) => sum + value, 0);
  return amounts[amounts.length - 1].percent && Math.abs(parts - values[values.length - 1]) < 0.15;
}

/** Makes the test of whether what follows a figure is a footnote mark. `12 (3)` may be two values, `4(a)` a clause and `5 m` a length. */
function noteTest({ cells, notes = '' }: Table): (note: string, likely: boolean) => boolean {
  const hasPairs = cells.some(({ text }) => /\d ?\(\d[\d.,%]+\)/.test(text));
  return (note, likely) => {
    const mark = /^ [a-z]$|\(\w\)/.exec(note)?.[0].replace(/\W/g, '');
    if (!mark || new RegExp(String.raw`(?:^|[.;] )\(?${mark}[).]? ?\p{Lu}`, 'u').test(notes)) return true;
    return note.includes('(') && likely && !(hasPairs && /\d/.test(mark));
  };
}

/** Reads the body's figures as `locale` writes them, a column at a time. */
export function readFigures(given: Table, locale: string): Figures {
  const notation = notationOf(locale);
  const table = joinSigns(given);
  const [keys, holdsValues, isNote] = [columnKeys(table), valueColumns(table), noteTest(table)];
  const columns = keys.map((): Cell[] => []);
  for (const cell of table.cells) if (cell.row >= table.headerRows && cell.text) columns[cell.col].push(cell);
  const figures: Figures = { table, numbers: new Map(), unread: [] };

  columns.forEach((cells, col) => {
    const texts = cells.map((cell) => plainText(cell.text, notation));
    // Two lines are two values: 12 above 345 is not 12 345.
    const read = cells.map((cell, i) =>
      /\d\s*\n\s*\(?\d/.test(cellText(cell, { lineBreaks: true }))
        ? undefined
        : readAmount(texts[i], notation),
    );
    const amounts = read.filter((amount) => amount !== undefined);
    const mostlyRead = 2 * amounts.length >= texts.filter((text) => !isNil(text)).length;
    const ofFigures = mostlyRead || holdsValues[col];
    const notesAreRare = 2 * amounts.filter(({ note }) => note).length <= amounts.length;
    const groupsOtherwise = texts.some((text, i) => read[i]?.format.includes(',') && !/\d \d/.test(text));
    const credit = creditIsNegative(amounts, notation);
    const first = texts.find((text, i) => read[i] || isNil(text));
    const allPercent = first?.includes('%') && sharesPercent(amounts, keys[col]);

    function numberOf(amount: Amount, text: string): SheetNumber | undefined {
      const likely = notesAreRare || amount.percent || amount.before !== '' || amount.format.includes(',');
      // Among labels, 401(k) is a name and 65- an age.
      if ((amount.note || text.endsWith('-')) && !(mostlyRead && isNote(amount.note, likely)))
        return undefined;
      // Beside 1,234, the text 322 136 is two figures that ran together.
      if (groupsOtherwise && /\d \d/.test(text)) return undefined;
      const negative = amount.side ? isDebit(amount) || credit : /[-(]/.test(amount.sign);
      if (negative === undefined) return undefined;
      return toSheetNumber(allPercent ? { ...amount, percent: true } : amount, negative);
    }

    cells.forEach((cell, i) => {
      const number = read[i] && numberOf(read[i], texts[i]);
      if (number || (ofFigures && isNil(texts[i]))) figures.numbers.set(cell, number ?? null);
      else if (holdsValues[col]) figures.unread.push({ row: cell.row, key: keys[col], text: cell.text });
    });
  });
  return figures;
}

/** `cell` with the number that it was read as for its text, as programs write it: `-3870.5`. */
export function plainCell(cell: Cell, numbers?: Figures['numbers']): Cell {
  const number = numbers?.get(cell);
  return number === undefined ? cell : { ...cell, text: String(number?.value ?? ''), lines: undefined };
}

/** The cells in columns of figures that `numbers: locale` leaves as text, row by row. */
export function unreadFigures(table: Table, locale: string): UnreadFigure[] {
  return readFigures(table, locale).unread.sort((a, b) => a.row - b.row);
}
