import { createReadStream } from 'node:fs';
import { PassThrough } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { deserialize, serialize } from 'node:v8';
import { jest } from '@jest/globals';
import { Random, type Segment } from '@legr/table/internal';
import { gapFinder, lineRecognizer, setRows } from './testing/fakes';
import { blankPng, PARTS, pdfOf, useFolder } from './testing/files';
import { grid, photograph, print } from './testing/paper';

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

test('takes a Blob and both kinds of stream', async () => {
  const bytes = Buffer.from(await pdfOf([segments]));
  const path = at('x.pdf', bytes);
  for (const input of [new Blob([bytes]), new Blob([bytes]).stream(), createReadStream(path)])
    expect(toRows((await extract(input)).tables[0])).toEqual(PARTS);
  await expect(extract(createReadStream(path, 'utf8'))).rejects.toThrow('not bytes');
  await expect(extract(undefined as never)).rejects.toThrow('The input must be a path');
});

test.each([
  [{ page: 2 }, '"page" is unknown'],
  [{ cropped: 'yes' }, '"cropped" takes true or false, not \'yes\''],
  [{ pages: '3-1' }, '"pages" takes page numbers'],
  [{ region: [0, 0, 9] }, '"region" takes x0,y0,x1,y1'],
  [{ cropped: true, columns: [9, 5] }, '"columns" takes a list of x positions in rising order'],
  [{ columns: [5] }, '"columns" needs "region" or "cropped"'],
  [{ cropped: true, region: [0, 0, 9, 9] }, 'Give one of them'],
  [{ headerRows: -1 }, '"headerRows" takes a whole number'],
  [{ timeout: 0 }, '"timeout" takes a number of seconds'],
  [{ ocr: 'deu' }, '"ocr" takes auto, always or never'],
  [{ password: 1234 }, '"password" takes text.'],
])('refuses the options %j', async (options, message) => {
  await expect(extract(png, options as never)).rejects.toMatchObject({
    code: 'INVALID_OPTION',
    message: expect.stringContaining(message),
  });
});

test('each kind of fault has its code', async () => {
  const codeOf = (...call: Parameters<typeof extract>) => extract(...call).catch(({ code }) => code);
  expect(await codeOf(at('none.png'))).toBe('UNREADABLE_FILE');
  expect(await codeOf(at('x.txt', 'Only some text.'))).toBe('UNSUPPORTED_FILE');
  expect(await codeOf(png.subarray(0, 60))).toBe('DAMAGED_FILE');
  expect(await codeOf(await pdfOf([segments], 'secret'))).toBe('PASSWORD_NEEDED');
  expect(await codeOf(png, { segments: at('x.json', '{') })).toBe('INVALID_SEGMENTS');
  expect(await codeOf(png, { ocr: false })).toBe('OCR_NEEDED');
});

test('with OCR off, the pages that need it are listed and the others are read', async () => {
  const scan = await photograph(grid(PARTS, { edges: [20, 120, 220, 320], top: 20 }), [340, 100]);
  const bytes = await print([
    grid(PARTS, { edges: [50, 150, 250, 350], top: 50 }),
    [{ png: scan.png, box: [0, 0, 595, 842] }],
  ]);
  const { tables, unreadPages } = await extract(bytes, { ocr: false });
  expect([tables.map((table) => toRows(table)), unreadPages]).toEqual([[PARTS], [2]]);
});

test('pages that were read apart, and sent to another process, assemble to the same result', async () => {
  const [bytes, extractor] = [await pdfOf([segments, segments, segments]), createExtractor()];
  const pages = [];
  for (const share of ['1', '2-'])
    for await (const page of extractor.readPages(bytes, { pages: share }))
      pages.push(deserialize(serialize(page)));
  expect(JSON.stringify(await extractor.assemblePages(pages))).toBe(
    JSON.stringify(await extractor.extract(bytes)),
  );
  await extractor.close();
});

describe('while a step is under way', () => {
  /** Starts a call whose finder waits to be let go. */
  async function stalled(options = {}) {
    let [arrive, letGo] = [() => {}, () => {}];
    const arrived = new Promise<void>((resolve) => (arrive = resolve));
    const gate = new Promise<void>((resolve) => (letGo = resolve));
    const finder = { find: (all: readonly Segment[]) => (arrive(), gate.then(() => gapFinder.find(all))) };
    const extractor = createExtractor({ finder, segments, source: 'x.png' });
    const call = extractor.extract(png, options);
    await Promise.race([arrived, call.catch(() => undefined)]);
    return { extractor, call, letGo };
  }

  test('an abort rejects at once', async () => {
    const stop = new AbortController();
    const { call } = await stalled({ signal: stop.signal });
    stop.abort();
    await expect(call).rejects.toMatchObject({ name: 'AbortError' });
  });

  test('a timeout does too, also for a stream that never ends', async () => {
    const { call } = await stalled({ timeout: 0.05 });
    await expect(call).rejects.toMatchObject({
      code: 'TIMED_OUT',
      message: expect.stringMatching(/^x.png: /),
    });
    const extractor = createExtractor({ timeout: 0.05 });
    await expect(extractor.extract(new PassThrough())).rejects.toMatchObject({ code: 'TIMED_OUT' });
    await extractor.close();
  });

  test('close() lets the call finish, and then frees the model that it loaded', async () => {
    const { extractor, call, letGo } = await stalled();
    close.mockClear();
    const closing = extractor.close();
    letGo();
    expect(toRows((await call).tables[0])).toEqual(PARTS);
    await closing;
    expect(close).toHaveBeenCalledTimes(1);
  });
});
