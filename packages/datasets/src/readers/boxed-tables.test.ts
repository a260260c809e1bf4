import { join } from 'node:path';
import { readBoxedTables } from './boxed-tables';
import { collect, folderOf, pdfOf } from './testing/files';

const WORDS: [string, number, number][] = [
  ['Ships in port', 100, 250],
  ['North', 100, 235],
  ['12', 200, 235],
  ['The text goes on.', 30, 150],
];
const cells = [
  [0, 0, 1, 2, 95, 38, 240, 53],
  [1, 0, 1, 1, 95, 54, 150, 70],
  [1, 1, 1, 1, 195, 54, 240, 70],
];

async function read(...lines: object[]) {
  const folder = folderOf({
    'a.pdf': await pdfOf(WORDS),
    'labels.jsonl': lines.map((line) => JSON.stringify(line)).join('\n'),
  });
  return collect((options) => readBoxedTables(join(folder, 'labels.jsonl'), options));
}

test('each cell takes the words in its box, with their order of drawing', async () => {
  const tables = [
    { page: 1, headerRows: 1, cells },
    { page: 1, cells },
  ];
  const [marked, unmarked] = (await read({ file: 'a.pdf', tables })).items;
  expect(marked.table).toMatchObject({
    rows: 2,
    cols: 2,
    headerRows: 1,
    cells: [{ text: 'Ships in port', colSpan: 2 }, { text: 'North' }, { text: '12' }],
  });
  expect(marked.segments.map(({ drawn }) => drawn)).toEqual([0, 1, 2, 3, 4]);
  expect([marked.marksHeader, unmarked.marksHeader]).toEqual([true, false]);
});

test('a bad box and a table off its words are reported, and the rest is read', async () => {
  const { items, damaged } = await read(
    { file: 'a.pdf', tables: [{ page: 1, cells: [[0, 0, 1, 1, 5]] }] },
    { file: 'a.pdf', tables: [{ page: 1, cells: [[0, 0, 1, 1, 0, 0, 5, 5]] }] },
    { file: 'a.pdf', tables: [{ page: 1, cells }] },
  );
  expect(items).toHaveLength(1);
  expect(damaged).toEqual([expect.stringMatching(/a box must be/), expect.stringMatching(/covers no word/)]);
});

test.each([
  [{ page: '1', cells }, /page must be a number/],
  [{ page: null, cells }, /page must be a number/],
  [{ page: 1, headerRows: 'one', cells }, /must be whole numbers/],
  [{ page: 1, cells: [['0', 0, 1, 1, 95, 38, 240, 53]] }, /must be whole numbers/],
])('a page or a place that is no whole number is reported: %j', async (table, message) => {
  const { items, damaged } = await read({ file: 'a.pdf', tables: [table] });
  expect(items).toEqual([]);
  expect(damaged).toEqual([expect.stringMatching(message)]);
});
