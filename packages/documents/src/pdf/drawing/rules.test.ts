import { cropImage } from '@legr/table/internal';
import { openDocument } from '../../node';
import { makePdf, readOne, show } from '../../testing/pdf';

/** Each rule as its kind and the ends of its centre line, in PDF user space. */
async function rulesOf(spec) {
  const { rules } = await readOne(spec, { dpi: 72 });
  return rules!
    .map(({ kind, box: [x0, y0, x1, y1] }) => {
      const [x, y] = [(x0 + x1) / 2, (y0 + y1) / 2];
      const ends = x1 - x0 > y1 - y0 ? [x0, 300 - y, x1, 300 - y] : [x, 300 - y1, x, 300 - y0];
      return `${kind} ${ends.map(Math.round).join(' ')}`;
    })
    .sort();
}

const LINE = 'line 50 100 250 100';
const frame = (kind) =>
  ['250 100 250 200', '50 100 250 100', '50 100 50 200', '50 200 250 200'].map((ends) => `${kind} ${ends}`);
const FILL = '0.8 g 50 100 200 100 re f ';

test.each([
  ['a stroke', '50 100 m 250 100 l S', [LINE]],
  ['a hairline', '0 w 50 100 m 250 100 l S', [LINE]],
  ['a thin rectangle', '50 99.7 200 0.6 re f', [LINE]],
  ['pieces, in any order', '150 99.7 100 0.6 re f 50 100 m 149.5 100 l S', [LINE]],
  [
    'dots',
    Array.from({ length: 100 }, (_, at) => `${50.2 + 2 * at} 99.6 ${at < 99 ? 0.8 : 1.8} 0.8 re f `).join(''),
    [LINE],
  ],
  ['a stroked rectangle', '50 100 200 100 re S', frame('line')],
  ['a frame filled round a hole', '49.7 99.7 200.6 100.6 re 50.3 100.3 199.4 99.4 re f*', frame('line')],
  ['a fill', FILL, frame('shade')],
  ['tiles of one colour', '0.8 g 50 100 100 100 re f 150 100 100 100 re f 60 110 50 20 re f', frame('shade')],
  ['a fill with a border', `${FILL} 50 100 200 100 re S`, frame('line')],
  ['a white line on a fill', `${FILL} 1 G 0 150 m 400 150 l S`, ['line 50 150 250 150', ...frame('shade')]],
  ['white on white', '1 g 1 G 50 100 200 100 re B', []],
  ['a line painted over', '50 100 m 350 100 l S 1 g 250 90 120 20 re f', [LINE]],
  ['a line erased by another', '50 100 m 350 100 l S 1 G 250 100 m 350 100 l S', [LINE]],
  ['a clipped line', '50 0 200 300 re W n 0 100 m 400 100 l S', [LINE]],
  ['slopes and curves', '50 100 m 250 200 l 300 250 350 250 380 200 c S', []],
])('%s', async (_, content, expected) => {
  expect(await rulesOf(content)).toEqual(expected);
});

test('rules in nested forms are placed by their matrices', async () => {
  const resources = (context) => {
    const form = (content, entries) =>
      context.register(context.stream(content, { Subtype: 'Form', BBox: [0, 0, 400, 300], ...entries }));
    const Y = form('0 25 m 100 25 l S', { Matrix: [2, 0, 0, 2, 0, 0] });
    return { XObject: { X: form('1 0 0 1 0 50 cm /Y Do', { Resources: { XObject: { Y } } }) } };
  };
  expect(await rulesOf({ content: '1 0 0 1 50 0 cm /X Do', resources })).toEqual([LINE]);
});

test('a page whose grid may be in a picture offers no rules', async () => {
  const picture = { width: 2, height: 2, data: Uint8Array.of(250, 240, 240, 250) };
  const rulesUnder = async (text: string) =>
    (await readOne({ content: `q 400 0 0 300 0 0 cm /Im Do Q ${text}`, picture })).rules;
  const rows = [200, 180, 160].flatMap((y) => [show('a b', 100, y), show('c d', 200, y)]);
  expect(await rulesUnder(rows.join(' '))).toBeUndefined();
  expect(await rulesUnder(show('a b c d e f g h i j k', 100, 200))).toEqual([]);
});

