import { parseResult, tile, toRows } from '@legr/table';
import { strFromU8, unzipSync } from 'fflate';
import { clipboardForms, readCells, writeCells } from './clipboard';
import { correctionsZip, FORMATS } from './files';

const cell = (row: number, col: number, text: string, colSpan = 1) => ({
  row,
  col,
  rowSpan: 1,
  colSpan,
  text,
  segments: [],
});
const table = tile(3, 2, 1, [
  cell(0, 0, '<td>', 2),
  cell(1, 0, '=SUM(A1,B1)'),
  cell(1, 1, '-3'),
  cell(2, 0, "'a"),
  cell(2, 1, '5"'),
]);

test('the clipboard keeps merges, and text stays text', () => {
  const forms = clipboardForms(table);
  expect(forms['text/html']).toContain('colspan="2">&lt;td&gt;</td>');
  expect(forms['text/html']).toContain(">'=SUM(A1,B1)<");
  expect(forms['text/plain']).toBe(`<td>\t\n'=SUM(A1,B1)\t-3\n'a\t"5"""`);
});

test('an estimate with its interval is copied as it stands', () => {
  const estimate = '-0.5 (-0.9 to -0.1)';
  expect(clipboardForms(tile(1, 1, 0, [cell(0, 0, estimate)]))['text/plain']).toBe(estimate);
});

test('cells are pasted from the page itself, from a spreadsheet and from plain text', () => {
  const pasted = (data: Map<string, string>) => {
    const clip = readCells({ getData: (type) => data.get(type) ?? '' });
    return clip && toRows(clip.block);
  };
  const own = new Map<string, string>();
  writeCells({ setData: (type, text) => void own.set(type, text) }, { block: table });
  expect(pasted(own)).toEqual([
    ['<td>', ''],
    ['=SUM(A1,B1)', '-3'],
    ["'a", '5"'],
  ]);
  expect(pasted(new Map([['text/html', '<img src=picture.png>']]))).toBeUndefined();
  expect(pasted(new Map([['text/html', '<table><tr><td>a<br>b<td>c</table>']]))).toEqual([['a b', 'c']]);
  expect(pasted(new Map([['text/plain', '"a" b\tc\r\n\td\r\n']]))).toEqual([
    ['"a" b', 'c'],
    ['', 'd'],
  ]);
});

test('XLSX can hold real numbers in either spelling, and CSV for Excel starts with a byte order mark', () => {
  const figures = tile(1, 1, 0, [cell(0, 0, '1.250')]);
  const write = (label: string) =>
    FORMATS.find((format) => format.label.includes(label))!.write(
      { version: 1, source: '', segments: [], tables: [figures] },
      0,
    )[1];
  const sheet = (label: string) =>
    strFromU8(unzipSync(write(label) as Uint8Array)['xl/worksheets/sheet1.xml']);
  expect(sheet('1,234.5')).toContain('<v>1.25</v>');
  expect(sheet('1.234,5')).toContain('<v>1250</v>');
  expect(sheet('as text')).toContain('t="s"');
  expect(write('for Excel')).toBe('\ufeff1.250\r\n');
});

test('a workbook with numbers says which figures in brackets it made negative', () => {
  const remarks = (...texts: string[]) => {
    const tables = [
      tile(
        texts.length + 1,
        1,
        1,
        ['Count', ...texts].map((text, row) => cell(row, 0, text)),
      ),
    ];
    return FORMATS.slice(0, 2).map((format) =>
      format.remarks?.({ version: 1, source: '', segments: [], tables }),
    );
  };
  expect(remarks('-3', '(78)', '(5)')).toEqual([
    [],
    [expect.stringMatching(/negative.*“\(78\)” and 1 more/)],
  ]);
  expect(remarks('-3', '78', '5', '1,2,3')).toEqual([[], ['Left as text among the numbers: “1,2,3”.']]);
  expect(remarks('-3', '78')).toEqual([[], []]);
});

test('files of one name do not overwrite each other in the zip', async () => {
  const result = { version: 1, source: '', segments: [], tables: [table] };
  const documents = ['image.png', 'Image.pdf', 'image.png'].map((name, i) => ({
    file: new File([`${i}`], name),
    result,
  }));
  const files = unzipSync(await correctionsZip(documents));
  expect(Object.keys(files).join(' ')).toBe(
    'image.png image.json Image-2.pdf Image-2.json image-3.png image-3.json',
  );
  expect(parseResult(files['image-3.json'])).toEqual({ ...result, source: 'image-3.png' });
});
