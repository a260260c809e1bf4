/** What goes wrong in other tools, on single tables, with the shipped model. */
import { cropImage, enclose, mapBox, Random, type Box, type Segment } from '@legr/table/internal';
import sharp from 'sharp';
import { extract, toCsv, toHtml, toMarkdown, toRows } from '..';
import { grid, photograph, toPng, type Mark } from '../testing/paper';

async function recognize(png: Uint8Array, segments?: Segment[]) {
  const { tables } = await extract(png, { cropped: true, segments, threads: 1 });
  return tables[0];
}

async function recognizeMarks(marks: Mark[], size: [number, number]) {
  const { png, segments } = await photograph(marks, size);
  return recognize(png, segments);
}

const fuse = (parts: Segment[]): Segment => ({
  text: parts.map(({ text }) => text).join(' '),
  box: enclose(parts.map(({ box }) => box))!,
});
const lines = (texts: string[], x: number, y: number): Mark[] =>
  texts.map((text, line) => ({ text, x, y: y + 14 * line }));
const rule = (y: number): Mark => ({ line: [10, y, 330, y] });

const STOCK = [
  ['Product', 'Units', 'Revenue'],
  ['Oak chairs', '120', '9,600.00'],
  ['Pine tables', '45', '11,250.50'],
  ['Wall shelves', '310', '6,200.00'],
  ['Reading lamps', '87', '3,045.75'],
];
const stock = await photograph(grid(STOCK, { edges: [30, 130, 190, 270], top: 30 }), [300, 140]);

const GLOSSARY: [string, string[]][] = [
  ['Berth', ['A place where a ship ties up']],
  [
    'Draught',
    [
      'The depth of water that a ship needs.',
      'It changes with the load carried and',
      'with the salt in the water, so it is',
      'marked on the hull',
    ],
  ],
  ['Pilot', ['A local guide who steers ships through', 'the harbour']],
];
const glossary = await photograph(
  [0, 1, 5].flatMap((line, row) => [
    ...lines([GLOSSARY[row][0]], 14, 24 + 14 * line),
    ...lines(GLOSSARY[row][1], 100, 24 + 14 * line),
    rule(13.5 + 14 * line),
  ]),
  [340, 125],
);
const GLOSSARY_ROWS = GLOSSARY.map(([term, text]) => [term, text.join(' ')]);

test('evenly spaced, wrapped text is parted by the rules alone', async () => {
  expect(toRows(await recognize(glossary.png, glossary.segments))).toEqual(GLOSSARY_ROWS);
});

test('word, line and cell boxes, shuffled, give the same grid', async () => {
  const { cells } = await recognize(glossary.png, glossary.segments);
  const words = cells.map((cell) => cell.segments.map((index) => glossary.segments[index]));
  const byLine = words.flatMap((cell) =>
    [...new Set(cell.map(({ box }) => box[1]))].map((top) => fuse(cell.filter(({ box }) => box[1] === top))),
  );
  expect(byLine).toHaveLength(10);
  for (const segments of [words.flat(), byLine, words.map(fuse)]) {
    expect(toRows(await recognize(glossary.png, new Random(1).shuffled(segments)))).toEqual(GLOSSARY_ROWS);
  }
});

test('no word is lost from a long last cell, overlapping boxes or a stray', async () => {
  const long = [
    'Shipped in seven parts because',
    'the frame would not fit through',
    'the door, and put together on',
    'site by two fitters over one',
    'weekend, at no extra charge to',
    'the buyer or to the agent who',
    'took the order',
  ];
  const marks = [
    ...lines(['Item', 'Desk', 'Bed'], 14, 24),
    ...lines(['Remarks', 'In stock', ...long], 100, 24),
    rule(27.5),
    { text: 'copy', x: 300, y: 170 },
  ];
  const { png, segments } = await photograph(marks, [340, 180]);
  const given = [...segments, { text: 'Desk*', box: mapBox(segments[1].box, 1, 3, 2) }];
  const { cells } = await recognize(png, given);
  expect(cells.flatMap((cell) => cell.segments).sort((a, b) => a - b)).toEqual([...given.keys()]);
  expect(cells.map(({ text }) => text)).toContainEqual(expect.stringContaining(long.join(' ')));
});

