import { CONTEXT_KEYS, rowContexts, standaloneRows, type BodyOptions } from '../body';
import { cellText } from '../lines';
import { readFigures } from '../numbers/columns';
import { columnKeys, uniqueNamer } from '../rows';
import type { Cell, Table } from '../types';

export interface RecordOptions extends BodyOptions {
  /** A locale such as `en-US`. Cells that are numbers in it become numbers, and `unreadFigures` lists the rest. */
  numbers?: string;
}

/**
 * One object for each body row, keyed by `columnKeys`. A label that spans rows is repeated in each of them, so that a
 * record stands alone. A figure is never repeated, so a column's sum stays right.
 */
export function toRecords(
  table: Table,
  options?: RecordOptions & { numbers?: undefined },
): Record<string, string>[];
export function toRecords(table: Table, options?: RecordOptions): Record<string, string | number>[];
export function toRecords(given: Table, options: RecordOptions = {}): Record<string, string | number>[] {
  const figures = options.numbers === undefined ? undefined : readFigures(given, options.numbers);
  const table = figures?.table ?? given;
  const keys = [...columnKeys(table), ...CONTEXT_KEYS].map(uniqueNamer());
  const contexts = options.context ? rowContexts(table) : [];
  const valueOf = (cell?: Cell): string | number => {
    const number = cell && figures?.numbers.get(cell);
    return !cell || number === null ? '' : (number?.value ?? cellText(cell, options));
  };
  // Object.fromEntries defines own properties, so a column named __proto__ is a column like any other.
  return standaloneRows(table, options)
    .map((cells, row) => [...cells.map(valueOf), ...(contexts[row] ?? [])])
    .map((values) => Object.fromEntries(values.map((value, col) => [keys[col], value])))
    .slice(table.headerRows);
}
