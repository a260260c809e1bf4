import { headerPaths } from './rows';
import type { Table } from './types';

/** `text` without what two printings of it may differ in: case, spacing, ligatures, and the shape of dashes and quotes. */
export function comparable(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/\p{Dash}/gu, '-')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
}

/** Whether the table's title, units, introduction or header holds `text`, in any letter case and with any spacing. */
export function matchesTable(table: Table, text: string): boolean {
  const { caption = '', units = '', introduction = '' } = table;
  const headers = headerPaths(table).flatMap((path) => [path.join(' '), path.join(' / ')]);
  const wanted = comparable(text);
  return [caption, units, introduction, ...headers].some((part) => comparable(part).includes(wanted));
}