test('spans and a header of two rows are right, and survive export', async () => {
  const body = ['Ash', 'Elm', 'Fir', 'Oak', 'Yew', 'Box'].map((town, row) => [
    '',
    town,
    ...[1, 2, 3, 4].map((q) => String(100 + 17 * row + 9 * q)),
  ]);
  const marks: Mark[] = [
    ...grid([['Region', 'Town', 'Q1', 'Q2', 'Q1', 'Q2'], ...body], {
      edges: [10, 70, 110, 160, 210, 260, 310],
      top: 30,
    }).slice(0, -3),
    ...[
      [180, '2023'],
      [280, '2024'],
    ].flatMap(([x, text]): Mark[] => [
      { text: String(text), x: Number(x) - 6, y: 24, align: 'centre' },
      { line: [Number(x) - 42, 29, Number(x) + 28, 29] },
    ]),
    { text: 'North', x: 14, y: 73.5 },
    { text: 'South', x: 14, y: 121.5 },
    ...[12, 46, 94, 142].map(rule),
  ];
  const table = await recognizeMarks(marks, [340, 155]);
  const spans = (text: string) =>
    table.cells.filter((cell) => cell.text === text).map(({ rowSpan, colSpan }) => [rowSpan, colSpan]);
  expect([table.rows, table.cols, table.headerRows]).toEqual([8, 6, 2]);
  expect(['2023', '2024', 'North', 'South'].flatMap(spans)).toEqual([
    [1, 2],
    [1, 2],
    [3, 1],
    [3, 1],
  ]);
  expect(toHtml(table)).toContain('<td rowspan="3">North</td>');
  expect(toCsv(table).split(/\r?\n/)[3]).toBe(',Elm,126,135,144,153');
});

describe('a date one space before its description', () => {
  const ENTRIES = [
    'Opening balance',
    'Card payment',
    'Transfer to savings',
    'Salary',
    'Water bill',
    'Cash',
  ].map((what, row) => [`1${row}/03/2024`, what, 'CD'[row % 2], `${120 + 37 * row}.00`]);
  const rows = [['Date', 'Description', 'T', 'Amount'], ...ENTRIES];
  const marks = rows.flatMap((cells, row) =>
    cells.map((text, col): Mark => ({
      text,
      x: [10, 63, 165, 225][col],
      y: 20 + 15 * row,
      align: col === 3 ? 'right' : undefined,
    })),
  );

  test('is a column of its own', async () => {
    expect(toRows(await recognizeMarks([...marks, { line: [8, 24, 228, 24] }], [240, 125]))).toEqual(rows);
  });

  test('is cut out of a line box across both', async () => {
    const { png, segments } = await photograph([...marks, { line: [8, 24, 228, 24] }], [240, 125]);
    const parts = segments.filter(({ text }) => ['11/03/2024', 'Card', 'payment'].includes(text));
    const table = await recognize(png, [
      fuse(parts),
      ...segments.filter((segment) => !parts.includes(segment)),
    ]);
    expect(toRows(table)).toEqual(rows);
    expect(table.cells.filter((cell) => cell.segments.includes(0))).toHaveLength(2);
  });
});

