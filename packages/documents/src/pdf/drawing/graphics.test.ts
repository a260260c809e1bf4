import { readOne, show } from '../../testing/pdf';

const TEXT = show('Some words on a page', 20, 280);
const picture = { width: 2, height: 2, data: Uint8Array.of(0, 90, 160, 255) };
const ROUNDED =
  '60 100 m 240 100 l 245 100 250 105 250 110 c 250 190 l 250 195 245 200 240 200 c 60 200 l ' +
  '55 200 50 195 50 190 c 50 110 l 50 105 55 100 60 100 c S';

async function graphicsOf(content, spec = {}) {
  const { graphics } = await readOne({ content: content + ' 0 g ' + TEXT, ...spec }, { dpi: 72, ocr: false });
  return graphics!.map(
    ({ kind, box }) => `${kind} ${box.map((value) => 10 * Math.round(value / 10)).join(' ')}`,
  );
}

test.each([
  ['a slanted stroke', '50 100 m 250 200 l S', ['shape 50 100 250 200']],
  ['a curve', '50 100 m 100 100 250 150 250 200 c S', ['shape 50 100 250 200']],
  ['a white curve', '1 G 50 100 m 100 100 250 150 250 200 c S', []],
  ['a box with round corners', ROUNDED, []],
  ['a rule', '50 100 200 1 re f', []],
  ['a bar', '0.5 g 50 100 20 100 re f', ['bar 50 100 70 200']],
  ['a fill under text', '0.8 g 10 270 200 25 re f', []],
  ['a tick among words', '130 284 m 133 280 l 139 289 l S', []],
])('lists the graphics of %s', async (_, content, expected) => {
  expect(await graphicsOf(content)).toEqual(expected);
});

test('lists pictures and fields', async () => {
  const fields = () => [{ Subtype: 'Widget', FT: 'Tx', Rect: [200, 50, 300, 70] }];
  expect(await graphicsOf('q 50 0 0 40 50 100 cm /Im Do Q', { picture, fields })).toEqual([
    'picture 50 160 100 200',
    'field 200 230 300 250',
  ]);
});

test('merges the strokes of a dense plot', async () => {
  const strokes = Array.from({ length: 3000 }, (_, at) => `${at / 10} 100 m ${at / 10 + 9} 130 l S`);
  const graphics = await graphicsOf(strokes.join(' '));
  expect(graphics.length).toBeGreaterThan(5);
  expect(graphics.length).toBeLessThan(50);
});
