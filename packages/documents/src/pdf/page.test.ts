import { jest } from '@jest/globals';
import { cropImage } from '@legr/table/internal';
import { PDFDocument } from 'pdf-lib';
import { makePdf, near, readAll, readOne, show, standardFont } from '../testing/pdf';

const LINES = ['Region North South', 'Apples 1250 3400', 'Oranges 2780 9150'];
const TABLE = LINES.map((line, row) => show(line, 60, 220 - 25 * row, 14)).join('');
const PROSE = show('one two three four five six seven eight nine ten eleven', 50, 250);
const SCAN = 'q 400 0 0 300 0 0 cm /Im Do Q ';

const scanOf = async (content) => (await readOne(content, { dpi: 200 })).pixels;
const inkIn = (image, box) => cropImage(image, box).image.data.filter((gray) => gray < 128).length;
const idleOcr = () => ({ read: jest.fn(async () => []) });

describe('orientation', () => {
  const turns = { 0: '1 0 0 1 0 0', 90: '0 1 -1 0 400 0', 180: '-1 0 0 -1 400 400', 270: '0 -1 1 0 0 400' };
  const square = (turn, Rotate) => ({
    content: `${turns[turn]} cm ${TABLE}`,
    entries: { MediaBox: [0, 0, 400, 400], Rotate },
  });

  test.each([
    [90, 90],
    [90, 0],
    [270, 0],
    [180, 0],
    [0, 90],
    [180, 270],
  ])('content turned by %d° on a page rotated by %d° comes out upright', async (turn, rotate) => {
    const [plain, page] = [await readOne(square(0, 0)), await readOne(square(turn, rotate))];
    expect(page.segments).toEqual(plain.segments.map((segment) => ({ ...segment, box: near(segment.box) })));
    expect(inkIn(page.pixels, page.segments[0].box)).toBeCloseTo(
      inkIn(plain.pixels, plain.segments[0].box),
      -2,
    );
  });

  test('source boxes are on the page as a viewer shows it', async () => {
    const [x0, y0, x1, y1] = (await readOne(square(0, 0))).words[0].box;
    expect((await readOne(square(90, 90))).words[0].box).toEqual(near([x0, y0, x1, y1]));
    expect((await readOne(square(90, 0))).words[0].box).toEqual(near([y0, 400 - x1, y1, 400 - x0]));
  });
});

test('the crop box is the page', async () => {
  const content = show('in', 110, 200) + show('out', 20, 200);
  const page = await readOne({ content, entries: { CropBox: [100, 50, 300, 250] } });
  expect(page.source).toEqual({ width: 200, height: 200, unit: 'pt' });
  expect(page.words).toEqual([{ text: 'in', box: near([10, 41, 17.78, 52.5]) }]);
  expect(inkIn(page.pixels, page.segments[0].box)).toBeGreaterThan(20);
});

test.each([false, true])('UserUnit scales the page, in a stream of objects: %s', async (useObjectStreams) => {
  const small = {
    content: `0.25 0 0 0.25 0 0 cm ${TABLE}`,
    entries: { MediaBox: [0, 0, 100, 75], UserUnit: 4 },
  };
  const document = await PDFDocument.load(await makePdf([{ content: TABLE }, small, { content: TABLE }]));
  const [plain, ...others] = await readAll(await document.save({ useObjectStreams }));
  for (const page of others) {
    expect(page.source).toEqual(plain.source);
    expect(page.words).toEqual(plain.words.map(({ text, box }) => ({ text, box: near(box) })));
    expect(inkIn(page.pixels, page.segments[0].box)).toBeCloseTo(
      inkIn(plain.pixels, plain.segments[0].box),
      -2,
    );
  }
});

test('a region cuts the words and the pixels, and keeps source coordinates', async () => {
  const page = await readOne(TABLE, { region: [50, 90, 194, 114], dpi: 144 });
  expect(page.texts).toEqual(['Apples', '1250', '3400']);
  expect([page.pixels.width, page.pixels.height]).toEqual([288, 48]);
  expect(page.words[0].box[0]).toBeCloseTo(60);
});

test('given segments replace the text layer', async () => {
  const segments = [
    { text: 'b', box: [72, 36, 108, 48] },
    { text: 'c', box: [0, 0, 9, 9], page: 2 },
  ];
  const page = await readOne(TABLE, { segments });
  expect(page.segments).toMatchObject([{ text: 'b', box: near([150, 75, 225, 100]) }]);
  expect(page.textSource).toBe('given');
});

test('a poster is shown at a lower resolution', async () => {
  const { width, height, texts } = await readOne({
    content: show('big', 100, 100, 200),
    entries: { MediaBox: [0, 0, 14400, 14400] },
  });
  expect(width * height).toBeLessThan(41e6);
  expect(texts).toEqual(['big']);
});

describe('OCR', () => {
  // Every code maps to a control character, as where a font lacks its Unicode table.
  const garbled = (context) => {
    const map =
      '1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfrange <20> <7e> <0001> endbfrange';
    return { F: standardFont('Helvetica', { ToUnicode: context.register(context.stream(map)) }) };
  };

  test('is needed for a scan and for a font without a map, and is off with false', async () => {
    const picture = await scanOf(TABLE);
    const stamped = { content: SCAN + show('Stamp', 60, 12), picture };
    for (const spec of [stamped, { content: TABLE, fonts: garbled }]) {
      await expect(readOne(spec)).rejects.toThrow('Give an OCR engine');
      expect((await readOne(spec, { ocr: false })).textSource).toBe('none');
    }
    expect(await readOne(stamped, { ocr: idleOcr() })).toMatchObject({ textSource: 'ocr', texts: ['Stamp'] });
  });

  test('reads only the words of a font without a map, whose glyphs outvote a misreading', async () => {
    const readings = ['1100', '1001', '1O10', ''];
    const read = jest.fn(async (_, phrases: { box }[]) =>
      phrases.map(({ box }, at) => ({ text: readings[at], box, confidence: 0.9 })).filter(({ text }) => text),
    );
    const numbers = ['1100', '1001', '1010', '0'].map((text, row) => show(text, 100, 200 - 20 * row));
    const content = PROSE + numbers.join('').replaceAll('/F', '/X');
    const fonts = (context) => ({ X: garbled(context).F });
    const page = await readOne({ content, fonts }, { ocr: { read, spot: async () => [] } });
    expect(page.texts.slice(11)).toEqual(['1100', '1001', '1010', '0']);
    expect(page).toMatchObject({ textSource: 'pdf', rules: [] });
    expect(read.mock.calls.map(([, phrases]) => phrases.length)).toEqual([4]);
  });

  test('is not run on a blank page, under a logo, or on text over a background', async () => {
    const ocr = idleOcr();
    const picture = { width: 2, height: 2, data: Uint8Array.of(250, 240, 240, 250) };
    const logo = 'q 60 0 0 30 300 260 cm /Im Do Q ';
    const specs = ['', logo + show('Total 12', 100, 200), SCAN + TABLE + show('and more words', 60, 100)];
    const pages = await readAll(await makePdf(specs.map((content) => ({ content, picture }))), { ocr });
    expect(pages.map(({ texts }) => texts.length)).toEqual([0, 2, 12]);
    expect(ocr.read).not.toHaveBeenCalled();
  });

  test('a hidden layer over real text adds nothing', async () => {
    expect((await readOne(`${show('1100', 100, 200)} 3 Tr ${show('1l00', 101, 199)}`)).texts).toEqual([
      '1100',
    ]);
  });
});