test.each([0, 2, 90, 180, 270])(
  "a picture turned by %i° gives the same grid by OCR, with boxes in the picture's coordinates",
  async (angle) => {
    const { data, info } = await sharp(stock.png)
      .rotate(angle, { background: 'white' })
      .toBuffer({ resolveWithObject: true });
    const table = await recognize(data);
    expect(toRows(table)).toEqual(STOCK);
    const centre = (box: Box) => [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
    const [x, y] = centre(stock.segments[0].box).map((value, axis) => value - [300, 140][axis]);
    const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
    const found = centre(table.cells[0].box!);
    expect(
      Math.hypot(
        found[0] - (x * cos - y * sin + info.width / 2),
        found[1] - (x * sin + y * cos + info.height / 2),
      ),
    ).toBeLessThan(6);
  },
);

test('vertical headers give the same grid', async () => {
  const marks = grid(STOCK, { edges: [30, 130, 190, 270], top: 60 }).slice(3, -3);
  const headers = STOCK[0].map((text, col): Mark => ({ text, x: [50, 180, 252][col], y: 72, turned: true }));
  const table = await recognizeMarks([...marks, ...headers, { line: [30, 76, 270, 76] }], [300, 160]);
  expect(toRows(table)).toEqual(STOCK);
});

test("a cell's box encloses its segments, and structure and text have their own confidence", async () => {
  const given = stock.segments.map((segment, index) =>
    index === 0 ? { ...segment, confidence: 0.4 } : segment,
  );
  const { cells } = await recognize(stock.png, given);
  for (const cell of cells)
    enclose(cell.segments.map((index) => given[index].box))!.forEach((side, at) =>
      expect(cell.box![at]).toBeCloseTo(side, 1),
    );
  expect(cells.map((cell) => cell.textConfidence).slice(0, 2)).toEqual([0.4, undefined]);
  expect(cells[0].confidence).toBeGreaterThan(0.8);
});

test('on noisy boxes, wrong cells have less confidence than right ones', async () => {
  const confidences = { right: [] as number[], wrong: [] as number[] };
  for (let seed = 0; seed < 20; seed++) {
    const random = new Random(seed);
    const noisy = stock.segments.map(({ text, box }) => ({
      text,
      box: mapBox(box, 1, 12 * random.normal(), 9 * random.normal()),
    }));
    for (const { row, col, text, confidence } of (await recognize(stock.png, noisy)).cells) {
      if (text) confidences[STOCK[row]?.[col] === text ? 'right' : 'wrong'].push(confidence!);
    }
  }
  const [right, wrong] = Object.values(confidences).map(
    (values) => values.reduce((a, b) => a + b) / values.length,
  );
  expect(wrong).toBeLessThan(right - 0.05);
});

test('numbers survive every export, and a minus sign in its own box joins its number', async () => {
  const values = ['70', '+3', '(20,076)', '1.234,50', '007', '<0.05'];
  const { png, segments } = await photograph(
    grid([['Case', 'Value'], ...values.map((value, row) => ['ABCDEF'[row], value])], {
      edges: [10, 70, 150],
      top: 10,
    }),
    [160, 135],
  );
  const [x, top, , bottom] = segments.find(({ text }) => text === '70')!.box;
  const table = await recognize(png, [
    ...segments,
    { text: '−', box: [x - 7, (top + bottom) / 2, x - 2, (top + bottom) / 2 + 1] },
  ]);
  const expected = values.with(0, '−70');
  expect(
    toRows(table)
      .slice(1)
      .map((row) => row[1]),
  ).toEqual(expected);
  for (const value of expected) {
    expect(toCsv(table)).toContain(value);
    expect(toHtml(table)).toContain(value.replace('<', '&lt;'));
    expect(toMarkdown(table).replaceAll('\\', '').replace('&lt;', '<')).toContain(value);
  }
});

test('margins of 0, 5 and 50 pixels give the same table', async () => {
  const [x0, y0, x1, y1] = enclose(stock.segments.map(({ box }) => box))!;
  const results = [];
  for (const margin of [0, 5, 50]) {
    const { image, x, y } = cropImage(stock.image, [x0 - margin, y0 - margin, x1 + margin, y1 + margin]);
    const table = await recognize(
      await toPng(image),
      stock.segments.map(({ text, box }) => ({ text, box: mapBox(box, 1, -x, -y) })),
    );
    results.push([toRows(table), table.headerRows]);
  }
  expect(results).toEqual(Array(3).fill([STOCK, 1]));
});
