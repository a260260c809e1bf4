import { grits, gritsPart, LimitError, tableFromHtml } from '../index';

const one = (text) => `<table><tr><td>${text}</td></tr></table>`;
const square = '<table><tr><td>a</td><td>b</td></tr><tr><td>c</td><td>d</td></tr></table>';

test('a missing row costs recall only', () => {
  const { topology, content, location } = grits('<table><tr><td>c</td><td>d</td></tr></table>', square);
  expect(topology).toEqual({ precision: 1, recall: 0.5, f1: 2 / 3 });
  expect(content).toEqual(topology);
  expect(location).toBeUndefined();
});

test('each slot of a merged pair is half right', () => {
  const merged = square.replace('<td>a</td><td>b</td>', '<td colspan="2">a</td>');
  expect(grits(merged, square).topology.f1).toBe(0.75);
});

test.each([
  ['the longest block first, not the longest subsequence', 'cdxefyabZ', 'abZcdef', (2 * 3) / 16],
  ['text nodes are joined by spaces', 'm<sup>2</sup>', 'm 2', 1],
  ['comments and CDATA split no text node', 'a<!-- x -->b<![CDATA[<]]>', 'ab&lt;', 1],
  ['popular characters start no block', `x${'a'.repeat(199)}`, 'aaaa', 0],
  ['but they extend one', `x${'a'.repeat(199)}`, 'xaaa', (2 * 4) / 204],
])('content: %s', (_, pred, truth, expected) => {
  expect(gritsPart('content', one(pred), one(truth)).f1).toBeCloseTo(expected, 12);
});

test('location divides by the enclosing rectangle, with boxes given or from a Table', () => {
  const [predBoxes, truthBoxes] = [[[0, 0, 2, 2]], [[1, 1, 3, 3]]];
  expect(grits(one('a'), one('a'), { predBoxes, truthBoxes }).location!.f1).toBeCloseTo(1 / 9, 12);
  const table = tableFromHtml(one('a'));
  table.cells[0].box = predBoxes[0];
  expect(grits(table, one('a'), { truthBoxes }).location!.f1).toBeCloseTo(1 / 9, 12);
  expect(() => grits(square, square, { predBoxes })).toThrow('1 boxes for 4 cells');
  expect(() => gritsPart('location', square, square)).toThrow(/needs a box/);
});

test('scores HTML that is no XML, and Tables', () => {
  const loose = '<table><tr><td>a<br>b<td>&nbsp;<tr><td>c</table>';
  const tidy = '<table><tr><td>a b</td><td>&#160;</td></tr><tr><td>c</td><td/></tr></table>';
  expect(grits(loose, tidy).content.f1).toBe(1);
  expect(grits(tableFromHtml(square), square).content.f1).toBe(1);
});

test('tags in capitals count only when normalized', () => {
  const capitals = square.replace(/t[rd]/g, (name) => name.toUpperCase());
  expect(grits(capitals, square).content.f1).toBe(0);
  expect(grits(capitals, square, { normalize: true }).content.f1).toBe(1);
});

test('refuses huge spans and deep nesting', () => {
  for (const markup of ['<tr><td rowspan="60000" colspan="1000"/></tr>', '<a>'.repeat(1000)]) {
    expect(() => grits(markup, square)).toThrow(LimitError);
  }
});
