import { jest } from '@jest/globals';
import {
  isDoubtful,
  parseResult,
  toJson,
  toRows,
  type Box,
  type Result,
  type Segment,
  type TableFinder,
} from '@legr/table';
import { extractPages, type PipelineOptions, type TableEvent } from '.';
import { fakePage, gapFinder, lineRecognizer, setRows } from '../testing/fakes';
import { PARTS } from '../testing/files';

const run = (pages: Segment[][], options: Partial<PipelineOptions> = {}) =>
  extractPages(
    pages.map((segments, i) => fakePage(i + 1, segments)),
    { recognizer: lineRecognizer, finder: gapFinder, ...options },
  );
const finding = (...tables: number[][]): TableFinder => ({
  find: async (all) =>
    tables.map((segments) => ({ box: all[0].box, segments, caption: [], notes: [], confidence: 1 })),
});
const placed = ({ tables }: Result) =>
  tables.flatMap(({ cells }) => cells.flatMap(({ segments }) => segments)).sort((a, b) => a - b);
const PROSE = ['Some prose that goes on for a good while here.'];
const PAGE = setRows([PROSE, ['Table 1: Parts'], ...PARTS, PROSE, ['a', 'b'], ['c', 'd']]);

test('finds the tables of a page, with captions, in the coordinates of the source', async () => {
  const result = await run([PAGE]);
  expect(result.tables.map((table) => toRows(table))).toEqual([
    PARTS,
    [
      ['a', 'b'],
      ['c', 'd'],
    ],
  ]);
  expect(result.tables[0]).toMatchObject({
    caption: 'Table 1: Parts',
    regions: [{ page: 1, box: [25, 45, 145, 70] }],
  });
  expect(result.tables[0].cells[0]).toMatchObject({ segments: [2], page: 1, box: [25, 45, 35, 50] });
  expect(result.segments[2]).toEqual({ text: 'Item', page: 1, box: [25, 45, 35, 50] });
  expect(parseResult(toJson(result))).toEqual(result);
});

test('regions take the place of the finder', async () => {
  const regions = [
    { box: [0, 44, 300, 72] },
    { page: 1, box: [0, 84, 300, 200] },
    { page: 2, box: [0, 0, 300, 40] },
  ] as const;
  const { tables } = await run([PAGE], { regions, finder: undefined });
  expect(tables.map(({ cells }) => cells)).toEqual((await run([PAGE])).tables.map(({ cells }) => cells));
});

test("each of the finder's words is in one cell, and the page's other words stay in the result", async () => {
  const page = setRows([...PARTS, ['Washer']]);
  const members = [0, 2, 3, 4, 5, 6, 7, 8];
  const box: Box = [0, 0, 600, 800];
  const finder = { find: async () => [{ box, segments: members, caption: [], notes: [], confidence: 1 }] };
  const result = await run([page], { finder });
  expect(placed(result)).toEqual(members);
  expect(result.segments.map(({ text }) => text)).toEqual(page.map(({ text }) => text));
  expect(placed(await run([page], { finder, cropped: true }))).toEqual([...page.keys()]);
});

test.each([
  [
    [
      [0, 1, 2, 3],
      [3, 4, 5],
    ],
    'The finder put "Bolt" in two tables.',
  ],
  [[[0, 1, 9]], 'The finder named segment 9 of 9.'],
  [[[-1, 0, 1]], 'The finder named segment -1 of 9.'],
])('a finder that gives %j is an error', (tables, message) =>
  expect(run([setRows(PARTS)], { finder: finding(...tables) })).rejects.toThrow(message),
);

test('a page without segments has no table', async () => {
  expect((await run([[]])).tables).toEqual([]);
  expect((await run([[]], { cropped: true })).tables).toEqual([]);
});

test('boxes without text give the grid, and each cell its box', async () => {
  const bare = setRows([...PARTS, ['Washer', '', '2']]).map(({ box }) => ({ text: '', box }));
  const [table] = (await run([bare], { cropped: true })).tables;
  expect(table).toMatchObject({ rows: 4, cols: 3 });
  expect(table.cells.map(({ segments }) => segments).flat()).toEqual([...bare.keys()]);
  expect(table.cells.every(({ box }) => box![2] > box![0])).toBe(true);
});

