import { parse as parseCsv } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { parse as parseHtml, type DefaultTreeAdapterTypes as Dom } from 'parse5';
import { toChunks, toCsv, toHtml, toHtmlDocument, toMarkdown, toOverlay } from '../internal';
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
/** The content of each such element, in which a child element other than a link shows as "undefined". */
const textsOf = (html: string, tag: string) =>
  elements(parseHtml(html.replace(/<a href="[^"]*">|<\/a>/g, '')))
    .filter(({ tagName }) => tagName === tag)
    .map(({ childNodes }) => childNodes.map((child) => `${(child as Dom.TextNode).value}`).join(''));
const render = (markdown: string) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
const hrefsOf = (html: string) =>
  elements(parseHtml(html)).flatMap(({ attrs }) =>
    attrs.filter(({ name }) => name === 'href').map(({ value }) => value),
  );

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
      '-0.5 (-0.9 to -0.1)',
      '-0.5 (95% CI: -0.9, -0.1)',
      '-1.2 [-2.0, -0.4]',
      '-3 to -1',
      '-',
      '--',
    ];
    const texts = [...AWKWARD.filter((text) => !/^[=@]/.test(text)), ...signed, 'a\nb', ''];
    expect(read(texts)).toEqual(texts);
  });

  test('starts with a byte order mark on request', () => {
    expect(toCsv(column(['€ −3']), { bom: true })).toBe('\ufeff€ −3\r\n');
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
    const text = fc.string({
      unit: fc.constantFrom(...'\\|<>&#;*_`[]()!~$a1=/', 'http://x.org/', 'www.x.org/'),
      minLength: 2,
    });
    fc.assert(
      fc.property(text, (value) =>
        expect(textsOf(render(toMarkdown(column([value]))), 'td')).toEqual([value]),
      ),
      { seed: 1, numRuns: 300 },
    );
  });

  test.each([
    ['https://x.org/a_b~c', 'https://x.org/a_b~c'],
    ['www.x.org/~bob', 'http://www.x.org/~bob'],
    ['See (https://x.org/_a_(b)).', 'https://x.org/_a_(b)'],
    ['https://x.org/?q=a|b*c', 'https://x.org/?q=a%7Cb*c'],
    ['ann_lee@x.org', 'mailto:ann_lee@x.org'],
  ])('%s stays a working link', (text, href) => {
    const html = render(toMarkdown({ ...column([text]), notes: text }));
    expect([...textsOf(html, 'td'), ...textsOf(html, 'p')]).toEqual([text, text]);
    expect(hrefsOf(html)).toEqual([href, href]);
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

test('line breaks are kept on request, unless the text was corrected since', () => {
  const table = column(['12.50 <3.00', 'mended']);
  table.cells[0].lines = ['12.50', '<3.00'];
  table.cells[1].lines = ['mis', 'read'];
  expect(toHtml(table)).toContain('<td>12.50 &lt;3.00</td>');
  expect(toHtml(table, { lineBreaks: true })).toMatch(/<td>12.50<br>&lt;3.00<.*<td>mended</s);
  expect(toMarkdown(table, { lineBreaks: true })).toContain('| 12.50<br><3.00 |');
  expect(parseCsv(toCsv(table, { lineBreaks: true }))).toEqual([['12.50\n<3.00'], ['mended']]);
});

describe('chunks', () => {
  const body = Array.from({ length: 40 }, (_, i) => [i % 10 === 0 ? `Group ${i}` : '^', `${i}.50`]);
  const long = { ...tableOf([['Group', 'Price'], ...body]), caption: 'Prices', notes: 'In euros' };
  for (const cell of long.cells) cell.page = cell.row <= 15 ? 3 : 4;

  test('each fits the size and has the caption, the header, its labels and its pages', () => {
    const chunks = toChunks(long, { size: 200 });
    const shown = chunks.map(({ text }) => render(text));
    expect(Math.max(...chunks.map(({ text }) => text.length))).toBeLessThanOrEqual(200);
    expect(shown.map((html) => [textsOf(html, 'p')[0], ...textsOf(html, 'th')])).toEqual(
      chunks.map(() => ['Prices', 'Group', 'Price']),
    );
    expect(shown.flatMap((html) => textsOf(html, 'td'))).toEqual(
      body.flatMap(([, price], i) => [`Group ${i - (i % 10)}`, price]),
    );
    expect(chunks.map(({ pages }) => pages)).toEqual(
      chunks.map(({ rows: [start, end] }) => (end <= 16 ? [3] : start > 15 ? [4] : [3, 4])),
    );
    expect(shown.flatMap((html) => textsOf(html, 'p').slice(1))).toEqual(['In euros']);
  });

  test('each repeats the introduction, the title, the units and the section that it starts in', () => {
    const rows = [
      ['', '2024'],
      ['Costs:', ''],
      ['Rent', '1'],
      ['Total costs', '1'],
      ['Tax', '2'],
    ];
    const table = { ...tableOf(rows), introduction: 'As follows:', caption: '# <b>', units: '(In €)' };
    const about = ['As follows:', '# <b>', '(In €)'];
    expect(toChunks(table, { size: 1 }).map(({ text }) => textsOf(render(text), 'p'))).toEqual([
      about,
      [...about, 'Costs'],
      [...about, 'Costs'],
      about,
    ]);
    expect(textsOf(render(toMarkdown(table)), 'p')).toEqual(about);
    expect(textsOf(toHtmlDocument([table]), 'p')).toEqual(about);
  });

  test('a row is never cut, and a header alone is a piece', () => {
    expect(toChunks(long, { size: 1 })).toHaveLength(40);
    const header = tableOf([['a', 'b']]);
    expect(toChunks(header).map(({ text }) => text)).toEqual([toMarkdown(header)]);
    expect(() => toChunks(long, { size: NaN })).toThrow('at least 1');
  });
});
