import { afterAll, describe, expect, it } from '@jest/globals';
import { loadOcr } from '@legr/ocr/node';
import { type Box, holdsCentre, padBox, Random, type Segment } from '@legr/table/internal';
import { UNMAPPED } from './mapping';
import { inTurn, translation } from './homography';
import { blankImage, invert } from './pixels';
import { readScan } from './read-scan';
import { turn } from './transform';
import { draw, type Drawn, drawSales, FONT, type Pen } from './testing/draw';
import { warp } from './warp';

const ocr = await loadOcr({ threads: 1 });
afterAll(() => ocr.close());

const texts = (segments: readonly Segment[]) => segments.map(({ text }) => text).sort();

/** Exactly the drawn words, each with its box. That is as high as its line, so only its middle is compared. */
function expectWords(found: readonly Segment[], { words }: Pick<Drawn, 'words'>, tolerance = 3) {
  expect(texts(found)).toEqual(texts(words));
  const fits = (a: Box, b: Box) =>
    holdsCentre(padBox(a, 3), b) &&
    [0, 1].some((axis) => [axis, axis + 2].every((i) => Math.abs(a[i] - b[i]) <= tolerance));
  const placed = ({ text, box }: Segment) => found.some((word) => word.text === text && fits(word.box, box));
  expect(words.filter((word) => !placed(word))).toEqual([]);
}

async function expectRead(drawn: Drawn, tolerance?: number) {
  expectWords(await ocr.read(drawn.image), drawn, tolerance);
}

const rows = (pen: Pen, cells: string[][], pitch = 120) =>
  cells.forEach((row, r) => row.forEach((text, c) => pen.write(text, 20 + pitch * c, 36 + 36 * r)));

