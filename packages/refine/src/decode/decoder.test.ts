import { layOut } from '@legr/graph';
import { checkTable, Random, type Segment, type Slots } from '@legr/table/internal';
import { edgeDecoder, toTable } from '..';
import { predict } from '../testing/predict';

const slots = (row: number, col: number, rowSpan = 1, colSpan = 1): Slots => ({ row, col, rowSpan, colSpan });
const plain = (rows: number, cols: number) =>
  Array.from({ length: rows * cols }, (_, i) => slots(Math.floor(i / cols), i % cols));
const SPANNED = [
  slots(0, 0, 2),
  slots(0, 1, 1, 2),
  slots(0, 3, 1, 2),
  slots(2, 0, 3),
  slots(5, 0, 1, 5),
  slots(6, 0),
].concat(plain(7, 5).filter(({ row, col }) => col > 0 && row > 0 && row !== 5 && !(row === 3 && col === 2)));

/** Decodes logits that favour the truth by `signal`, under normal noise. Each cell is a word at its centre. */
function decode(
  cells: Slots[],
  headerRows: number,
  signal: number,
  noise: number,
  seed = 1,
  extra: Segment[] = [],
) {
  const segments = cells.map(({ row, col, rowSpan, colSpan }, i): Segment => {
    const [x, y] = [60 * (col + colSpan / 2), 16 * (row + rowSpan / 2)];
    return { text: `c${i}`, box: [x - 10, y - 5, x + 10, y + 5] };
  });
  const layout = layOut(segments)!;
  const structure = edgeDecoder(predict(layout, cells, headerRows, signal, noise, new Random(seed)));
  const table = toTable(structure, layout.nodes, [...segments, ...extra]);
  checkTable(table);
  const filled = table.cells.filter((cell) => cell.text).sort((a, b) => a.segments[0] - b.segments[0]);
  return { table, found: filled.map(({ row, col, rowSpan, colSpan }) => slots(row, col, rowSpan, colSpan)) };
}

test('perfect scores give back spans, holes and the header', () => {
  const { table, found } = decode(SPANNED, 2, 8, 0);
  expect([found, table.headerRows]).toEqual([SPANNED, 2]);
  expect(Math.min(...table.cells.map((cell) => cell.confidence ?? 1))).toBeGreaterThan(0.99);
});

test.each([
  [300, 12],
  [5, 60],
  [1, 1],
])('no class count limits a table of %i by %i', (rows, cols) => {
  expect(decode(plain(rows, cols), 0, 8, 0).found).toEqual(plain(rows, cols));
});

test('a span may be longer than any class', () => {
  const cells = [slots(0, 0, 14), slots(14, 0, 2), ...plain(16, 3).filter(({ col }) => col > 0)];
  expect(decode(cells, 0, 8, 0).found).toEqual(cells);
});

test.each([1, 2, 3, 4, 5])(
  'scattered wrong edges are outvoted, and lower the confidence (seed %i)',
  (seed) => {
    const { table, found } = decode(SPANNED, 2, 4.5, 1.3, seed);
    expect(found).toEqual(SPANNED);
    expect(Math.min(...table.cells.map((cell) => cell.confidence ?? 1))).toBeLessThan(0.8);
  },
);

test('whatever the scores, the table is valid and every segment is in one cell', () => {
  const blank: Segment = { text: ' ', box: [90, 40, 95, 50] };
  for (let seed = 0; seed < 60; seed++) {
    const { table } = decode(SPANNED, 2, seed % 3, 3, seed, [blank]);
    expect(table.cells.flatMap((cell) => cell.segments).sort((a, b) => a - b)).toEqual([
      ...Array(SPANNED.length + 1).keys(),
    ]);
  }
});

test.each([
  ['Name Cost Paid', 1],
  ['Pears 14 Paid', 0],
])('a weak vote against a header gives way only to words over figures: %s', (first, headerRows) => {
  const cells = plain(3, 3);
  const texts = `${first} Figs 12 30 Plums 7 41`.split(' ');
  const layout = layOut(
    cells.map(({ row, col }, i) => ({
      text: texts[i],
      box: [60 * col, 16 * row, 60 * col + 20, 16 * row + 10],
    })),
  )!;
  expect(edgeDecoder(predict(layout, cells, 0, 3, 0, new Random(1))).headerRows).toBe(headerRows);
});
