import { join } from 'node:path';
import { readBoxedPages } from './boxed-pages';
import { collect, folderOf, pdfOf } from './testing/files';

const TABLE: [string, number, number][] = [
  ['Port', 100, 250],
  ['Ships', 200, 250],
  ['North', 100, 235],
  ['12', 200, 235],
  ['Table 1: Ships that called at each port this year', 30, 215],
  ['The text goes on.', 30, 150],
];

async function read(...lines: object[]) {
  const folder = folderOf({
    'a.pdf': await pdfOf(TABLE, [['Prose', 50, 250]], [['Unlabelled', 50, 250]]),
    'labels.jsonl': lines.map((line) => JSON.stringify(line)).join('\r\n'),
  });
  return collect((options) => readBoxedPages(join(folder, 'labels.jsonl'), options));
}

test('boxes in points mark the tables of the listed pages, with a wide caption below taken whole', async () => {
  const { items } = await read({ file: 'a.pdf', pages: { 1: [[95, 38, 240, 70]], 2: [] } });
  const [first, second] = items;
  const text = (indices: number[]) => indices.map((index) => first.segments[index].text).join(' ');
  expect(items.map(({ id }) => id)).toEqual(['a.pdf#1', 'a.pdf#2']);
  expect([text(first.tables[0].segments), text(first.tables[0].caption)]).toEqual([
    'Port Ships North 12',
    TABLE[4][0],
  ]);
  expect(second.tables).toEqual([]);
});

test('a missing file and a bad box are reported, and the rest is read', async () => {
  const { items, damaged } = await read(
    { file: 'gone.pdf', pages: { 1: [] } },
    { file: 'a.pdf', pages: { 1: [[1, 2]] } },
    { file: 'a.pdf', pages: { 2: [] } },
  );
  expect(items).toHaveLength(1);
  expect(damaged).toEqual([expect.stringMatching(/^gone.pdf/), expect.stringMatching(/:2: a box must be/)]);
});
