import { Random, type Box, type Graphic, type Segment } from '@legr/table/internal';
import { describeGraph, findGraphics, layOut, nearAndRandom, type Feature } from '..';
import { columnFeature } from './column';
import { graphicsFeature } from './graphics';
import { stackFeature } from './stack';
import { titleFeature } from './title';

const word = (x: number, y: number, width = 24): Segment => ({
  text: 'word',
  box: [x, y, x + width, y + 10],
});

/** A column of a feature, node by node. */
function columnOf(feature: Feature, name: string, segments: Segment[], graphics: Graphic[] = []) {
  const layout = { ...layOut(segments)!, graphics };
  const values = describeGraph(layout, nearAndRandom(2, 0), new Random(0), [feature]).box;
  return layout.nodes.map((_, node) => values[node * feature.columns.length + feature.columns.indexOf(name)]);
}

test('a node knows the graphics under and near it, by kind', () => {
  const words = [word(0, 0), word(0, 100), word(0, 130), word(0, 400)];
  const picture: Graphic[] = [{ kind: 'picture', box: [-10, 80, 60, 112] }];
  const seen = (name: string) => columnOf(graphicsFeature, name, words, picture).map((value) => value > 0);
  expect(seen('graphics.picture.under')).toEqual([false, true, false, false]);
  expect(seen('graphics.picture.far')).toEqual([true, true, true, false]);
  expect(seen('graphics.shape.far')).toEqual([false, false, false, false]);
});

test('a gutter is followed down a table, and ends at a line of prose', () => {
  const rows = [0, 14, 28].flatMap((y) => [word(0, y), word(100, y)]);
  const words = [...rows, word(0, 42, 124), word(0, 56), word(100, 56)];
  const [first, , second, , third] = columnOf(columnFeature, 'column.below.gutterAfter', words);
  expect([first > second, second > 0, third]).toEqual([true, true, 0]);
  expect(columnOf(columnFeature, 'column.below.gutterBefore', words).slice(0, 2)).toEqual([0, first]);
});

test('only the ink that is neither text nor a rule is a graphic', () => {
  const image = { width: 200, height: 200, data: new Uint8Array(200 * 200).fill(255) };
  const ink = ([x0, y0, x1, y1]: Box) => {
    for (let y = y0; y < y1; y++) image.data.fill(0, y * 200 + x0, y * 200 + x1);
  };
  const rule = { kind: 'line', box: [10, 40, 190, 42] } as const;
  [word(10, 10).box, rule.box].forEach(ink);
  expect(findGraphics(image, [word(10, 10)], [rule])).toEqual([]);
  for (let step = 100; step < 180; step++) ink([step, step, step + 4, step + 1]);
  const found = findGraphics(image, [word(10, 10)], [rule]);
  expect(found.length).toBeGreaterThan(4);
  expect(found.every(({ box }) => box[2] >= 100 && box[3] >= 100)).toBe(true);
});

test('a title is known below it, up to the next column, and a sentence that names a table is none', () => {
  const page = (text: string) => [
    { ...word(0, 0), text },
    word(300, 0),
    word(100, 30),
    word(300, 30),
    word(100, 200),
  ];
  const [, , near, beside, far] = columnOf(titleFeature, 'title.above.table', page('Table 2. Yields'));
  expect([near > far, far > 0, beside]).toEqual([true, true, 0]);
  expect(columnOf(titleFeature, 'title.above.table', page('Table 2 shows'))).toEqual([0, 0, 0, 0, 0]);
  expect(columnOf(titleFeature, 'title.above.figure', page('Fig. 2'))[2]).toBe(near);
});

test('only two rules of one length make a band, which knows whether it holds rows', () => {
  const words = [word(0, 0), word(0, 30), word(100, 30), word(0, 60)];
  const shares = (right: number) => {
    const rules = [124, right].map((x, at) => ({ kind: 'line', box: [0, 22 + 26 * at, x, 22.5 + 26 * at] }));
    const layout = layOut(words, { rules })!;
    const values = describeGraph(layout, nearAndRandom(2, 0), new Random(0), [stackFeature]).box;
    const { columns } = stackFeature;
    return words.map((_, node) => values[node * columns.length + columns.indexOf('stack.own.rowShare')]);
  };
  expect(shares(124)).toEqual([0, 2, 2, 0]);
  expect(shares(300)).toEqual([0, 0, 0, 0]);
});
