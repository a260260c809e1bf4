import ExcelJS from 'exceljs';
import { toXlsx } from '..';
import { AWKWARD, layOut, SALES, tableOf } from '../testing/tables';

const open = async (bytes: Uint8Array) =>
  (await new ExcelJS.Workbook().xlsx.load(Buffer.from(bytes))).worksheets;
const column = (texts: string[]) =>
  tableOf(
    texts.map((text) => [text]),
    0,
  );

test('has a sheet a table, with merges, indents, caption and notes', async () => {
  const labels = layOut(column(['Assets', '  Cash and bank', 'Debts'])).table;
  const sheets = await open(
    toXlsx([{ ...SALES, caption: 'Sales', units: 'Millions', notes: 'In €' }, labels]),
  );
  expect(sheets.map(({ name }) => name)).toEqual(['Table 1', 'Table 2']);
  expect(sheets[0].model.merges).toEqual(['A1:A2', 'B1:B2', 'C1:D1', 'E1:F1', 'A3:A4']);
  expect(['E1', 'F4', 'A5', 'A6', 'A7', 'A8'].map((at) => sheets[0].getCell(at).value)).toEqual([
    '2024',
    '8',
    null,
    'Sales',
    'Millions',
    'In €',
  ]);
  expect(sheets[0].getCell('C2').font.bold).toBe(true);
  expect(sheets[1].getCell('A2').alignment.indent).toBe(1);
});

test('holds every value as the text it was', async () => {
  const texts = [...AWKWARD, 'bell\u0007', 'a\nb', ' padded '];
  const [sheet] = await open(toXlsx(column(texts)));
  expect(sheet.getColumn(1).values.slice(1)).toEqual(texts);
});

test('names columns past Z, opens without a table, and gives the same bytes twice', async () => {
  const wide = tableOf([Array.from({ length: 703 }, (_, col) => `c${col}`)]);
  const [sheet] = await open(toXlsx(wide));
  expect(['Z1', 'AA1', 'AAA1'].map((at) => sheet.getCell(at).value)).toEqual(['c25', 'c26', 'c702']);
  expect(await open(toXlsx([]))).toHaveLength(1);
  expect(toXlsx(SALES)).toEqual(toXlsx(SALES));
});

test.each([
  ['en-US', '1,234.50', 1234.5, '#,##0.00'],
  ['en-US', '(20,076)', -20076, '#,##0;(#,##0)'],
  ['en-US', '−70', -70, '0'],
  ['en-US', '+3', 3, '+0;-0'],
  ['en-US', '12.3%', 0.123, '0.0%'],
  ['en-US', '$ (5)', -5, '"$ "0;("$ "0)'],
  ['en-US', '12.5¹', 12.5, '0.0"¹"'],
  ['en-US', '(9)%', -0.09, '0%;(0%)'],
  ['en-US', '40.00 DR', -40, '0.00" DR";0.00" DR"'],
  ['en-US', '.05', 0.05, '#.00'],
  ['de-DE', '1.234,50 €', 1234.5, '#,##0.00" €"'],
  ['fr-FR', '1 234,5', 1234.5, '#,##0.0'],
  ['es-ES', '1.234', 1234, '#,##0'],
  ['en-IN', '12,34,567', 1234567, '#,##0'],
])('in %s, %s is a number', async (numbers, text, value, numFmt) => {
  const [sheet] = await open(toXlsx(column([text]), { numbers }));
  expect([sheet.getCell('A1').value, sheet.getCell('A1').numFmt]).toEqual([value, numFmt]);
});

test('what is no plain number of the locale stays text', async () => {
  const texts = [
    '2023',
    '007',
    '1.234,50',
    '1,23',
    '12 34',
    '<0.05',
    '10³',
    '1e5',
    '4111111111111111',
    '1.2.3',
    '(-3)',
    '=1',
  ];
  const [sheet] = await open(toXlsx({ ...column(texts), headerRows: 1 }, { numbers: 'en-US' }));
  expect(sheet.getColumn(1).values.slice(1)).toEqual(texts);
});

test('refuses an unknown locale and a text that would be cut', () => {
  expect(() => toXlsx(SALES, { numbers: 'xx' })).toThrow('"xx" is not a known locale');
  expect(() => toXlsx(SALES, { numbers: 'en_US' })).toThrow('not a known locale');
  expect(() => toXlsx(column(['x'.repeat(40_000)]))).toThrow('XLSX holds 32767');
});

test('keeps line breaks on request, and never reads two lines as one number', async () => {
  const table = column(['12 345']);
  table.cells[0].lines = ['12', '345'];
  const value = async (options: object) => (await open(toXlsx(table, options)))[0].getCell('A1').value;
  expect(await value({ numbers: 'fr-FR' })).toBe('12 345');
  expect(await value({ lineBreaks: true })).toBe('12\n345');
});
