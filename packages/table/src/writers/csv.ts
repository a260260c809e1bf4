import { plainCell, readFigures } from '../numbers/columns';
import { toRows, type FillOptions } from '../rows';
import type { Table } from '../types';

const FORMULA_START = /^(?:\s*[=+\-@＝＋－＠]|[\t\r])/;
const PLACEHOLDER = /^(?:[+-]+|\+\/-)$/;

/** A signed number, perhaps with a unit, a range, a bracketed interval or significance stars, but with no operator. */
function isSignedNumber(text: string): boolean {
  const plain = text
    .replace(/(?<=[\d%]) to [+-]?(?=[\d.])|\b9\d% CI\b:?/g, ' ')
    .replace(/(?<=\d)[eE][+-]\d|(?<!\p{L})[([][\d .,;%+\-–−]*[)\]]|\*{1,4}(?= [([]|$)/gu, '');
  return /^[+-] ?(?:\p{Sc} ?)?[.,]?\d[^=+\-*/^&|!<>@"()\t\r\n]*$/u.test(plain);
}

/** Puts a `'` before text that a spreadsheet would run as a formula. Signed numbers and lone dashes get none. */
export function guardFormula(text: string): string {
  return FORMULA_START.test(text) && !PLACEHOLDER.test(text) && !isSignedNumber(text) ? `'${text}` : text;
}

function field(text: string): string {
  const value = guardFormula(text);
  return /[",;\t\r\n]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value;
}

export interface CsvOptions extends FillOptions {
  /** Start with a byte order mark, without which Excel does not read the file as UTF-8. */
  bom?: boolean;
  /** A locale such as `en-US`. Cells that are numbers in it are written as programs read them: `-3870.5`. */
  numbers?: string;
}

function withPlainNumbers(given: Table, locale: string): Table {
  const { table, numbers } = readFigures(given, locale);
  return { ...table, cells: table.cells.map((cell) => plainCell(cell, numbers)) };
}

/** RFC 4180 CSV, with each field passed through `guardFormula`. */
export function toCsv(given: Table, options: CsvOptions = {}): string {
  const table = options.numbers === undefined ? given : withPlainNumbers(given, options.numbers);
  // A blank line would read as no row at all.
  const lines = toRows(table, options).map((row) => `${row.map(field).join(',') || '""'}\r\n`);
  return (options.bom ? '\ufeff' : '') + lines.join('');
}
