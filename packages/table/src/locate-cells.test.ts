import { gridLines, locateCells, type Segment } from './internal';
import { layOut, tableOf, word } from './testing/tables';

const withSegments = (rows: string[][], members: number[][], segments: Segment[]) => {
  const table = tableOf(rows, 0);
  return locateCells(
    { ...table, cells: table.cells.map((cell, i) => ({ ...cell, segments: members[i] })) },
    segments,
  );
};

test('a box encloses the segments, and an empty cell lies where its row and column cross', () => {
  const { table } = layOut(
    tableOf([
      ['aa', 'bb'],
      ['cc', ''],
    ]),
    0,
    0,
  );
  expect(table.cells.map(({ box }) => box)).toEqual([
    [0, 0, 10, 10],
    [100, 0, 110, 10],
    [0, 20, 10, 30],
    [55, 15, 110, 30],
  ]);
});

test('empty rows and columns share the gap they lie in', () => {
  const { table } = layOut(tableOf([['aaaa', '', 'bb', '']], 0), 0, 0);
  expect(gridLines(table)).toEqual({ xs: [0, 80, 140, 210, 210], ys: [0, 10] });
});

test('a split segment gives each cell its part', () => {
  const { cells } = withSegments([['1 May', 'May fair']], [[0], [0]], [word('1 May May fair', 0, 0)]);
  expect(cells.map(({ box }) => box)).toEqual([
    [0, 0, 25, 10],
    [30, 0, 70, 10],
  ]);
});

test('text confidence is the lowest one, and unknown is not 1', () => {
  const segments = [
    { ...word('a', 0, 0), confidence: 0.9 },
    { ...word('b', 9, 0), confidence: 0.4 },
    word('c', 50, 0),
  ];
  expect(
    withSegments([['a b', 'c']], [[0, 1], [2]], segments).cells.map((cell) => cell.textConfidence),
  ).toEqual([0.4, undefined]);
});

test.each([
  [
    'nested labels',
    ['Assets', '  Current', '    Cash and bank', '    21–25', '  Fixed', 'Debts'],
    [0, 1, 2, 2, 1, 0],
  ],
  [
    'a centred section title',
    ['Cash', '  Bank deposits', '                Debts', 'Loans due'],
    [0, 1, 0, 0],
  ],
  ['centred labels', ['   abc', 'abcdefghi', '  abcde', '   abc'], [0, 0, 0, 0]],
  ['right-aligned labels', ['    abc', 'abcdefg', '  abcde'], [0, 0, 0]],
  ['figures', ['  1.5', '100.25', ' 10'], [0, 0, 0]],
])('indents of %s', (_, labels, levels) => {
  const { table } = layOut(
    tableOf(
      labels.map((label) => [label]),
      0,
    ),
  );
  expect(table.cells.map(({ indent = 0 }) => indent)).toEqual(levels);
});
