import { readFileSync } from 'node:fs';
import { Random } from '@legr/table/internal';
import * as fc from 'fast-check';
import { explainTeds, LimitError, tableFromHtml, teds } from '../index';
import { gridHtml, misread, randomGrid } from '../testing/tables';
import { textbookTeds } from '../testing/textbook';

const table = (inner) => `<table>${inner}</table>`;
const row = (...cells) => table(`<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`);

describe('scores worked out by hand', () => {
  test.each([
    ['one character in four', row('rate', 'x'), row('rats', 'x'), 1 - 0.25 / 3],
    ['a missing cell', row('a', 'b'), row('a', 'b', 'c'), 1 - 1 / 4],
    ['another span', table('<tr><td colspan=3>a'), row('a'), 1 - 1 / 2],
    ['inline tags are tokens, and count in the size', row('<i>xyz</i>'), row('xyz'), 1 - 0.4 / 3],
    ['a code point is one token', row('𝛼𝛽𝛾𝛿'), row('𝛼𝛽𝛾𝜀'), 1 - 0.25 / 2],
    ['entities', row('&le;&#x35;&#53; &notaname; Q&A <5'), row('≤55 &amp;notaname; Q&amp;A &lt;5'), 1],
    ['no implied tbody', table('<tbody><tr><td>a'), row('a'), 1 - 1 / 3],
    ['an open b ends with its cell', table('<tr><td><b>p<td>q'), row('<b>p</b>', 'q'), 1],
    ['an open sub takes the next cell in', table('<tr><td><sub>p<td>q'), row('<sub>p<td>q</td></sub>'), 1],
    ['a byte order mark and CRLF', `\uFEFF${row('a\r\nb')}`, row('a\nb'), 1],
    ['input that stops inside a tag', '<table><tr><td>a</td ', row('a'), 1],
    ['two tables without rows', table(''), table(''), 1],
  ])('%s', (_, pred, truth, expected) => {
    expect(teds(pred, truth)).toBeCloseTo(expected, 12);
  });
});