test('where the rules are known, only the table is drawn, and its words and rules move with it', async () => {
  const words = setRows(PARTS, 300);
  const image = { width: 1, height: 1, data: new Uint8Array(1) };
  const draw = jest.fn<(box: Box, scale: number) => Promise<typeof image>>(async () => image);
  const rules = [{ box: [40, 295, 300, 296], kind: 'line' }] as const;
  const page = {
    ...fakePage(1, words, 'pdf'),
    rules: [...rules],
    draw,
    image: () => Promise.reject(Error()),
  };
  const recognize = jest.fn(lineRecognizer.recognize);
  const recognizer = { recognize, imageScale: async () => 0.5 };
  const result = await extractPages([page], { recognizer, cropped: true });
  expect(draw.mock.calls).toEqual([[[6, 256, 334, 394], 0.5]]);
  const [segments, seen, moved] = recognize.mock.calls[0];
  expect([segments[0].box, seen, moved![0].box]).toEqual([[22, 22, 32, 27], image, [17, 19.5, 147, 20]]);
  expect(result).toEqual(await run([words], { cropped: true }));
});

test('a table over five pages is one, and its regions leave the dropped headers out', async () => {
  const pages = Array.from({ length: 5 }, () => setRows(PARTS));
  const { tables, segments } = await run(pages);
  expect(tables).toHaveLength(1);
  expect(tables[0]).toMatchObject({ rows: 11, headerRows: 1, confidence: 0.9 });
  expect(tables[0].regions!.map(({ page, box }) => [page, box[1]])).toEqual([
    [1, 25],
    [2, 35],
    [3, 35],
    [4, 35],
    [5, 35],
  ]);
  for (const cell of tables[0].cells)
    expect(segments[cell.segments[0]]).toMatchObject({ text: cell.text, page: cell.page });
  expect((await run(pages, { join: false })).tables).toHaveLength(5);
  expect((await run(pages, { cropped: true })).tables).toHaveLength(5);
});

test('onlyTableWords lists no prose', async () => {
  const { tables, segments } = await run([PAGE, PAGE], { onlyTableWords: true });
  expect(segments).toHaveLength(26);
  for (const cell of tables.flatMap(({ cells }) => cells))
    expect(segments[cell.segments[0]].text).toBe(cell.text);
});

test('hooks see each table in page pixels, and can stop the work', async () => {
  const [events, stop] = [[] as TableEvent[], new AbortController()];
  const options = {
    signal: stop.signal,
    onTable: (event: TableEvent) => void events.push(event),
    onProgress: () => stop.abort(),
  };
  await expect(run([PAGE, PAGE], options)).rejects.toMatchObject({ name: 'AbortError' });
  expect(events.map(({ page, index }) => [page.number, index])).toEqual([
    [1, 0],
    [1, 1],
  ]);
  expect(events[0].table.cells[0]).toMatchObject({ segments: [0], box: events[0].segments[0].box });
});

test('a recognizer that loses a word is caught', async () => {
  const recognizer = {
    recognize: (segments: readonly Segment[]) => lineRecognizer.recognize(segments.slice(0, -1)),
  };
  await expect(run([setRows(PARTS)], { recognizer })).rejects.toThrow('"(3)" in no cell');
});

test("a table's confidence takes in its least sure text", async () => {
  const read = setRows(PARTS).map((segment, i) => ({ ...segment, confidence: i === 4 ? 0.5 : 0.99 }));
  const [table] = (await run([read])).tables;
  expect(table.confidence).toBe(0.45);
  expect(table.cells.filter(isDoubtful).map(({ text }) => text)).toEqual(['007']);
});

test('no row is taken from outside the regions that were given', async () => {
  const rows = Array.from({ length: 30 }, (_, i) => [`Part ${i}`, `${i}`, '1.50']);
  const pages = [setRows([PARTS[0], ...rows]), setRows(rows.slice(0, 1))];
  const finder = { find: async (all: readonly Segment[]) => (all.length > 3 ? gapFinder.find(all) : []) };
  expect((await run(pages, { finder })).tables[0].rows).toBe(32);
  expect((await run(pages, { regions: [{ page: 1, box: [0, 0, 300, 400] }] })).tables[0].rows).toBe(31);
});
