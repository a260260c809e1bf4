import { Random, type Segment } from '@legr/table/internal';
import { describeGraph } from '../inputs';
import { layOut } from '../layout/layout';
import { nearAndRandom } from '../neighbours';
import { words } from '../testing/words';
import { orderFeature, orderPairFeature } from './order';
import { wrapFeature } from './wrap';

const PLACES: Record<string, [number, number]> = {
  'Ships that called': [5, 5],
  yesterday: [5, 17],
  12: [150, 5],
  Tugs: [5, 35],
  3: [150, 35],
  Barges: [5, 53],
};
const drawnAs = (...texts: string[]): Segment[] =>
  texts.flatMap((text) => words(text, ...PLACES[text])).map((word, drawn) => ({ ...word, drawn }));
const byCells = drawnAs('Ships that called', 'yesterday', '12', 'Tugs', '3', 'Barges');
const byLines = drawnAs('Ships that called', '12', 'yesterday', 'Tugs', '3', 'Barges');

function valueOf(segments: Segment[], column: string, text: string, other?: string): number {
  const layout = layOut(segments)!;
  const count = layout.nodes.length;
  const indexOf = (wanted: string) => layout.nodes.findIndex((node) => node.text === wanted);
  const feature = [orderFeature, orderPairFeature, wrapFeature].find(({ columns }) =>
    columns.includes(column),
  )!;
  const graph = describeGraph(layout, nearAndRandom(count, 0), new Random(0), [feature]);
  const row = other ? graph.neighbours.indexOf(indexOf(other), indexOf(text) * count) : indexOf(text);
  return graph[feature.input][row * feature.columns.length + feature.columns.indexOf(column)];
}

test.each([
  ['order.after.under', 'Ships that called', undefined],
  ['order.after.up', 'yesterday', undefined],
  ['order.before.up', '12', undefined],
  ['pair.order.unbroken', 'Ships that called', 'yesterday'],
  ['pair.order.broken', 'yesterday', 'Tugs'],
])('%s holds of "%s" where cells are drawn whole, and not where lines are', (column, text, other) => {
  expect([byCells, byLines].map((segments) => valueOf(segments, column, text, other))).toEqual([1, 0]);
});

test('the order is that of `drawn`, not of the list, and words without it give zeros', () => {
  const describe = (segments: Segment[]) =>
    describeGraph(layOut(segments)!, nearAndRandom(4, 0), new Random(0), [orderFeature, orderPairFeature]);
  expect(describe(byCells.toReversed())).toEqual(describe(byCells));
  const { box, pairs } = describe(byCells.map(({ text, box }) => ({ text, box })));
  expect(new Set([...box, ...pairs])).toEqual(new Set([0]));
});

test('a word had no room after a full line, and had after a short one', () => {
  expect(valueOf(byCells, 'wrap.above.room', 'yesterday')).toBeLessThan(0);
  expect(valueOf(byCells, 'wrap.above.room', 'Barges')).toBeGreaterThan(0);
});
