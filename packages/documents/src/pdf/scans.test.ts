import { jest } from '@jest/globals';
import { holdsCentre, mapBox } from '@legr/table/internal';
import sharp from 'sharp';
import { makePdf, readAll, readOne, show, standardFont } from '../testing/pdf';

const ROWS = ['Region North South', 'Apples 1250 3400', 'Oranges 2780 9150', 'Plums 3310 7005'];
const WORDS = ROWS.join(' ').split(' ');
const table = (rows = ROWS) => rows.map((line, row) => show(line, 60, 220 - 25 * row, 14)).join('');
const SCAN = 'q 400 0 0 300 0 0 cm /Im Do Q ';
const BOX = '104 190 35 18 re f ';

const searchable = async (layer, printed = table()) => ({
  content: `${SCAN} 3 Tr ${layer}`,
  picture: (await readOne(printed, { dpi: 200 })).pixels,
});

/** An engine that reads the table at 200 dpi, with `changes` to its words. */
async function engine(changes = {}) {
  const { words } = await readOne(table());
  const read = async () =>
    words.map(({ text, box }) => ({ text, box: mapBox(box, 200 / 72), confidence: 0.99, ...changes[text] }));
  return { read: jest.fn(read), spot: async () => [] };
}
const foreign = () => engine(Object.fromEntries(WORDS.map((word) => [word, { text: '\ufffd\ufffd' }])));

const THAI = () => ({
  F: standardFont('Helvetica', {
    FirstChar: 32,
    Widths: Array(91).fill(556).fill(278, 0, 1),
    Encoding: { Differences: [65, ...Array(58).fill('uni0E01')] },
  }),
});

describe("a scan's hidden text", () => {
  test.each([
    ['is wrong', table(['Reg1on N0rth S0uth', 'Apples TTA 34OO'])],
    ['covers half the page', table(ROWS.slice(0, 2))],
  ])('gives way to OCR where it %s', async (_, layer) => {
    const page = await readOne(await searchable(layer), { ocr: await engine() });
    expect(page).toMatchObject({ texts: WORDS, textSource: 'ocr' });
  });

  test('is the text where OCR is overruled', async () => {
    const ocr = await engine();
    const page = await readOne(await searchable(table()), { ocr, ocrMode: 'never' });
    expect(page).toMatchObject({ texts: WORDS, textSource: 'pdf' });
    expect(ocr.read).not.toHaveBeenCalled();
  });

  test('is the text in a script that OCR lacks, unless it takes that for Latin', async () => {
    const spec = await searchable(table());
    const page = await readOne({ ...spec, fonts: THAI }, { ocr: await foreign() });
    expect(page.textSource).toBe('pdf');
    expect(page.texts).toContain('3400');
    expect(await readOne(spec, { ocr: await foreign() })).toMatchObject({ texts: [], textSource: 'none' });
  });

  test('gives a stray word in such a script, and no other', async () => {
    const ocr = await engine({ Plums: { text: '\ufffd' }, 2780: { text: '2/80', confidence: 0.5 } });
    const { texts } = await readOne({ ...(await searchable(table())), fonts: THAI }, { ocr });
    expect(texts.slice(7, 10)).toEqual(['2/80', '9150', 'กกกกก']);
  });

  const marker = (Subtype, entries) => ({ Annots: [{ Subtype, Rect: [104, 190, 139, 208], ...entries }] });
  test.each([
    ['a black box', async () => searchable(table() + BOX)],
    ['a white box', async () => searchable(`${table()} 1 g ${BOX}`)],
    [
      'a box with a label',
      async () => searchable(`${table()} ${BOX} 0 Tr 1 g ${show('(b)(6)', 104, 203, 6)}`),
    ],
    ['a box in the picture', async () => searchable(table(), table() + BOX)],
    [
      'a square',
      async () => ({ ...(await searchable(table())), entries: marker('Square', { IC: [0, 0, 0] }) }),
    ],
    [
      'a black highlight',
      async () => ({
        ...(await searchable(table())),
        entries: marker('Highlight', { C: [0, 0, 0], QuadPoints: [104, 208, 139, 208, 104, 190, 139, 190] }),
      }),
    ],
  ])('does not give what is under %s', async (_, make) => {
    const { texts } = await readOne(await make(), { ocr: false });
    expect(texts.filter((text) => text !== '(b)(6)')).toEqual(WORDS.filter((word) => word !== '1250'));
  });
});

