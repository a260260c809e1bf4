import { parseResult, tile } from '@legr/table';
import { unzipSync } from 'fflate';
import { clipboardForms } from './clipboard';
import { correctionsZip } from './files';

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
