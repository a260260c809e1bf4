import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readPubTables, readPubTablesBoxes } from './pubtables';
import { readPubTablesPages } from './pubtables-pages';
import { collect, folderOf, imageOf, sketch } from './testing/files';

const OBJECTS = [
  ['table', 30.5, 40.5, 170, 100],
  ['table row', 30.5, 80, 170, 100],
  ['table row', 30.5, 40.5, 170, 60],
  ['table row', 30.5, 60, 170, 80],
  ['table column', 100, 40.5, 170, 100],
  ['table column', 30.5, 40.5, 100, 100],
  ['table column header', 30.5, 40.5, 170, 60],
  ['table projected row header', 30.5, 60, 170, 80],
];
const WORDS = [
  ['off', 30, -30],
  ['prose', 30, 0],
  ['Table', 30, 25],
  ['1.', 55, 25],
  ['kg', 130, 42],
  ['Mass', 105, 42],
  ['Fruit', 32, 62],
  ['Fig', 32, 85],
  ['3', 105, 85],
  ['*dry', 30, 105],
  ['later', 30, 128],
].map(([text, x, y]) => ({ text, bbox: [x, y, x + 20, y + 10] }));

const annotation = (objects) =>
  '<?xml version="1.0" ?>\n<annotation><size><width>200</width><height>140</height></size>' +
  objects
    .map(([name, ...box]) => {
      const edges = ['xmin', 'ymin', 'xmax', 'ymax'].map((edge, at) => `<${edge}>${box[at]}</${edge}>`);
      return `<object><name>${name}</name><bndbox>${edges.join('')}</bndbox></object>\r\n`;
    })
    .join('') +
  '</annotation>';

const filesOf = async (id, xml, folder = 'annotations') => ({
  [`${folder}/${id}.xml`]: xml,
  [`words/${id}_words.json`]: `\ufeff${JSON.stringify(WORDS)}`,
  [`images/${id}.jpg`]: await imageOf(200, 140, [[32, 85, 52, 95]], 'jpeg'),
});

test.each([
  ['annotations', ''],
  ['val', 'val'],
])('reads a table whose XML is in %s/', async (xmlFolder, given) => {
  const folder = folderOf(await filesOf('PMC1_table_0', annotation(OBJECTS), xmlFolder));
  const [sample] = (await collect((options) => readPubTables(join(folder, given), options))).items;
  expect(sample).toMatchObject({ id: 'PMC1_table_0', document: 'PMC1', table: { headerRows: 1 } });
  expect(sketch(sample.table)).toBe('|Mass kg / Fruit*1x2 / Fig|3');
  expect(sample.segments[3]).toEqual({ text: 'Fig', box: [7, 50, 27, 60], drawn: 7 });
  const { width, height, data } = await sample.image!();
  expect([width, height]).toEqual([150, 70]);
  expect([data[50 * width + 6] > 128, data[50 * width + 7] > 128]).toEqual([true, false]);
});

test('damaged records are reported and skipped', async () => {
  const folder = folderOf({
    ...(await filesOf('a', annotation(OBJECTS).slice(0, -40))),
    ...(await filesOf('b', annotation([...OBJECTS, ['table spanning cell', 30.5, 60, 100, 100]]))),
    ...(await filesOf('c', annotation(OBJECTS))),
    'annotations/d.xml': annotation(OBJECTS),
  });
  const { items, damaged } = await collect((options) => readPubTables(folder, options));
  expect(items.map(({ id }) => id)).toEqual(['c']);
  expect(damaged).toEqual([/a\.xml.*cut short/, /b\.xml.*overlaps/, /d_words/].map(expect.stringMatching));
  await expect(readPubTables(join(folder, 'images')).next()).rejects.toThrow('holds no *.xml file');
});

test('pages keep the words on the image, and mark caption and notes', async () => {
  const folder = folderOf(await filesOf('PMC1_table_0', annotation(OBJECTS)));
  const [{ segments, tables, image }] = (await collect((options) => readPubTablesPages(folder, options)))
    .items;
  const texts = (indices) => indices.map((index) => segments[index].text).join(' ');
  expect(segments.map(({ text }) => text)).toEqual(WORDS.slice(1).map(({ text }) => text));
  expect([tables[0].caption, tables[0].segments, tables[0].notes].map(texts)).toEqual([
    'Table 1.',
    'kg Mass Fruit Fig 3',
    '*dry',
  ]);
  expect(await image!()).toMatchObject({ width: 200, height: 140 });
});

test('reads gzipped lines of cells, and refuses an archive that is cut short', async () => {
  const words = [{ text: 'é', box: [0, 0, 5, 9] }];
  const cells = [{ row: 0, col: 1, rowSpan: 1, colSpan: 1, words }];
  const line = JSON.stringify({ id: 'x', document: 'd', rows: 1, cols: 2, headerRows: 0, cells });
  const zipped = gzipSync(`\ufeff${line}\r\n\r\n{"id":\r\n${`${line}\n`.repeat(999)}${line}`);
  const folder = folderOf({ 'a.jsonl.gz': zipped, 'b.jsonl.gz': zipped.subarray(0, 200) });
  const read = (name) => collect((options) => readPubTablesBoxes(join(folder, name), options));
  const { items, damaged } = await read('a.jsonl.gz');
  expect(items.map(({ table }) => sketch(table))).toEqual(Array(1001).fill('|é'));
  expect(damaged).toEqual([expect.stringContaining('a.jsonl.gz:3')]);
  await expect(read('b.jsonl.gz')).rejects.toThrow(/cannot read .*b\.jsonl\.gz/);
  await expect(read('c.jsonl.gz')).rejects.toThrow(/cannot read .*c\.jsonl\.gz/);
});