test('OCR can be forced on a page with text', async () => {
  const ocr = { read: async () => [{ text: 'seen', box: [100, 100, 200, 130] }], spot: async () => [] };
  expect(await readOne(table(), { ocr, ocrMode: 'always' })).toMatchObject({
    texts: ['seen'],
    textSource: 'ocr',
  });
  expect((await readOne(table(), { ocr: await foreign(), ocrMode: 'always' })).texts).toEqual(WORDS);
});

test('a page in an unknown script is unread, and the others are given', async () => {
  const scan = await searchable('');
  const pages = await readAll(await makePdf([scan, { content: table() }]), { ocr: await foreign() });
  expect(pages).toMatchObject([
    { textSource: 'none', unread: { code: 'LANGUAGE_NEEDED' } },
    { texts: WORDS },
  ]);
  const { width, height, data } = scan.picture;
  const png = await sharp(data, { raw: { width, height, channels: 1 } })
    .png()
    .toBuffer();
  expect(await readAll(png, { ocr: await foreign() })).toMatchObject([
    { unread: { code: 'LANGUAGE_NEEDED' } },
  ]);
});

test('a picture that comes again is looked at once', async () => {
  const ocr = { read: async () => [], spot: jest.fn(async () => []) };
  const pages = ['Logo', 'Logo', 'Other'].map(async (text) => ({
    content: `q 120 0 0 90 250 60 cm /Im Do Q ${table()}`,
    picture: (await readOne(show(text, 50, 100, 90), { dpi: 30 })).pixels,
  }));
  await readAll(await makePdf(await Promise.all(pages)), { ocr });
  expect(ocr.spot).toHaveBeenCalledTimes(2);
});

test('a colour scan is read in its own colours', async () => {
  const format = { Subtype: 'Image', ColorSpace: 'DeviceRGB', BitsPerComponent: 8, Width: 1, Height: 1 };
  const resources = (context) => ({
    XObject: { Im: context.register(context.stream(Uint8Array.of(255, 255, 0), format)) },
  });
  const { pixels } = await readOne({ content: SCAN, resources }, { ocr: await engine() });
  expect(pixels.data[pixels.data.length >> 1]).toBeCloseTo(226, -1);
});

describe('outlined text', () => {
  const PROSE = show('one two three four five six seven eight nine ten eleven', 50, 260);
  /** A filled star of a letter's size, with this many corners. */
  const star = (x, y, corners) =>
    Array.from({ length: corners }, (_, at) => {
      const [radius, angle] = [at % 2 ? 2 : 3.5, (2 * Math.PI * at) / corners];
      return `${x + radius * Math.cos(angle)} ${y + radius * Math.sin(angle)} ${at ? 'l' : 'm'}`;
    }).join(' ') + ' f ';
  const grid = (corners) =>
    [200, 180, 160]
      .flatMap((y) => [80, 160, 240].flatMap((x) => corners.map((count, at) => star(x + 7 * at, y, count))))
      .join('');

  test('that lies in columns is read, and without OCR is named as unread', async () => {
    const content = PROSE + grid([10, 14, 12]);
    const ocr = { read: async () => [{ text: 'abc', box: [20, 20, 95, 50] }], spot: async () => [] };
    const page = await readOne(content, { ocr });
    expect(page.texts.slice(11)).toEqual(['abc']);
    expect(holdsCentre([70, 90, 100, 110], page.words[11].box)).toBe(true);
    expect((await readOne(content, { ocr: false })).unread).toMatchObject({ code: 'OCR_NEEDED' });
  });

  test("is not a plot's markers", async () => {
    expect((await readOne(PROSE + grid([10, 10, 10]), { ocr: false })).unread).toBeUndefined();
  });
});
