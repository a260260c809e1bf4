import { movedNodes } from './moves';

const inRows = (...rows: number[]) =>
  rows.map((row, node) => ({ row, col: node % 3, rowSpan: 1, colSpan: 1 }));

test('a node that leaves its row has moved, and those that are only renumbered have not', () => {
  expect(movedNodes(inRows(0, 0, 0, 1, 1, 1), inRows(0, 0, 1, 2, 2, 2))).toEqual([2]);
});

test('of two rows that become one, the smaller has moved', () => {
  expect(movedNodes(inRows(0, 0, 0, 1, 2, 2), inRows(0, 0, 0, 0, 1, 1))).toEqual([3]);
});

test('a changed span is a move', () => {
  const before = inRows(0, 0, 0, 1, 1, 1);
  expect(movedNodes(before, before.with(1, { ...before[1], rowSpan: 2 }))).toEqual([1]);
  expect(movedNodes(before, before)).toEqual([]);
});