describe('the built-in OCR', () => {
  it('reads lone digits, dashes, signs and separators', async () => {
    const cells = [
      ['0', '1', '2', '3', '4'],
      ['5', '6', '7', '8', '9'],
      ['-70', '+3', '(20,076)', '1.234,50', '007'],
      ['<0.05', '-', '–', '-0.1', '4.5±0.2'],
    ];
    await expectRead(draw(640, 170, (pen) => rows(pen, cells)));
  });

  it('keeps words apart at a rule, and leaves rules out of their boxes', async () => {
    const drawn = draw(240, 110, ({ write, fill }) => {
      for (const y of [10, 40, 70, 100]) fill([10, y, 230, y + 2]);
      for (const x of [10, 110, 228]) fill([x, 10, x + 2, 102]);
      [33, 63, 93].forEach((y, r) => {
        write(`${r + 2}48`, 71, y);
        write(`${r + 5}60`, 115, y);
      });
    });
    await expectRead(drawn);
  });

  it('reads light text on a dark band, dark text on shading and grey text', async () => {
    const drawn = draw(420, 160, ({ write, fill }) => {
      fill([10, 10, 410, 46], '#334');
      fill([10, 82, 410, 118], '#aaa');
      fill([10, 10, 12, 150], '#334');
      write('Product code', 20, 36, { colour: '#fff' });
      write('Balance', 260, 36, { colour: '#fff' });
      write('Bolts', 20, 72);
      write('18.60', 260, 72);
      write('Nails', 20, 108);
      write('9.05', 260, 108);
      write('Screws', 20, 144, { colour: '#999' });
    });
    await expectRead(drawn);
  });

  it('drops dot leaders and dashed rules, and keeps a missing value', async () => {
    const drawn = draw(460, 130, ({ write, fill }) => {
      ['Wheat', 'Barley', 'Oats'].forEach((crop, r) => {
        write(crop, 20, 36 + 36 * r);
        for (let x = 92; x < 290; x += 8) fill([x, 33 + 36 * r, x + 3, 36 + 36 * r]);
        write(['41.5', '...', '7.0'][r], 340, 36 + 36 * r);
      });
      for (let x = 10; x < 450; x += 12) fill([x, 120, x + 8, 121]);
      for (let y = 10; y < 115; y += 7) fill([320, y, 321, y + 4]);
    });
    await expectRead(drawn, 6);
  });

  it('keeps fixed-width numbers whole, and a heading with its dots', async () => {
    const { image } = draw(420, 190, ({ context, write }) => {
      write('Mini', 20, 70, { size: 64 });
      ['1.5', '3,141.10', '(12)', '20.75'].forEach((number, n) =>
        [...number].forEach((character, i) => {
          context.font = `22px ${FONT}`;
          context.textAlign = 'center';
          context.fillText(character, 30 + 200 * (n % 2) + 14 * i, 125 + 36 * (n >> 1));
        }),
      );
    });
    expect(texts(await ocr.read(image))).toEqual(['(12)', '1.5', '20.75', '3,141.10', 'Mini']);
  });

  it('keeps a raised note mark apart from its number', async () => {
    const drawn = draw(300, 100, ({ write }) => {
      write('Margin', 20, 40, { size: 28 });
      write('12.5', 160, 40, { size: 28 });
      write('1', 216, 29, { size: 18 });
      write('Growth', 20, 80, { size: 28 });
      write('30', 160, 80, { size: 28 });
      write('2', 193, 69, { size: 18 });
    });
    const found = await ocr.read(drawn.image);
    expect(texts(found)).toEqual(['12.5¹', '30²', 'Growth', 'Margin']);
  });

  it.each([-90, 90])('reads headers that are turned by %i° above level rows', async (degrees) => {
    const drawn = draw(420, 260, ({ context, write }) => {
      ['Unit price', 'Weight', 'Volume'].forEach((header, c) => {
        context.save();
        context.translate(170 + 90 * c, degrees < 0 ? 130 : 25);
        context.rotate((degrees * Math.PI) / 180);
        write(header, 0, 0);
        context.restore();
      });
      ['Apples', 'Pears', 'Plums'].forEach((fruit, r) => {
        write(fruit, 20, 170 + 32 * r);
        for (const c of [0, 1, 2]) write(`${23 + 11 * r + 20 * c}`, 155 + 90 * c, 170 + 32 * r);
      });
    });
    expectWords((await readScan(drawn, { number: 1, ocr })).segments, drawn);
  });

  it.each([0.55, 4])('reads text at %f times the size', async (scale) => {
    const { image, words } = drawSales();
    const found = await ocr.read(warp({ image, ...UNMAPPED }, [scale, 0, 0, 0, scale, 0, 0, 0, 1]).image);
    const back = found.map(
      ({ text, box }) => ({ text, box: box.map((edge) => edge / scale) }) as unknown as Segment,
    );
    expectWords(back, { words }, 4);
  });

  it('reads a grainy photo with a shadow across it', async () => {
    const { image, words } = drawSales();
    const random = new Random(2);
    const shaded = (value: number, i: number) =>
      (40 + 0.75 * value) * (1 - (0.45 * (i % image.width)) / image.width);
    const data = image.data.map((value, i) =>
      Math.min(255, Math.max(0, shaded(value, i) + 6 * random.normal())),
    );
    expectWords(await ocr.read({ ...image, data }), { words });
  });

  it('finds nothing in blank paper, an empty grid, noise or a gradient', async () => {
    const random = new Random(1);
    const grid = draw(300, 200, ({ fill }) => {
      for (let at = 10; at < 300; at += 45) fill([at, 10, at + 2, 192]);
      for (let at = 10; at < 200; at += 45) fill([10, at, 282, at + 2]);
    }).image;
    const filled = (value: (index: number) => number) => ({
      ...grid,
      data: grid.data.map((_, i) => value(i)),
    });
    const images = [
      blankImage(1, 1),
      filled(() => 255),
      grid,
      filled(() => 256 * random.next()),
      filled((i) => (i % 300) / 1.2),
    ];
    for (const image of images) expect(await ocr.read(image)).toEqual([]);
  });

  it.each([5, 8, 11])('reads the words beside a halftone with dots %i pixels apart', async (pitch) => {
    const drawn = draw(760, 400, (pen) =>
      rows(pen, [
        ['Item', 'Price'],
        ['Bolts', '18.60'],
        ['Nails', '9.05'],
      ]),
    );
    const screen = (x: number, y: number) =>
      Math.sin((Math.PI * (x + y)) / pitch) * Math.sin((Math.PI * (x - y)) / pitch);
    const data = drawn.image.data.map((value, i) => {
      const [x, y] = [i % 760, Math.floor(i / 760)];
      return x < 330 ? value : screen(x, y) > 0.9 * Math.sin(x / 70) * Math.cos(y / 50) ? 0 : 255;
    });
    const { segments } = await readScan({ ...drawn, image: { ...drawn.image, data } }, { number: 1, ocr });
    expectWords(
      segments.filter(({ confidence }) => confidence! >= 0.9),
      drawn,
    );
    expect(segments.length - drawn.words.length).toBeLessThanOrEqual(1);
  });

  it('leaves out the lower half of a line that a crop cut through', async () => {
    const drawn = draw(400, 100, (pen) => {
      pen.write('Unaudited figures, except ratios', 20, 10);
      pen.write('Total 42', 20, 60);
    });
    expect(texts(await ocr.read(drawn.image))).toEqual(['42', 'Total']);
  });

  it('reads print on dithered paper', async () => {
    const { image, words } = drawSales();
    const isDot = (i: number) =>
      (0.7549 * (i % image.width) + 0.5698 * Math.floor(i / image.width)) % 1 < 0.08;
    const data = image.data.map((value, i) => (value < 128 || isDot(i) ? 0 : 255));
    expect(texts(await ocr.read({ ...image, data }))).toEqual(texts(words));
  });

  it('doubts a digit that a blot hides', async () => {
    const { image } = draw(300, 60, (pen) => {
      rows(pen, [['1,204', '7,583']]);
      pen.fill([171, 19, 183, 32], '#555');
    });
    const [clean, blotted] = (await ocr.read(image)).sort((a, b) => a.box[0] - b.box[0]);
    expect(clean.confidence).toBeGreaterThan(0.9);
    expect(blotted.confidence).toBeLessThan(0.9);
  });

  it('gives the same result whatever it read before, or at once', async () => {
    const { image } = drawSales();
    const other = draw(200, 60, ({ write }) => write('Other words', 10, 40)).image;
    const [first, , second] = await Promise.all([ocr.read(image), ocr.read(other), ocr.read(image)]);
    expect(second).toEqual(first);
    expect(await ocr.read(image)).toEqual(first);
  });
});

