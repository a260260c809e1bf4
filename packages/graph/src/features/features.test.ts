import { Random, type Rule, type Segment } from '@legr/table/internal';
import { describeGraph } from '../inputs';
import { layOut } from '../layout/layout';
import { nearAndRandom } from '../neighbours';
import { words } from '../testing/words';
import { STANDARD_FEATURES } from './standard';

const segments: Segment[] = [
  ...words('Stock', 60, 5).map((word) => ({ ...word, bold: true, shaded: true })),
  ...words('12.03.2024', 5, 25),
  ...words('1,240.50', 85, 25),
  ...words('two lines', 5, 45),
  ...words('(3)', 85, 45),
  ...words('of text', 12, 57),
  ...words('Page 2', 5, 90),
];
const rules = [
  ...[0, 20, 40, 72].map((y): Rule => ({ box: [0, y - 0.2, 160, y + 0.2], kind: 'line' })),
  ...[0, 80, 160].map((x): Rule => ({ box: [x - 0.2, x === 80 ? 20 : 0, x + 0.2, 72], kind: 'line' })),
];
const layout = layOut(segments, { rules })!;
const count = segments.length;
const indexOf = (text: string) => layout.nodes.findIndex((node) => node.text === text);

/** A column's value for the node with `text`, or for its edge to `other`. */
function valueOf(column: string, text: string, other?: string): number {
  const feature = STANDARD_FEATURES.find(({ columns }) => columns.includes(column))!;
  const graph = describeGraph(layout, nearAndRandom(count, 0), new Random(0), [feature]);
  const row = other ? graph.neighbours.indexOf(indexOf(other), indexOf(text) * count) : indexOf(text);
  return graph[feature.input][row * feature.columns.length + feature.columns.indexOf(column)];
}

test.each([
  ['text.date', '12.03.2024', '1,240.50'],
  ['text.amount', '1,240.50', '(3)'],
  ['text.figure', '(3)', 'Page 2'],
  ['text.pageNumber', 'Page 2', 'Stock'],
  ['text.startsLinking', 'of text', 'two lines'],
  ['style.bold', 'Stock', 'two lines'],
  ['style.shaded', 'Stock', 'two lines'],
  ['compartment.closed', '(3)', 'Page 2'],
  ['compartment.alone', '(3)', 'two lines'],
  ['frame.inside', '(3)', 'Page 2'],
  ['frame.fullWidth', 'Stock', '(3)'],
  ['frame.first', 'Stock', '(3)'],
  ['frame.last', '(3)', '1,240.50'],
  ['box.line.alone', 'Stock', '(3)'],
  ['box.ruleLeft.isLine', '(3)', 'Page 2'],
])('%s holds of "%s" and not of "%s"', (column, yes, no) => {
  expect([valueOf(column, yes), valueOf(column, no)]).toEqual([1, 0]);
});

test.each([
  ['pair.sameCompartment', 'of text', '(3)'],
  ['pair.sameRuledRow', '(3)', '1,240.50'],
  ['pair.sameRuledColumn', '12.03.2024', '(3)'],
  ['pair.sameFrame', 'Stock', 'Page 2'],
  ['pair.otherWeight', 'Stock', '(3)'],
  ['pair.x.rules.line', '(3)', 'of text'],
  ['pair.y.rules.line', '12.03.2024', 'of text'],
])('from a wrapped cell, %s holds of "%s" and not of "%s"', (column, yes, no) => {
  expect([valueOf(column, 'two lines', yes), valueOf(column, 'two lines', no)]).toEqual([1, 0]);
});

test('a hanging indent is measured from the line above', () => {
  expect(valueOf('style.indentFromAbove', 'of text')).toBeCloseTo(7 / (7 + 0.7 * layout.unit));
  expect(valueOf('style.indentFromAbove', 'two lines')).toBe(0);
});
