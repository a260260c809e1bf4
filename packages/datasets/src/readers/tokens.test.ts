import { cropImage } from '@legr/table/internal';
import { join } from 'node:path';
import { PDFDocument, PDFName } from 'pdf-lib';
import { readFinTabNet } from './fintabnet';
import { readPubTabNet } from './pubtabnet';
import { collect, folderOf, imageOf, pdfOf, sketch } from './testing/files';

const tokens = (html) => html.match(/<td(?= )| \w+="\d+"|<[^ >]+>|>/g);
const lines = (...records) => records.map((record) => JSON.stringify(record)).join('\n');

describe('PubTabNet', () => {
  const structure = tokens(
    '<thead><tr><td rowspan="3"></td><td></td></tr></thead><tbody><tr><td></td><td></td></tr></tbody>',
  );
  const cells = [
    { tokens: ['<b>', 'p', '</b>'], bbox: [1, 1, 9, 9] },
    { tokens: ['<b>', ' ', '</b>'] },
    { tokens: [...'<b> 5'], bbox: [1, 11, 9, 19] },
    { tokens: ['m', '<sup>', '2', '</sup>'], bbox: [11, 11, 19, 19] },
  ];
  const record = (filename, split, entries = cells) => ({
    filename,
    split,
    html: { structure: { tokens: structure }, cells: entries },
  });

  test('reads one split, with a segment for each cell that has a box', async () => {
    const folder = folderOf({
      'a.jsonl': lines(
        record('x.png', 'train'),
        record('y.png', 'val', cells.slice(1)),
        record('PMC7_01.png', 'val'),
      ),
      'val/PMC7_01.png': await imageOf(20, 22, [], 'png'),
    });
    const { items, damaged } = await collect((options) =>
      readPubTabNet(join(folder, 'a.jsonl'), { ...options, split: 'val' }),
    );
    expect(items).toMatchObject([{ id: 'PMC7_01', document: 'PMC7', table: { headerRows: 1 } }]);
    expect(sketch(items[0].table)).toBe('p| / <b> 5|m2');
    expect(items[0].segments.map(({ box }) => box)).toEqual(
      cells.flatMap(({ bbox }) => (bbox ? [bbox] : [])),
    );
    expect(await items[0].image!()).toMatchObject({ width: 20, height: 22 });
    expect(damaged).toEqual([expect.stringMatching(/:2: the structure has 4 cells, not 3/)]);
  });

  test('refuses an empty file', async () => {
    await expect(readPubTabNet(join(folderOf({ 'a.jsonl': '\n' }), 'a.jsonl')).next()).rejects.toThrow(
      'is empty',
    );
  });

  test('reads labels that are HTML alone', async () => {
    const html =
      '<html><body><table><tr><td colspan="2"><b>a</b></td></tr><tr><td>1</td><td>2</td></tr></table>';
    const folder = folderOf({ 'gt.json': { 'x.png': { html }, 'y.png': { html: '<p>' } } });
    const { items, damaged } = await collect((options) => readPubTabNet(join(folder, 'gt.json'), options));
    expect(items.map(({ table, segments }) => [sketch(table), segments])).toEqual([['a*1x2 / 1|2', []]]);
    expect(damaged).toEqual([expect.stringContaining('y.png')]);
  });
});

/** Crops the page, and leaves its media box to be inherited. */
async function cropped(bytes) {
  const document = await PDFDocument.load(bytes);
  const page = document.getPage(0);
  page.setCropBox(30, 50, 300, 220);
  document.catalog.Pages().set(PDFName.of('MediaBox'), page.node.MediaBox());
  page.node.delete(PDFName.of('MediaBox'));
  return document.save();
}

test.each([
  ['in the middle', 100, (bytes) => bytes],
  ['at the edge', 1, (bytes) => bytes],
  ['on a cropped page', 100, cropped],
])('FinTabNet boxes land on the text of a table %s', async (_, x, change) => {
  const cells = [{ tokens: [] }, { tokens: [...' $61'], bbox: [x + 40, 198, x + 58, 208] }];
  const html = { structure: { tokens: tokens('<table><tr><td></td><td></td></tr></table>') }, cells };
  const record = (filename) => ({ table_id: 7, split: 'val', filename, bbox: [x, 198, x + 58, 208], html });
  const folder = folderOf({
    'a.jsonl': lines(record('ABC/2009/page_1.pdf'), record('ABC/2009/page_2.pdf')),
    'pdf/ABC/2009/page_1.pdf': await change(await pdfOf([['$61', x + 40, 200]])),
  });
  const [sample, pageless] = (await collect((options) => readFinTabNet(join(folder, 'a.jsonl'), options)))
    .items;
  expect(sample).toMatchObject({ id: '7', document: 'ABC', marksHeader: false });
  expect(sketch(sample.table)).toBe('|$61');
  const image = await sample.image!();
  const ink = ({ data }) => data.filter((gray) => gray < 128).length;
  expect(ink(image)).toBeGreaterThan(30);
  expect(ink(cropImage(image, sample.segments[0].box).image)).toBe(ink(image));
  expect(pageless.image).toBeUndefined();
});