describe('a scan', () => {
  it.each([0, 2, -5, 12, 90, 180, 270, 183])(
    'at %i° is read, with boxes in its own coordinates',
    async (degrees) => {
      const drawn = drawSales(degrees);
      const page = await readScan(drawn, { number: 1, ocr });
      expectWords(
        page.segments.map(({ text, box }) => ({ text, box: page.toSource(box) })),
        drawn,
        4,
      );
      const bottoms = ['North', '12.5'].map(
        (word) => page.segments.find(({ text }) => text === word)!.box[3],
      );
      expect(Math.abs(bottoms[0] - bottoms[1])).toBeLessThan(3);
    },
  );

  it.each([-3, 90, 180])('at %i° is straightened for an engine that cannot spot', async (degrees) => {
    const page = await readScan(drawSales(degrees), { number: 1, ocr: { read: (image) => ocr.read(image) } });
    const [north, share] = ['North', '12.5'].map(
      (word) => page.segments.find(({ text }) => text === word)!.box,
    );
    expect(share[0] - north[0]).toBeGreaterThan(390);
    expect(Math.abs(share[3] - north[3])).toBeLessThan(3);
  });

  it('is not levelled for its staggered cells', async () => {
    const drawn = draw(600, 300, ({ write }) => {
      for (let r = 0; r < 6; r++)
        for (const c of [0, 1]) write('Staggered entry', 20 + 380 * c, 40 + 44 * r + 14 * c);
    });
    expect((await (await readScan(drawn, { number: 1, ocr })).image()) === drawn.image).toBe(true);
  });

  it('is read light on dark', async () => {
    const drawn = drawSales();
    expectWords(
      (await readScan({ ...drawn, image: invert(drawn.image) }, { number: 1, ocr })).segments,
      drawn,
    );
  });

  it('is read within a region only', async () => {
    const drawn = drawSales();
    const region = padBox([230, 75, 470, 130], 2);
    const page = await readScan(drawn, { number: 1, ocr, region });
    const found = page.segments.map(({ text, box }) => ({ text, box: page.toSource(box) }));
    expectWords(found, { words: drawn.words.filter(({ box }) => holdsCentre(region, box)) });
  });
});

