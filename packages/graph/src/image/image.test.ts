import { Random, type Box } from '@legr/table/internal';
import { LINE } from '../layout/dividers';
import { detectDividers } from './detect-dividers';
import { toInk } from './ink';
import { planRoi } from './roi-align';

const frame: Box = [0, 0, 200, 100];

function paint(...fills: [Box, gray: number][]) {
  const data = new Uint8Array(200 * 100).fill(255);
  for (const [[x0, y0, x1, y1], gray] of fills)
    for (let y = y0; y < y1; y++) data.fill(gray, y * 200 + x0, y * 200 + x1);
  return { width: 200, height: 100, data };
}

test('lines, short lines and the borders of pale shading are found, but not text', () => {
  const word: Box = [20, 5, 70, 15];
  const image = paint([[0, 60, 200, 80], 240], [[100, 20, 160, 21], 0], [[90, 0, 91, 100], 120], [word, 0]);
  const { horizontal, vertical } = detectDividers(image, [word], frame, 10)(0);
  const rounded = horizontal.map(({ at, from, to, steps }) => [Math.floor(at), from, to, steps === LINE]);
  expect(rounded).toEqual([
    [20, 100, 160, true],
    [60, 0, 200, false],
    [80, 0, 200, false],
  ]);
  expect(vertical).toEqual([{ at: 90.5, from: 0, to: 100, steps: LINE }]);
});

test('one scan of the whole image also gives what a scan of a margin would', () => {
  const image = paint([[0, 30, 200, 31], 0], [[150, 70, 200, 71], 240], [[195, 0, 196, 100], 0]);
  const scan = (margin: number) => detectDividers(image, [], [40, 40, 150, 60], 10, margin);
  expect(scan(Infinity)(20)).toEqual(scan(20)());
  expect([scan(20)().horizontal.length, scan(Infinity)().horizontal.length]).toEqual([1, 2]);
});

test('the grain of a scan makes no rules', () => {
  const [image, random] = [paint([frame, 225], [[0, 50, 200, 52], 40]), new Random(1)];
  image.data = image.data.map((gray) => gray + 6 * random.normal());
  const { horizontal, vertical } = detectDividers(image, [], frame, 10)(0);
  expect([horizontal.map(({ at }) => Math.round(at)), vertical]).toEqual([[51], []]);
});

test('a hairline survives shrinking, and boxes follow', () => {
  const ink = toInk(paint([[0, 41, 200, 42], 0]), [[20, 20, 60, 40]], [20, 20, 180, 100], 0.25);
  expect([ink.width, ink.height, ink.boxes]).toEqual([40, 20, [[0, 0, 10, 5]]]);
  expect([ink.data[4 * 40], ink.data[5 * 40], ink.data[6 * 40]]).toEqual([0, 0.25, 0]);
});

test('two far-flung boxes do not make a huge image', () => {
  const ink = toInk(paint(), [frame, frame], [0, 0, 1e8, 1e8], 1);
  expect(ink.width * ink.height).toBeLessThan(300_000);
});

test('RoIAlign reads a ramp at the centre of each bin', () => {
  const samples = { index: [] as number[], weight: [] as number[] };
  planRoi(samples, [1.25, 2, 5.25, 5], 2, { width: 8, height: 8, offset: 0 });
  const ramp = (pixel: number) => (pixel % 8) + 0.5 + 100 * (Math.floor(pixel / 8) + 0.5);
  const bins = [0, 4, 8, 12].map((at) =>
    [0, 1, 2, 3].reduce((sum, k) => sum + samples.weight[at + k] * ramp(samples.index[at + k]), 0),
  );
  expect(bins).toEqual([277.25, 279.25, 427.25, 429.25]);
});
