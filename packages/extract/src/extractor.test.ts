import { pathToFileURL } from 'node:url';
import { jest } from '@jest/globals';
import { Random } from '@legr/table';
import { gapFinder, lineRecognizer, setRows } from './testing/fakes';
import { blankPng, PARTS, pdfOf, useFolder } from './testing/files';

const close = jest.fn(async () => undefined);
const loadRecognizer = jest.fn(async () => ({ ...lineRecognizer, close }));
jest.unstable_mockModule('@legr/model/node', () => ({
  loadRecognizer,
  loadFinder: async () => ({ ...gapFinder, close }),
}));
const { createExtractor, extract, InputError, toRows } = await import('.');

const at = useFolder();
const png = await blankPng();
const segments = setRows(PARTS);

test('takes a path, a file URL or bytes, and loads the model once', async () => {
  const bytes = await pdfOf([segments]);
  const path = at('x.pdf', bytes);
  for (const input of [path, pathToFileURL(path), pathToFileURL(path).href, bytes, bytes.slice().buffer]) {
    const { source, tables } = await extract(input);
    expect([source, toRows(tables[0])]).toEqual(['byteLength' in Object(input) ? '' : path, PARTS]);
  }
  expect(loadRecognizer).toHaveBeenCalledTimes(1);
  await extract(path, { model: at('model', 'first') });
  await extract(path, { model: at('model') });
  await extract(path, { model: at('model', 'second') });
  expect(loadRecognizer).toHaveBeenCalledTimes(3);
});

test('given segments come back unchanged and in order, across pages too', async () => {
  const given = new Random(1).shuffled(
    [1, 2].flatMap((page) =>
      segments.map(({ text, box }) => ({ text: ` ${text}`, page, box: [box[0] + 1 / 3, ...box.slice(1)] })),
    ),
  );
  const result = await extract(await pdfOf([[], []]), {
    segments: at('x.json', JSON.stringify({ segments: given })),
    join: false,
  });
  expect(result.segments).toEqual(given);
  expect(result.tables[1].cells.map((cell) => given[cell.segments[0]].text.trim())).toEqual(PARTS.flat());
  expect(result.tables[1].cells.map((cell) => given[cell.segments[0]].page)).toEqual(
    PARTS.flat().map(() => 2),
  );
});

test('pages, regions and a password', async () => {
  const page = [
    ...segments,
    ...setRows(
      [
        ['a', 'b'],
        ['c', 'd'],
      ],
      300,
    ),
  ];
  const bytes = await pdfOf([page, page, page], 'secret');
  await expect(extract(bytes)).rejects.toThrow('password');
  const { tables } = await extract(bytes, { password: 'secret', region: { page: 2, box: [0, 0, 600, 200] } });
  expect(tables.map((table) => [table.regions![0].page, toRows(table)])).toEqual([[2, PARTS]]);
  const lower = await extract(bytes, {
    password: 'secret',
    region: [0, 250, 600, 400],
    pages: '2-',
    join: false,
  });
  expect(lower.tables.map(({ cells }) => [cells[0].page, cells[0].text])).toEqual([
    [2, 'a'],
    [3, 'a'],
  ]);
});

test('an extractor uses the parts it is given, and closes only its own', async () => {
  const ocr = { read: jest.fn(async () => []), close: jest.fn(async () => undefined) };
  const extractor = createExtractor({ cropped: true, ocr });
  expect(toRows((await extractor.extract(png, { segments })).tables[0])).toEqual(PARTS);
  expect((await extractor.extract(png)).tables).toEqual([]);
  await extractor.close();
  expect([close.mock.calls.length, ocr.close.mock.calls.length]).toEqual([1, 0]);
});

test('a fault names the file and the cause', async () => {
  await expect(extract(at('none.png'))).rejects.toThrow(/none\.png: No such file/);
  await expect(extract(at('empty.png', ''))).rejects.toThrow(/empty\.png: .*empty/);
  await expect(extract(at('cut.png', png.subarray(0, 60)))).rejects.toThrow(InputError);
  await expect(extract('https://example.com/x.pdf')).rejects.toThrow('local files only');
  await expect(
    extract(png, { segments: at('bad.json', '{"segments":[{"text":"a","box":[1]}]}') }),
  ).rejects.toThrow(/bad\.json: .*box/);
  await expect(extract(png, { segments: [{ text: 'a', box: [0, 0, NaN, 9] }] })).rejects.toThrow(
    /segments: .*box/,
  );
  await expect(extract(png, { segments, region: [9, 9, 0, 0] })).rejects.toThrow('region');
});
