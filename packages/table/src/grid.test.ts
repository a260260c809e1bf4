import { checkTable, columnKeys, tile, toRecords, toRows } from './internal';
import { SALES, tableOf } from './testing/tables';

const cell = (row: number, col: number, rowSpan = 1, colSpan = 1) => ({
  row,
  col,
  rowSpan,
  colSpan,
  text: 'x',
  segments: [],
});

test('tile sorts cells and fills the holes', () => {
  const table = tile(2, 2, 0, [cell(1, 0, 1, 2), cell(0, 1)]);
  expect(toRows(table)).toEqual([
    ['', 'x'],
    ['x', ''],
  ]);
  expect(() => checkTable(table)).not.toThrow();
});

test.each([
  ['overlaps', [cell(0, 0, 1, 2), cell(0, 1)]],
  ['does not fit', [cell(0, 0, 3, 2)]],
  ['no cell covers row 1', [cell(0, 0, 1, 2)]],
  ['lower edge of the header', [cell(0, 0, 2, 2)]],
  ['out of order', [cell(1, 0, 1, 2), cell(0, 0, 1, 2)]],
])('checkTable says "%s"', (message, cells) => {
  expect(() => checkTable({ rows: 2, cols: 2, headerRows: 1, cells })).toThrow(message);
});

test('records are keyed by header path, and stand alone', () => {
  expect(toRecords(SALES)[1]).toEqual({
    Region: 'North',
    City: 'Turku',
    '2023 / Q1': '5',
    '2023 / Q2': '',
    '2024 / Q1': '7',
    '2024 / Q2': '8',
  });
  expect(toRecords(SALES, { fillMerged: false })[1].Region).toBe('');
});

test('no column is lost to a repeated, blank or special key', () => {
  const table = tableOf([
    ['n', 'n', 'n (2)', '', '__proto__'],
    ['1', '2', '3', '4', '5'],
  ]);
  expect(columnKeys(table)).toEqual(['n', 'n (3)', 'n (2)', 'Column 4', '__proto__']);
  expect(Object.values(toRecords(table)[0])).toEqual(['1', '2', '3', '4', '5']);
});
