import { tile } from '@legr/table/internal';
import type { PageTable } from '../page-result';
import { findCut } from './cut';

/** Rows of three columns. A row of one text spans them. */
const part = (headerRows: number, ...rows: string[][]) =>
  tile(
    rows.length,
    3,
    headerRows,
    rows.flatMap((texts, row) =>
      texts.map((text, col) => ({
        row,
        col,
        rowSpan: 1,
        colSpan: 4 - texts.length,
        text,
        segments: text ? [0] : [],
      })),
    ),
  ) as PageTable;

const ROWS = [
  ['Date', 'Details', 'Amount'],
  ['4 May', 'Rent', '410.00'],
  ['6 May', 'Wages', '95.20'],
];

test('a row without its date under a section heading is a row of its own', () => {
  expect(findCut(part(1, ...ROWS, ['Standing orders']), part(0, ['', 'Insurance', '18.40']))).toEqual([]);
});

test('text alone under a full row is the rest of it', () => {
  expect(
    findCut(part(1, ...ROWS, ['9 May', 'Repair of the', '60.00']), part(0, ['', 'north gate', ''])),
  ).toBe('row');
});
