/** What goes wrong in other tools, on whole documents, with the shipped models and no options. */
import { cropImage } from '@legr/table/internal';
import { extract, toHtml, toRows } from '..';
import { grid, photograph, print, prose, toPng, type Mark } from '../testing/paper';

const options = { threads: 1 };
const edges = [60, 200, 290, 380, 470];
const PORTS = [
  ['Port', 'Arrivals', 'Departures', 'Tonnage'],
  ['Northgate', '412', '398', '18,250'],
  ['Saltmarsh', '127', '131', '4,905'],
  ['Old Quay', '58', '60', '1,112'],
  ['Eastbank', '903', '887', '40,730'],
];
const FEES = [
  ['Service', 'Day', 'Night'],
  ['Mooring', '45.00', '60.00'],
  ['Pilot', '210.00', '340.00'],
  ['Fresh water', '12.50', '12.50'],
];
const page: Mark[] = [
  ...prose(60, 70, 8),
  { text: 'Table 1. Traffic by port', x: 60, y: 196 },
  ...grid(PORTS, { edges, top: 204 }),
  { text: 'Source: harbour office.', x: 60, y: 297, size: 8 },
  ...prose(60, 330, 9),
  ...grid(FEES, { edges: edges.slice(0, 4), top: 470, rules: 'none' }),
  ...prose(60, 570, 12),
];

test('two tables among prose are found, with or without their regions', async () => {
  const pdf = await print([page]);
  const found = await extract(pdf, options);
  expect(found.tables.map((table) => toRows(table))).toEqual([PORTS, FEES]);
  expect(found.tables[0]).toMatchObject({
    caption: 'Table 1. Traffic by port',
    notes: 'Source: harbour office.',
  });
  const given = await extract(pdf, {
    ...options,
    region: [
      [55, 202, 475, 286],
      [55, 465, 385, 540],
    ],
  });
  expect(given.tables.map((table) => toRows(table))).toEqual([PORTS, FEES]);
});

test.each([1, 4])('a picture of a table among real text is read, in %d strips', async (count) => {
  const { image } = await photograph(
    grid(PORTS, { edges: [4, 144, 234, 324, 414], top: 4, rules: 'all' }),
    [420, 88],
  );
  const strips = await Promise.all(
    Array.from({ length: count }, async (_, strip) => {
      const [top, bottom] = [strip, strip + 1].map((edge) => (88 * edge) / count);
      const png = await toPng(cropImage(image, [0, 2 * top, 840, 2 * bottom]).image);
      return { png, box: [56, 200 + top, 476, 200 + bottom] };
    }),
  );
  const pdf = await print([
    [
      ...prose(60, 70, 8),
      ...strips,
      ...prose(60, 330, 9),
      ...grid(FEES, { edges: edges.slice(0, 4), top: 470 }),
    ],
  ]);
  expect((await extract(pdf, options)).tables.map((table) => toRows(table))).toEqual([PORTS, FEES]);
});

test('a table in one of two columns takes nothing from the other', async () => {
  const marks = [
    ...prose(50, 70, 45, 230),
    ...prose(310, 70, 10, 230),
    ...grid(FEES, { edges: [310, 410, 470, 540], top: 215 }),
    ...prose(310, 305, 27, 230),
  ];
  expect((await extract(await print([marks]), options)).tables.map((table) => toRows(table))).toEqual([FEES]);
});

test('prose and a chart hold no table', async () => {
  const ticks = [0, 1, 2, 3, 4].flatMap((tick): Mark[] => [
    { text: String(20 * tick), x: 95, y: 403 - 35 * tick, align: 'right' },
    { line: [100, 400 - 35 * tick, 450, 400 - 35 * tick] },
    { text: String(2019 + tick), x: 135 + 70 * tick, y: 415, align: 'centre' },
    { line: [100 + 70 * tick, 380 - 22 * tick, 170 + 70 * tick, 358 - 22 * tick] },
  ]);
  const marks = [
    ...prose(60, 70, 12),
    ...ticks,
    { text: 'Figure 2. Arrivals by year', x: 60, y: 440 },
    ...prose(60, 470, 15),
  ];
  expect((await extract(await print([marks, prose(60, 70, 50)]), options)).tables).toEqual([]);
});