// The scores come from a program that shares no code with this package: Python's XML parser, and the recursive
// definition of the edit distance between forests. The tables have lost, split, joined, reversed and respanned parts.
test('scores of an independent implementation', () => {
  const lines = readFileSync(new URL('fixtures/scores.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  expect(lines).toHaveLength(24);
  for (const { pred, truth, ...expected } of lines.map((line) => JSON.parse(line))) {
    expect(teds(pred, truth)).toBeCloseTo(expected.teds, 10);
    expect(teds(pred, truth, { structureOnly: true })).toBeCloseTo(expected.structure, 10);
  }
});

test('a bare table scores as a wrapped one, and other places score 0 unless normalized', () => {
  const truth = row('a', 'b');
  expect(teds(` \n${truth}`, `<html><body>${truth}</body></html>`)).toBe(1);
  for (const pred of [`<html><body><main>${truth}</main>`, `Here it is: ${truth}`]) {
    expect(teds(pred, truth)).toBe(0);
    expect(teds(pred, truth, { normalize: true })).toBe(1);
  }
  for (const nothing of ['', ' ', undefined]) expect(teds(nothing, truth)).toBe(0);
});

test('th text counts only on request', () => {
  const [pred, truth] = [table('<tr><th>cat'), table('<tr><th>car')];
  expect(teds(pred, truth)).toBe(1);
  expect(teds(pred, truth, { thAsTd: true })).toBeCloseTo(1 - 1 / 3 / 2, 12);
  expect(teds(pred, truth, { normalize: true })).toBeCloseTo(1 - 1 / 3 / 3, 12);
});

test('accents in another Unicode form differ unless normalized', () => {
  const [pred, truth] = [row('e\u0301'), row('\u00e9')];
  expect([teds(pred, truth), teds(pred, truth, { normalize: true })]).toEqual([0.5, 1]);
});

test('a Table scores as its HTML does, under every option', () => {
  const html = table(
    '<thead><tr><td colspan=2>a &lt;b&gt;</td></tr></thead><tbody><tr><td rowspan=2>c<td>d<tr><td></tbody>',
  );
  const other = table('<tbody><tr><td>a<td>b<tr><td>c<td>e');
  const optionSets = [{}, { structureOnly: true }, { ignoreHeader: true }, { ignoreNodes: ['tr', 'THEAD'] }];
  for (const options of optionSets) {
    expect(teds(tableFromHtml(html), html, options)).toBe(1);
    expect(teds(tableFromHtml(html), other, options)).toBe(teds(html, other, options));
  }
  const headless = { ...tableFromHtml(html), headerRows: 0 };
  expect(teds(headless, html)).toBeLessThan(1);
  expect(teds(headless, html, { ignoreHeader: true })).toBe(1);
});

describe('properties', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', 'b', 'é', '𝛼', '<b>', '</b>'),
    maxLength: 70,
    size: 'medium',
  });
  const tag = fc.constantFrom('tr', 'tr', 'div', 'sup', 'th', 'tbody', 'thead');
  const piece = fc.oneof(
    {
      weight: 3,
      arbitrary: fc.constantFrom('<td>a</td>', '<td>ab</td>', '<td></td>', '<td colspan=2>a</td>'),
    },
    text.map((content) => `<td>${content}</td>`),
    { weight: 2, arbitrary: tag.map((name) => `<${name}>`) },
    { weight: 2, arbitrary: tag.map((name) => `</${name}>`) },
  );
  const pieces = fc.array(piece, { maxLength: 50, size: 'max' });
  const unrelated = fc.tuple(pieces, pieces);
  const alike = fc
    .tuple(
      pieces,
      fc.array(fc.tuple(fc.nat(50), fc.nat(2), fc.array(piece, { maxLength: 2 })), { maxLength: 4 }),
    )
    .map(([base, edits]) => [
      base,
      edits.reduce((list, [at, cut, add]) => list.toSpliced(at, cut, ...add), base),
    ]);
  const pairs = fc.oneof(unrelated, alike).map((sides) => sides.map((side) => table(side.join(''))));
  const check = (property) =>
    fc.assert(fc.property(pairs, fc.boolean(), property), { seed: 7, numRuns: 300 });

  test('identity and symmetry', () =>
    check(([a, b], structureOnly) => {
      expect(teds(a, a, { structureOnly })).toBe(1);
      expect(teds(a, b, { structureOnly })).toBeCloseTo(teds(b, a, { structureOnly }), 11);
    }));

  test('the search and the edit script equal the textbook on any tree', () =>
    check(([a, b], structureOnly) => {
      const expected = textbookTeds(a, b, { structureOnly });
      expect(teds(a, b, { structureOnly })).toBeCloseTo(expected, 11);
      expect(explainTeds(a, b, { structureOnly }).score).toBeCloseTo(expected, 11);
    }));

  test('the search equals the textbook on tables with rows and columns lost', () => {
    for (let seed = 0; seed < 40; seed++) {
      const random = new Random(seed);
      const truth = randomGrid(random, random.integer(3, 14), random.integer(2, 7));
      const col = random.integer(0, 9);
      const pred = misread(random, truth, random.next())
        .filter((_, index) => index === 0 || random.chance(0.85))
        .map((cells) => cells.toSpliced(col, 1));
      const [a, b] = [pred, truth].map(gridHtml);
      expect(teds(a, b)).toBeCloseTo(textbookTeds(a, b), 11);
    }
  });
});

test('5,000 cells with a column missing', () => {
  const truth = randomGrid(new Random(1), 500, 10);
  const pred = truth.map((cells) => cells.toSpliced(3, 1));
  expect(teds(gridHtml(pred), gridHtml(truth))).toBeCloseTo(1 - 500 / 5502, 12);
});

test.each([
  ['deep nesting', table('<div>'.repeat(100_000)), /nested too deeply: the limit is 256/],
  ['many elements', table('<td>'.repeat(100_001)), /too many elements/],
  ['a long string', row('x'.repeat(10_000_000)), /too many characters/],
  ['a huge cell', row('ab'.repeat(200_000)), /too many steps/],
])('refuses %s', (_, html, message) => {
  const score = () => teds(html, row('cd'.repeat(200_000)));
  expect(score).toThrow(LimitError);
  expect(score).toThrow(message);
});

test('refuses large tables that are far apart before it searches', () => {
  expect(() => teds(table('<td>'.repeat(30_000)), table('<td>'.repeat(90_000)))).toThrow(
    /too large for how much/,
  );
});

test('names what is wrong with bad input', () => {
  expect(() => teds(table('<td colspan="two">'), row('a'))).toThrow(/colspan="two" is not a whole number/);
  expect(() => teds({ html: row('a') }, row('a'))).toThrow(/expected an HTML string, or a Table/);
  expect(() => teds({ ...tableFromHtml(row('a', 'b')), cols: 1 }, row('a'))).toThrow(/cell 1 does not fit/);
});
