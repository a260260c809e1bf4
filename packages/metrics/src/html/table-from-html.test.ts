import { checkTable } from '@legr/table';
import * as fc from 'fast-check';
import { LimitError, tableFromHtml } from '../index';

/** Each row's cells, with spans as `text:rows×cols`. */
function sketch(html) {
  const table = tableFromHtml(html);
  checkTable(table);
  const rows = Array.from({ length: table.rows }, () => []);
  for (const { row, rowSpan, colSpan, text } of table.cells) {
    rows[row].push(rowSpan * colSpan > 1 ? `${text}:${rowSpan}×${colSpan}` : text);
  }
  return [table.headerRows, ...rows.map((cells) => cells.join('|'))];
}

test.each([
  ['short rows', '<table><tr><td>a<td>b<tr><td>c', [0, 'a|b', 'c|']],
  ['a row span past the header', '<thead><tr><td rowspan=3>a<td>b</thead><tr><td>c<td>d', [1, 'a|b', 'c|d']],
  ['a row span of 0', '<tr><td rowspan=0>a<td>b<tr><td>c', [0, 'a:2×1|b', 'c']],
  ['odd spans', '<tr><td colspan="2px">a<td colspan=0>b<td rowspan=-1>c', [0, 'a:1×2|b|c']],
  ['an overlap', '<tr><td>a<td rowspan=2>b<tr><td colspan=2>c', [0, 'a|b:2×1', 'c']],
  ['th rows', '<tr><td><th>a<tr><th>b<th>c<tr><th>d<td>e', [2, '|a', 'b|c', 'd|e']],
  ['a th that reaches down', '<tr><th rowspan=2>a<th>b<tr><td>c<tr><td>d<td>e', [2, 'a:2×1|b', 'c', 'd|e']],
  ['a th down the whole side', '<tr><th rowspan=2>a<th>b<tr><td>c', [0, 'a:2×1|b', 'c']],
  ['sections out of order', '<tfoot><tr><td>f<tbody><tr><td>b<thead><tr><td>h', [1, 'h', 'b', 'f']],
  ['open inline tags', '<table><tr><td><sup>a<td>b', [0, 'a|b']],
  [
    'markup in cells',
    '<td> H<sub>2</sub>O<br>x\n y<style>p{}</style><p>z &lt;<td>&nbsp;',
    [0, 'H2O x y z <|'],
  ],
  ['an inner table', '<table><tr><td>a<table><tr><td>b<td>c</table>d<td>e', [0, 'a b c d|e']],
  ['only the first table', '<p>x<div><table><td>a</table></div><table><td>b</table>', [0, 'a']],
])('%s', (_, html, expected) => {
  expect(sketch(html)).toEqual(expected);
});

test('keeps the caption apart', () => {
  expect(tableFromHtml('<table><caption>Sales <b>2024</b><tr><td>a').caption).toBe('Sales 2024');
});

test('any soup of tags gives a valid table with all its text', () => {
  const cells = ['<td>x', '<th>x', '<td rowspan=3>x', '<th rowspan=2 colspan=2>x', '<td colspan=3>x'];
  const piece = fc.constantFrom(
    ...cells,
    '<tr>',
    '<tr>',
    '</tr>',
    '<thead>',
    '</thead>',
    '<tfoot>',
    '<b>',
    '</td>',
  );
  const property = fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
    const html = `<table><td>x${pieces.join('')}`;
    expect(sketch(html).join('').match(/x/g)).toEqual(html.match(/x/g));
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

test('refuses no table, and grids that are too large', () => {
  expect(() => tableFromHtml('<p>words')).toThrow(/no table/);
  for (const html of ['<td colspan=1e9>', '<td rowspan=1000000000>', '<tr><td colspan=1000>'.repeat(2000)]) {
    expect(() => tableFromHtml(html)).toThrow(LimitError);
  }
});