test('a cropped table is the same with and without `cropped`', async () => {
  const { png, segments } = await photograph(
    grid(PORTS, { edges: edges.map((x) => x - 55), top: 5 }),
    [420, 90],
  );
  const [plain, cropped] = await Promise.all(
    [false, true].map((flag) => extract(png, { ...options, segments, cropped: flag })),
  );
  expect(plain.tables.map((table) => toRows(table))).toEqual([PORTS]);
  // Only the confidence differs, since it takes in the finder's.
  const confidence = expect.closeTo(cropped.tables[0].confidence!, 1);
  expect(plain).toEqual({ ...cropped, tables: [{ ...cropped.tables[0], confidence }] });
});

const numbers = (rows: number, cols: number, first = 0) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => String(10_000 + (first + row) * cols + col)),
  );

test.each([
  [120, 12],
  [300, 12],
  [12, 40],
])('a table of %i rows and %i columns comes back whole', async (rows, cols) => {
  const cells = [Array.from({ length: cols }, (_, col) => `Col ${col + 1}`), ...numbers(rows - 1, cols)];
  const marks = grid(cells, {
    edges: Array.from({ length: cols + 1 }, (_, col) => 40 + 45 * col),
    top: 40,
    pitch: 14,
  });
  const { tables } = await extract(await print([marks], [80 + 45 * cols, 80 + 14 * rows]), options);
  expect(tables.map((table) => toRows(table))).toEqual([cells]);
});

describe('a table over several pages', () => {
  const HEADER = ['Vessel', 'Crew', 'Cargo', 'Dues'];
  const body = (first: number, count = 44) =>
    numbers(count, 4, first).map((row, at) => row.with(0, `Hull ${first + at}`));
  const folio = (number: number): Mark => ({ text: String(number), x: 297, y: 810, align: 'centre' });

  test('of five comes out as one, and stays apart on request', async () => {
    const pdf = await print(
      [0, 1, 2, 3, 4].map((at) => [...grid([HEADER, ...body(44 * at)], { edges, top: 60 }), folio(at + 1)]),
    );
    const { tables } = await extract(pdf, options);
    expect(tables.map((table) => toRows(table))).toEqual([[HEADER, ...body(0, 220)]]);
    expect(tables[0].regions!.map((region) => region.page)).toEqual([1, 2, 3, 4, 5]);
    expect((await extract(pdf, { ...options, join: false })).tables).toHaveLength(5);
  });

  test('is joined across a repeated header and an empty first column, but not to the next table', async () => {
    const last = body(88, 10).map((row) => row.with(0, ''));
    const pdf = await print([
      grid([HEADER, ...body(0)], { edges, top: 60 }),
      grid([HEADER, ...body(44)], { edges, top: 60 }),
      [
        ...grid(last, { edges, top: 60, rules: 'none' }),
        ...prose(60, 260, 30),
        ...grid(FEES, { edges: edges.slice(0, 4), top: 700 }),
      ],
      [{ text: 'Table 3. Traffic by port', x: 60, y: 60 }, ...grid(PORTS, { edges, top: 68 })],
    ]);
    const { tables } = await extract(pdf, options);
    expect(tables.map((table) => toRows(table))).toEqual([[HEADER, ...body(0, 88), ...last], FEES, PORTS]);
    expect(tables[0].headerRows).toBe(1);
    expect(
      [1, 45, 89].map((row) => tables[0].cells.find((cell) => cell.row === row && cell.col === 1)!.page),
    ).toEqual([1, 2, 3]);
  });
});

test('a raised note mark stays apart from its number, and indented labels keep their level', async () => {
  const rows = [
    ['Item', '2023', '2024'],
    ['Income', '30.0', '41.5'],
    ['', '17.5', '29.0'],
    ['', '12.5', '12.5'],
    ['Costs', '22.0', '25.1'],
  ];
  const marks: Mark[] = [
    ...grid(rows, { edges: edges.slice(0, 4), top: 100 }),
    { text: 'Mooring', x: 76, y: 143.5 },
    { text: 'Storage', x: 76, y: 159.5 },
    { text: '1', x: 286.1, y: 156, size: 6.5 },
  ];
  const [table] = (await extract(await print([[...prose(60, 40, 3), ...marks]]), options)).tables;
  expect(toRows(table)[3]).toEqual(['Storage', '12.5¹', '12.5']);
  expect(table.cells.filter(({ col }) => col === 0).map(({ indent }) => indent ?? 0)).toEqual([
    0, 0, 1, 1, 0,
  ]);
  expect(toHtml(table)).not.toContain('12.51');
});
