import { join } from 'node:path';
import { readSciTsr } from './scitsr';
import { collect, folderOf, imageOf, sketch } from './testing/files';

// Each chunk with the pixels of its ink.
const CHUNKS = [
  ['Valuefor x', 10, 12],
  ['α', 110, 12],
  ['two', 10, 42],
  ['lines', 10, 58],
  ['1', 110, 42],
  ['1', 110, 88],
].map(([text, x, y]) => ({ text, ink: [x, y, x + 25, y + 10] }));
const CELLS = [
  [2, 1, '1'],
  [0, 0, 'Value for x'],
  [1, 0, 'two lines'],
  [2, 0, ''],
  [0, 1, '\\alpha'],
  [1, 1, '1'],
];

test('chunks are moved onto the image and linked to their cells', async () => {
  const [x, y] = [(pixel) => 100 + pixel * 0.48, (pixel) => 700 - pixel * 0.48];
  const rules = [2, 30, 112].map((top) => [0, top, 160, top + 2]);
  const folder = folderOf({
    'img/1.2v1.3.png': await imageOf(160, 116, [...rules, ...CHUNKS.map(({ ink }) => ink)], 'png'),
    'chunk/1.2v1.3.chunk': {
      chunks: CHUNKS.map(({ text, ink }) => ({ text, pos: [x(ink[0]), x(ink[2]), y(ink[3]), y(ink[1])] })),
    },
    'structure/1.2v1.3.json': {
      cells: CELLS.map(([row, col, text]) => ({
        content: text.split(' '),
        ...{ start_row: row, end_row: row, start_col: col, end_col: col },
      })),
    },
    'structure/broken.json': '{"cells": [',
    'comp.list': '1.2v1.3\r\n',
  });
  const { items, damaged } = await collect((options) => readSciTsr(folder, options));
  expect(items).toMatchObject([{ id: '1.2v1.3', document: '1.2v1' }]);
  expect(sketch(items[0].table)).toBe('Value for x|α / two lines|1 / |1');
  expect(items[0].segments[0].box).toEqual([10, 4, 35, 27].map((edge) => expect.closeTo(edge, 0)));
  expect(damaged).toEqual([expect.stringContaining('broken')]);
  const listed = await collect((options) =>
    readSciTsr(folder, { ...options, list: join(folder, 'comp.list') }),
  );
  expect([listed.items.length, listed.damaged]).toEqual([1, []]);
});
