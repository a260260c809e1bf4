import { adjacency, LimitError, pooledAdjacency, summarizeAdjacency, tableFromHtml } from '../index';

const line = (...texts) => texts.map((text, col) => ({ row: 0, col, rowSpan: 1, colSpan: 1, text }));

test('counts neighbours across and down, once for each pair of cells', () => {
  const truth = tableFromHtml('<tr><td rowspan=2>a<td rowspan=2>b<tr><tr><td>c<td>d');
  expect(adjacency('<tr><td>a<td>b<tr><td>c<td>x', truth)).toEqual({
    correct: 2,
    predRelations: 4,
    truthRelations: 4,
    precision: 0.5,
    recall: 0.5,
    f1: 0.5,
  });
});

test('blank cells between two count unless gaps are ignored', () => {
  expect(adjacency(line('a', '\u0085', 'b'), line('a', 'b')).f1).toBe(0);
  expect(adjacency(line('a', '\u0085', 'b'), line('a', 'b'), { ignoreGaps: true }).f1).toBe(1);
});

test('texts are compared without case or plain spaces', () => {
  expect(adjacency(line('\u00a0Maß band\n', 'x'), line('MASSBAND', 'X')).f1).toBe(1);
  expect(adjacency(line('a\uFEFF', 'x'), line('a', 'x')).f1).toBe(0);
});

test('a document pools its tables as a multiset', () => {
  const score = pooledAdjacency([line('a', 'b', 'c')], [line('b', 'c'), line('a', 'b'), line('a', 'b')]);
  expect(score).toMatchObject({ correct: 2, predRelations: 2, truthRelations: 3 });
});

test('micro, macro and mean F1 differ', () => {
  const { micro, macro, meanF1 } = summarizeAdjacency([
    adjacency(line('a', 'b'), line('a', 'b', 'c', 'd', 'e')),
    adjacency(line('a', 'b', 'c'), line('a', 'b')),
  ]);
  expect(micro.f1).toBeCloseTo(0.5, 12);
  expect(macro.f1).toBeCloseTo(15 / 22, 12);
  expect(meanF1).toBeCloseTo((0.4 + 2 / 3) / 2, 12);
});

test('refuses cells off the grid or far out on it', () => {
  const cell = { startRow: 0, endRow: 1e9, startCol: 0, endCol: 0, text: 'a' };
  expect(() => adjacency([cell], [])).toThrow(LimitError);
  expect(() => adjacency([{ ...cell, endRow: -1 }], [])).toThrow(/cell 0 needs whole/);
});
