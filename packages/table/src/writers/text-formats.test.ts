import { parse as parseCsv } from 'csv-parse/sync';
import * as fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { parse as parseHtml, type DefaultTreeAdapterTypes as Dom } from 'parse5';
import { toCsv, toHtml, toHtmlDocument, toMarkdown, toOverlay } from '..';
import { AWKWARD, layOut, SALES, tableOf } from '../testing/tables';

const column = (texts: string[]) =>
  tableOf(
    texts.map((text) => [text]),
    0,
  );
const elements = (node: Dom.Node): Dom.Element[] =>
  'childNodes' in node
    ? node.childNodes.flatMap((child) => ('tagName' in child ? [child, ...elements(child)] : []))
    : [];
/** The content of each such element, in which a child element shows as "undefined". */
const textsOf = (html: string, tag: string) =>
  elements(parseHtml(html))
    .filter(({ tagName }) => tagName === tag)
    .map(({ childNodes }) => childNodes.map((child) => `${(child as Dom.TextNode).value}`).join(''));
const render = (markdown: string) => new MarkdownIt({ html: true }).render(markdown);

describe('HTML', () => {
  test('has spans, and header cells as td in thead', () => {
    expect(
      toHtml(
        tableOf([
          ['a', '<'],
          ['b', 'c'],
          ['^', ''],
        ]),
      ).replaceAll('\n', ''),
    ).toBe(
      '<table><thead><tr><td colspan="2">a</td></tr></thead><tbody><tr><td rowspan="2">b</td><td>c</td></tr><tr><td></td></tr></tbody></table>',
    );
  });

  test('keeps text as text, in cells, captions and the title', () => {
    const html = toHtmlDocument([{ ...column(AWKWARD), caption: '<b>', notes: '</p>' }], '</title>');
    expect(textsOf(html, 'td')).toEqual(AWKWARD);
    expect([...textsOf(html, 'p'), ...textsOf(html, 'title')]).toEqual(['<b>', '</p>', '</title>']);
  });

  test('declares UTF-8 and puts the table right under body, where TEDS looks', () => {
    expect(toHtmlDocument([SALES])).toMatch(/<meta charset="utf-8">.*<body>\n<table>/s);
  });
});

describe('CSV', () => {
  const read = (texts: string[]) => parseCsv(toCsv(column(texts)), { skip_empty_lines: true }).flat();

  test('leaves covered slots empty, or fills them', () => {
    expect(toCsv(SALES)).toBe(
      'Region,City,2023,,2024,\r\n,,Q1,Q2,Q1,Q2\r\nNorth,Oslo,1,2,3,4\r\n,Turku,5,,7,8\r\n',
    );
    expect(parseCsv(toCsv(SALES, { fillMerged: true })).map((row) => row[0] + row[3])).toEqual([
      'Region2023',
      'RegionQ2',
      'North2',
      'North',
    ]);
  });

  test('leaves values and signed numbers alone', () => {
    const signed = [
      '-1,234.50',
      '+5%',
      '-$3',
      '-.5',
      '-1.2e-3',
      '-0.35**',
      '-0.5* (-1.2, 0.3)',
      '-5 kg',
      '-',
      '--',
    ];
    const texts = [...AWKWARD.filter((text) => !/^[=@]/.test(text)), ...signed, 'a\nb', ''];
    expect(read(texts)).toEqual(texts);
  });

  test('guards formulas', () => {
    const formulas = [
      '=SUM(A1)',
      '@cmd',
      '+A1',
      '-2+3',
      "-2+3+cmd|' /C calc'!A0",
      '-1*SUM(1)',
      ' =1',
      '\t1',
      '＝1',
    ];
    expect(read(formulas)).toEqual(formulas.map((text) => `'${text}`));
  });
});

describe('Markdown', () => {
  test('folds the header into one row', () => {
    expect(textsOf(render(toMarkdown(SALES)), 'th')).toEqual([
      'Region',
      'City',
      '2023 / Q1',
      '2023 / Q2',
      '2024 / Q1',
      '2024 / Q2',
    ]);
  });

  test('renders as the text it was given', () => {
    const html = render(toMarkdown({ ...column(AWKWARD), caption: '# 1', notes: '1. <b>' }));
    expect(textsOf(html, 'td')).toEqual(AWKWARD);
    expect(textsOf(html, 'p')).toEqual(['# 1', '1. <b>']);
    const text = fc.string({ unit: fc.constantFrom(...'\\|<>&#;*_`[]()!~$a1=/'), minLength: 2 });
    fc.assert(
      fc.property(text, (value) =>
        expect(textsOf(render(toMarkdown(column([value]))), 'td')).toEqual([value]),
      ),
      { seed: 1, numRuns: 300 },
    );
  });
});

test('HTML and Markdown keep indents', () => {
  const { table } = layOut(column(['Assets', '  Cash and bank', 'Debts']));
  expect(toHtml(table)).toContain('<td style="padding-left: 1.5em">Cash and bank</td>');
  expect(toMarkdown(table)).toContain('| &emsp;Cash and bank |');
});

test('the overlay draws each cell and marks the doubtful ones', () => {
  const { table } = layOut(
    tableOf([
      ['a', 'b'],
      ['</title>', 'd'],
    ]),
  );
  Object.assign(table.cells[2], { confidence: 0.5 });
  Object.assign(table.cells[3], { confidence: 0.99, textConfidence: 0.9 });
  const svg = toOverlay([table], { width: 300, height: 200 });
  const kinds = elements(parseHtml(svg))
    .filter(({ tagName }) => tagName === 'rect')
    .map(({ attrs }) => attrs[0].value);
  expect(kinds).toEqual(['header', 'header', 'cell', 'doubtful']);
  expect(textsOf(svg, 'title')[3]).toBe('row 1, column 0, structure 0.50\n</title>');
});