describe('a photograph', () => {
  const cells = Array.from({ length: 8 }, (_, r) => [
    ['Bolts', 'Wall plugs', 'Hinges'][r % 3],
    `${17 + 9 * r}`,
    `${r + 2}.45`,
    'North',
  ]);
  const sheet = draw(640, 340, (pen) => rows(pen, cells, 160));

  it.each([
    ['from the left', [1, 0, 0, 0, 1, 0, 0.0006, 0, 1]],
    ['from below', [1, 0, 0, 0, 1, 0, 0, -0.001, 1]],
    ['from a corner, and turned', [1, 0.1, 0, -0.1, 1, 0, -0.0005, 0.0006, 1]],
  ])('taken %s gets level rows and plumb columns', async (_, view) => {
    const photo = warp(sheet, inTurn(translation(-320, -170), view));
    const page = await readScan({ image: photo.image, ...UNMAPPED }, { number: 1, ocr });
    expect(texts(page.segments)).toEqual(texts(sheet.words));
    const spread = (values: number[]) => Math.max(...values) - Math.min(...values);
    const found = sheet.words.map(({ text, box }) => {
      const word = page.segments.find((other) =>
        holdsCentre(photo.fromSource(box), page.toSource(other.box)),
      )!;
      expect(word.text).toBe(text);
      return { drawn: box, box: word.box };
    });
    for (const { drawn } of found) {
      const near = (edge: number) => found.filter((other) => Math.abs(other.drawn[edge] - drawn[edge]) < 8);
      expect(spread(near(1).map(({ box }) => box[1] + box[3])) / 2).toBeLessThan(5);
      if (drawn[0] > 160) expect(spread(near(0).map(({ box }) => box[0]))).toBeLessThan(6);
    }
  });

  it('of paper on a dark desk is not taken for light on dark', async () => {
    const drawn = draw(700, 500, (pen) => {
      pen.fill([0, 0, 700, 500], '#222');
      pen.fill([0, 0, 320, 130], '#ddd');
      rows(pen, [
        ['Total', '42.50'],
        ['Cash', '50.00'],
      ]);
    });
    const page = await readScan(drawn, { number: 1, ocr });
    expect((await page.image()) === drawn.image).toBe(true);
    expectWords(page.segments, drawn);
  });
});

describe('languages', () => {
  it('in the Latin script need nothing more', async () => {
    await expectRead(
      draw(520, 100, (pen) =>
        rows(
          pen,
          [
            ['Größe', 'Stückzahl', 'Année'],
            ['Łódź', 'Částka', 'Años'],
          ],
          160,
        ),
      ),
    );
  });

  const list = ([a, b, c, d]) =>
    draw(460, 130, (pen) =>
      rows(
        pen,
        [
          [a, b],
          [c, '120'],
          [d, '35'],
        ],
        240,
      ),
    );

  it.each([
    ['Russian', ['Наименование', 'Количество', 'Яблоки', 'Груши']],
    ['Greek', ['Περιγραφή', 'Ποσότητα', 'Πορτοκάλια', 'Αχλάδια']],
  ])('in %s need nothing more', (_, words) => expectRead(list(words)));

  it.each([0, 2] as const)(
    'in a script that the reader lacks get a message, turned by %i quarters',
    async (turns) => {
      const drawn = list(['תיאור', 'כמות', 'תפוחים', 'אגסים']);
      await expect(readScan(turn(drawn, turns), { number: 2, ocr })).rejects.toMatchObject({
        code: 'LANGUAGE_NEEDED',
        message: expect.stringMatching(/^Page 2 .*--lang.*install tesseract.js/),
      });
    },
  );

  it('leave one foreign word among Latin ones doubtful', async () => {
    const drawn = draw(460, 130, (pen) =>
      rows(
        pen,
        [
          ['Company', 'Country'],
          ['מפעלים', 'Russia'],
        ],
        240,
      ),
    );
    const { segments } = await readScan(drawn, { number: 1, ocr });
    expect(segments.filter(({ confidence }) => confidence === 0)).toMatchObject([
      { text: expect.stringContaining('\uFFFD') },
    ]);
  });
});
