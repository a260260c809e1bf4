import { explainTeds, htmlReport } from './index';

const truth =
  '<table><tr><td>Site<td>2023<td>2024<tr><td>North<td>12.5<td>14<tr><td>South<td>9<td>11</table>';

test('the edit script names each mistake and its place', () => {
  const pred =
    '<table><tr><td>Site<td colspan=2>2023<tr><td>North<td>12.6<td>14<tr><td>South<td>9<td>11<td>*';
  const { edits, distance, score } = explainTeds(pred, truth);
  expect(edits).toMatchObject([
    { kind: 'respanned', cost: 1, pred: { colSpan: 2 }, truth: { row: 0, col: 1, colSpan: 1 } },
    { kind: 'dropped', cost: 1, truth: { row: 0, col: 2, text: '2024' } },
    { kind: 'misread', cost: 0.25, pred: { text: '12.6' }, truth: { row: 1, col: 1, text: '12.5' } },
    { kind: 'inserted', cost: 1, pred: { row: 2, col: 3, text: '*' } },
  ]);
  expect([distance, score]).toEqual([3.25, 1 - 3.25 / 12]);
});

test('columns allow for row spans, which end at their section', () => {
  const html = '<table><thead><tr><td rowspan=9>a<td>b<tr><td>c</thead><tbody><tr><td>d';
  const cells = explainTeds(html, html).pred!.filter(({ tag }) => tag === 'td');
  expect(cells.map(({ col }) => col)).toEqual([0, 1, 1, 0]);
});

test('the report puts the worst first, and colours the differences', () => {
  const page = htmlReport([
    { name: 'right', pred: truth, truth },
    { name: 'slip', pred: truth.replace('12.5', '12.6'), truth },
    { name: 'absent', pred: undefined, truth },
  ]);
  expect([...page.matchAll(/<h2>.*?: (\w+)/g)].map(([, name]) => name)).toEqual(['absent', 'slip', 'right']);
  expect([...page.matchAll(/<td class="misread"[^>]*>([^<]*)/g)].map(([, text]) => text)).toEqual([
    '12.6',
    '12.5',
  ]);
});

test('text stays text in the report', () => {
  const pred = '<table><tr><td>"&gt;&lt;script&gt;<img src=x onerror=f()><th colspan="\'><svg>">a';
  const page = htmlReport([{ name: '<iframe>', pred, truth }]);
  expect(page).not.toMatch(/<(script|img|svg|iframe)/);
  expect(page).toContain('&quot;&gt;&lt;script&gt;');
});
