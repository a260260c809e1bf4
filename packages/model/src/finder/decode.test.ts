import { layOut } from '@legr/graph';
import type { Box, Rule } from '@legr/table';
import { decodePage } from './decode';
import { ROLES } from './roles';

type Item = [x: number, y: number, role: (typeof ROLES)[number], table: number];

/** Decodes a page on which the network is sure of these roles and tables. */
function decode(given: Item[], certainty = 9, rules: Rule[] = []) {
  const { nodes, ruling } = layOut(
    given.map(([x, y]) => ({ text: 'word', box: [x, y, x + 20, y + 10] })),
    { rules },
  )!;
  const items = nodes.map(({ pieces }) => given[pieces[0].source]);
  return decodePage({
    nodes,
    frames: ruling?.frames,
    neighbours: Int32Array.from(items.flatMap(() => [...items.keys()])),
    roles: Float32Array.from(
      items.flatMap((item) => ROLES.map((role) => certainty * Number(role === item[2]))),
    ),
    links: Float32Array.from(items.flatMap((a) => items.flatMap((b) => (a[3] === b[3] ? [0, 3] : [3, 0])))),
  }).map(({ segments, caption, notes }) => ({ segments, caption, notes }));
}

const block = (y: number, table: number): Item[] =>
  [0, 20].flatMap((dy) => [0, 100].map((x): Item => [x, y + dy, 'segments', table]));

test('stacked tables come apart, each with its own caption and notes', () => {
  const items: Item[] = [
    ...block(100, 2),
    ...block(20, 1),
    [0, 80, 'caption', 2],
    [0, 60, 'notes', 1],
    [0, 200, 'other', 0],
  ];
  expect(decode(items)).toEqual([
    { segments: [4, 5, 6, 7], caption: [], notes: [9] },
    { segments: [0, 1, 2, 3], caption: [8], notes: [] },
  ]);
});

test('a word inside a table belongs to it, whatever the network says', () => {
  expect(decode([...block(0, 1), [50, 10, 'other', 0]])[0].segments).toEqual([0, 1, 2, 3, 4]);
});

test('a single line or column is a table only if the network is all but sure', () => {
  const row = [0, 50, 100].map((x): Item => [x, 0, 'segments', 1]);
  const column = [0, 20, 40].map((y): Item => [0, y, 'segments', 1]);
  expect([decode(row, 3), decode(column, 3)]).toEqual([[], []]);
  expect([decode(row).length, decode(column).length]).toEqual([1, 1]);
});

test('a stray word far down the prose does not cost the table', () => {
  const prose = [80, 100, 120, 140, 160].map((y): Item => [0, y, 'other', 0]);
  const found = decode([...block(0, 1), ...block(40, 1), ...prose, [0, 180, 'segments', 1]]);
  expect(found.map(({ segments }) => segments)).toEqual([[0, 1, 2, 3, 4, 5, 6, 7]]);
});

/** The lines of a grid round the items of `block(y)`. */
const gridAt = (y: number): Rule[] =>
  [
    ...[0, 20, 40].map((dy): Box => [-5, y - 5 + dy, 130, y - 4.5 + dy]),
    ...[-5, 60, 130].map((x): Box => [x, y - 5, x + 0.5, y + 35]),
  ].map((box) => ({ box, kind: 'line' }));

test('two closed frames are two tables, though the network joins them', () => {
  const found = decode([...block(0, 1), ...block(60, 1)], 9, [...gridAt(0), ...gridAt(60)]);
  expect(found.map(({ segments }) => segments)).toEqual([
    [0, 1, 2, 3],
    [4, 5, 6, 7],
  ]);
});