test('nor does a page of thousands of piled shapes', async () => {
  const shape = (_, at) => `${(at % 9) / 10} g ${(at * 37) % 199} ${(at * 53) % 149} 190 140 re f `;
  const page = await readOne(Array.from({ length: 2000 }, shape).join('') + show('map', 20, 292), {
    dpi: 18,
  });
  expect(page.rules).toBeUndefined();
});

test('words know their weight, their ground and their place in the line', async () => {
  const { segments } = await readOne({
    content: `${FILL} 0 g BT /B 10 Tf 60 150 Td (Total) Tj /F 10 Tf 0 80 Td (12) Tj /F 6 Tf 4 Ts (a) Tj ET`,
    fonts: () => ({ B: { Type: 'Font', Subtype: 'Type1', BaseFont: 'Helvetica-Bold' } }),
  });
  expect(segments).toMatchObject([
    { text: 'Total', bold: true, shaded: true, spaceAfter: true, direction: 0 },
    { text: '12', bold: false, shaded: false, spaceAfter: false },
    { text: 'a', script: 'super' },
  ]);
});

test.each([
  [
    'a rule',
    `${show('12', 100, 200)} ${show('34', 111.5, 200)} 0.3 w 111.3 190 m 111.3 215 l S`,
    ['12', '34'],
  ],
  [
    "a cell's clip",
    `q 90 190 21 20 re W n ${show('1299', 100, 200)} Q ${show('34', 111.2, 200)}`,
    ['12', '34'],
  ],
])('words never join across %s', async (_, content, expected) => {
  const { segments } = await readOne(content);
  expect(segments).toMatchObject(expected.map((text) => ({ text, spaceAfter: true })));
});

test('draw() gives a part of the page at a scale', async () => {
  for await (const page of openDocument(await makePdf({ content: FILL + show('Total', 60, 150) }), {
    dpi: 72,
  })) {
    const box = [40, 90, 140, 210] as const;
    expect(await page.draw!(box, 1)).toEqual(cropImage(await page.image(), box).image);
    const { width, height, data } = await page.draw!(box, 0.5);
    expect([width, height, data[0], data[30 * 50 + 45]]).toEqual([50, 60, 255, 204]);
  }
});

describe('sideways text', () => {
  const PROSE = [280, 268, 256].map((y) => show('one two three four five six seven eight', 20, y)).join('');
  const turned = (text, x, y) => `BT /F 10 Tf 0 1 -1 0 ${x} ${y} Tm (${text}) Tj ET `;
  const CELLS = [
    ['Town', 'Size', 'Year'],
    ['Alder', '12', '1931'],
    ['Birch', '34', '1958'],
  ];

  test('a table among upright prose is set upright, with its rules and pixels', async () => {
    const table = CELLS.flatMap((row, r) =>
      row.map((text, c) => turned(text, 100 + 16 * r, 30 + 60 * c)),
    ).join('');
    const page = await readOne(`${PROSE} ${table} 104 28 m 104 180 l S`);
    const find = (text) => page.segments.find((segment) => segment.text === text)!;
    const [town, size, alder] = ['Town', 'Size', 'Alder'].map(find);
    expect([town.direction, size.box[1], alder.box[0]]).toEqual([0, town.box[1], town.box[0]]);
    expect(size.box[0]).toBeGreaterThan(town.box[2]);
    const [{ box: rule }] = page.rules!;
    expect(rule[1] > town.box[1] && rule[3] < alder.box[3] && rule[2] > size.box[2]).toBe(true);
    expect(Math.min(...cropImage(page.pixels, town.box).image.data)).toBeLessThan(80);
    expect(page.toSource(town.box).map(Math.round)).toEqual([91, 246, 103, 270]);
  });

  test("a table's turned headings stay where they are", async () => {
    const headings = [0, 1, 2, 3, 4, 5].map((column) => turned('Unit cost', 100 + 30 * column, 100)).join('');
    const page = await readOne(PROSE + headings + show('1 2 3', 95, 85));
    expect(page.segments.filter(({ direction }) => direction === 270)).toHaveLength(12);
    expect(page.height).toBe(625);
  });
});
