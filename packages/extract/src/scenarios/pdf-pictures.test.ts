import { PDFDict, PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { jest } from '@jest/globals';
import { openDocument } from '@legr/documents/node';
import { loadOcr } from '@legr/ocr/node';
import { toRows } from '@legr/table';
import sharp from 'sharp';
import { createExtractor, extract } from '..';
import { grid, photograph, print, prose, toPng, type Mark } from '../testing/paper';

const ROWS = [
  ['Region', 'North', 'South'],
  ['Apples', '1250', '3400'],
  ['Oranges', '2780', '9150'],
  ['Plums', '640', '75'],
];
const TABLE = grid(ROWS, { edges: [20, 120, 200, 280], top: 20 });
const engine = await loadOcr({ threads: 1 });
afterAll(() => engine.close());

async function readFirst(bytes: Uint8Array) {
  const read = jest.fn(engine.read.bind(engine));
  for await (const page of openDocument(bytes, { ocr: { read, spot: (image) => engine.spot(image) } })) {
    return { ...page, texts: page.segments.map(({ text }) => text), reads: read.mock.calls.length };
  }
  throw new Error('the PDF has no page');
}

const amongProse = async (png: Uint8Array) =>
  readFirst(await print([[...prose(60, 120, 3), { png, box: [60, 200, 360, 400] }]]));

test('a pasted table is read, and a chart or a photograph is not', async () => {
  const table = await photograph(TABLE, [300, 200]);
  expect((await amongProse(table.png)).texts).toEqual(expect.arrayContaining(ROWS.flat()));

  const chart = [0, 1, 2, 3, 4].flatMap((i): Mark[] => [
    { text: `${100 * i}`, x: 35, y: 170 - 35 * i, align: 'right' },
    { text: `${10 * i}`, x: 282, y: 170 - 35 * i },
    { text: `${2019 + i}`, x: 60 + 45 * i, y: 190 },
    { line: [70 + 45 * i, 170, 70 + 45 * i, 140 - 25 * i] },
  ]);
  const { data, width } = table.image;
  const hills = data.map((_, at) => 128 + 100 * Math.sin((at % width) / 50) * Math.cos(at / width / 70));
  for (const png of [
    (await photograph(chart, [300, 200])).png,
    await toPng({ ...table.image, data: hills }),
  ]) {
    const page = await amongProse(png);
    expect(page).toMatchObject({ reads: 0, rules: [] });
  }
});

describe('a pasted table is found', () => {
  const found = async (marks: Mark[]) =>
    (await extract(await print([[...prose(60, 120, 3), ...marks]]))).tables.map((table) => toRows(table));

  test('on an unevenly lit ground', async () => {
    const { image } = await photograph(TABLE, [300, 200]);
    const data = image.data.map((gray, at, all) => gray * (0.6 + (0.4 * at) / all.length));
    expect(await found([{ png: await toPng({ ...image, data }), box: [60, 200, 360, 400] }])).toEqual([ROWS]);
  });

  test('under words of the text layer', async () => {
    const { png } = await photograph(TABLE, [300, 200]);
    const note = { text: 'Seen and approved by the clerk', x: 80, y: 390 };
    expect(await found([{ png, box: [60, 200, 360, 400] }, note])).toEqual([ROWS]);
  });

  test.each([90, 270])('turned by %d°', async (degrees) => {
    const png = await sharp((await photograph(TABLE, [300, 200])).png)
      .rotate(degrees)
      .toBuffer();
    expect(await found([{ png, box: [60, 200, 260, 500] }])).toEqual([ROWS]);
  });
});

test('a table of real text keeps its drawn rules beside a pasted one, whose rules are scanned', async () => {
  const { png } = await photograph(TABLE, [300, 200]);
  const typed = [...prose(60, 120, 3), ...grid(ROWS, { edges: [60, 160, 240, 320], top: 450 })];
  const extractor = createExtractor();
  const pages = [];
  for await (const page of extractor.readPages(
    await print([typed, [...typed, { png, box: [60, 200, 360, 400] }]]),
  ))
    pages.push(page);
  await extractor.close();
  const [alone, beside] = pages;
  expect(beside.rules.filter(({ scanned }) => !scanned)).toEqual(alone.rules);
  expect(beside.rules.filter(({ scanned, kind }) => scanned && kind === 'line')).toHaveLength(3);
  expect(beside.tables.map((table) => toRows(table))).toEqual([ROWS, ROWS]);
});

test('the finder decides which pictures are read', async () => {
  const pasted = async (marks: Mark[]) => {
    const { png } = await photograph(marks, [300, 200]);
    return print([[...prose(60, 120, 3), { png, box: [60, 200, 360, 400] }]]);
  };
  const small = ROWS.slice(0, 2).map((row) => row.slice(0, 2));
  const table = await pasted(grid(small, { edges: [20, 120, 200], top: 20 }));
  const flow = await pasted(
    [30, 90, 150].flatMap((y): Mark[] => [
      { text: 'Request', x: 20, y },
      { text: 'Answer', x: 220, y },
      { line: [70, y, 210, y + 40] },
      { line: [70, y + 40, 210, y] },
    ]),
  );
  // The rule would have it the other way round.
  expect([(await readFirst(table)).reads > 0, (await readFirst(flow)).reads > 0]).toEqual([false, true]);
  const reads = async (bytes: Uint8Array) =>
    (await extract(bytes)).segments.some(({ confidence }) => confidence !== undefined);
  expect([await reads(table), await reads(flow)]).toEqual([true, false]);
});

test('a pasted table in a script that the OCR lacks is reported, and the rest of its page is read', async () => {
  const { png } = await photograph(TABLE, [300, 200]);
  const pdf = await print([prose(60, 120, 3), [...prose(60, 120, 3), { png, box: [60, 200, 360, 400] }]]);
  const read = async (image, phrases) =>
    (await engine.read(image, phrases)).map((word) => ({
      ...word,
      text: word.text.replace(/\p{L}/gu, '\uFFFD'),
    }));
  const { unreadPages, segments } = await extract(pdf, {
    ocr: { read, spot: (image) => engine.spot(image) },
  });
  expect(unreadPages).toEqual([2]);
  expect(new Set(segments.map(({ page }) => page))).toEqual(new Set([1, 2]));
});

test('a scan with a stamp in its middle is read', async () => {
  const { png } = await photograph(TABLE, [300, 200]);
  const page = await readFirst(
    await print(
      [
        [
          { png, box: [0, 0, 300, 200] },
          { text: 'PAID', x: 130, y: 150 },
        ],
      ],
      [300, 200],
    ),
  );
  expect(page.textSource).toBe('ocr');
  expect(page.texts.toSorted()).toEqual([...ROWS.flat(), 'PAID'].sort());
});

test('a font whose map counts its glyphs is read from its pixels', async () => {
  const pdf = await PDFDocument.load(await print([TABLE]));
  const { context } = pdf;
  const map = '1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfrange <20> <7e> <0003> endbfrange';
  for (const [, font] of pdf.getPage(0).node.normalizedEntries().Font.entries()) {
    context.lookup(font, PDFDict).set(PDFName.of('ToUnicode'), context.register(context.stream(map)));
  }
  const page = await readFirst(await pdf.save());
  expect(page.texts).toEqual(ROWS.flat());
  expect(page.rules).toHaveLength(3);
});
