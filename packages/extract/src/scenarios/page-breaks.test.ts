/** Tables that a page or column break cuts, and the text about tables, in printed PDFs and with the shipped models. */
import { extract, toRows, type ExtractOptions } from '..';
import { grid, print, prose, type GridOptions, type Mark } from '../testing/paper';

const edges = [60, 200, 290, 380];
const HEADER = ['Route', 'Bins', 'Cost'];
const ROWS = Array.from({ length: 12 }, (_, i) => [
  `Lane ${i + 1}`,
  `${(i * 37) % 90}`,
  `${100 + i * 13}.50`,
]);

async function read(pages: Mark[][], options: ExtractOptions = {}, size: [number, number] = [440, 290]) {
  return (await extract(await print(pages, size), { threads: 1, ...options })).tables;
}
const tablesOf = async (...pages: Mark[][]) => (await read(pages)).map((table) => toRows(table));

test.each<[GridOptions['rules'], string[]]>([
  ['all', ['Lane 13', '41', '256.50']],
  ['none', ['Total', '', '2,064.00']],
])('a last row alone on the next page is in its table (rules: %s)', async (rules, last) => {
  const layout = { edges, top: 40, rules };
  const next = [...grid([last], layout), ...prose(60, 100, 5, 320)];
  expect(await tablesOf(grid([HEADER, ...ROWS], layout), next)).toEqual([[HEADER, ...ROWS, last]]);
});

test('a row that the break cuts is one row', async () => {
  const layout = { edges, top: 40, rules: 'all' } as const;
  const [cut, after] = [['Lane 13 and the way to', '41', '256.50'], ROWS.slice(0, 3)];
  const next = grid([HEADER, ['the harbour', '', ''], ...after], layout);
  expect(await tablesOf(grid([HEADER, ...ROWS, cut], layout), next)).toEqual([
    [HEADER, ...ROWS, [`${cut[0]} the harbour`, ...cut.slice(1)], ...after],
  ]);
});

test.each(['all', 'header'] as const)(
  'a header alone at the foot gets its rows (rules: %s)',
  async (rules) => {
    const foot = [...prose(60, 40, 13, 320), ...grid([HEADER], { edges, top: 235, rules })];
    const next = grid(ROWS, { edges, top: 40, rules: rules === 'all' ? rules : 'none' });
    const tables = await read([foot, next]);
    expect(tables.map((table) => toRows(table))).toEqual([[HEADER, ...ROWS]]);
    expect(tables[0].headerRows).toBe(1);
  },
);

describe('on a page in two columns', () => {
  const [left, right] = [40, 310].map((x) => [x, x + 100, x + 170, x + 240]);
  const size: [number, number] = [595, 420];

  test('a table goes on in the next column', async () => {
    const page = [
      ...prose(40, 50, 17, 240),
      ...grid([HEADER, ...ROWS.slice(0, 5)], { edges: left, top: 280, rules: 'all' }),
      ...grid(ROWS.slice(5), { edges: right, top: 40, rules: 'all' }),
      ...prose(310, 185, 15, 240),
    ];
    const tables = await read([page], {}, size);
    expect(tables.map((table) => toRows(table))).toEqual([[HEADER, ...ROWS]]);
    expect(tables[0].regions!.map(({ page }) => page)).toEqual([1, 1]);
  });

  test('a ruled table that fills one column goes on beside itself', async () => {
    const rows = [...ROWS, ...ROWS, ...ROWS].map(([, ...figures], i) => [`Lane ${i + 1}`, ...figures]);
    const page = [
      ...grid([HEADER, ...rows.slice(0, 20)], { edges: left, top: 40, rules: 'all' }),
      ...grid(rows.slice(20), { edges: right, top: 40, rules: 'all' }),
    ];
    expect((await read([page], {}, size)).map((table) => toRows(table))).toEqual([[HEADER, ...rows]]);
  });

  test('the tables of the left column come first', async () => {
    const page = [
      ...prose(40, 50, 12, 240),
      ...grid([HEADER, ...ROWS.slice(0, 4)], { edges: left, top: 220, rules: 'all' }),
      ...prose(40, 330, 4, 240),
      ...prose(310, 50, 3, 240),
      ...grid([HEADER, ...ROWS.slice(8)], { edges: right, top: 100, rules: 'all' }),
      ...prose(310, 210, 13, 240),
    ];
    expect((await read([page], {}, size)).map((table) => toRows(table)[1])).toEqual([ROWS[0], ROWS[8]]);
  });
});

describe('statements', () => {
  const statement = (title: string, dates: string[]): Mark[] => [
    ...['Harbour Works Inc.', title, '(In thousands, except shares)', '(Unaudited)'].map((text, i): Mark => ({
      text,
      x: 220,
      y: 30 + 12 * i,
      align: 'centre',
    })),
    ...grid([['', ...dates], ...ROWS.slice(0, 11)], { edges, top: 80 }),
  ];
  const dates = ['May 31, 2031', 'May 31, 2030'];

  test('with the same columns and other dates stay apart', async () => {
    const later = ['June 30, 2031', 'June 30, 2030'];
    const tables = await tablesOf(statement('BALANCE SHEETS', dates), statement('BALANCE SHEETS', later));
    expect(tables.map(([header]) => header.slice(1))).toEqual([dates, later]);
  });

  test('are found by their title, which stands between the company and the units', async () => {
    const pages = ['BALANCE SHEETS', 'STATEMENTS OF OPERATIONS'].map((title) => statement(title, dates));
    expect(await read(pages, { match: 'statements of operations' })).toMatchObject([
      {
        caption: 'STATEMENTS OF OPERATIONS',
        units: '(In thousands, except shares)',
        introduction: 'Harbour Works Inc.',
        rows: 12,
      },
    ]);
  });
});

test("a title inside a table's frame is its caption and no row", async () => {
  const lid: Mark[] = [{ line: [60, 40, 380, 40] }, { line: [60, 40, 60, 56] }, { line: [380, 40, 380, 56] }];
  const title = { text: 'Table 4. Bins emptied in May', x: 64, y: 52 };
  const [table] = await read([[...lid, title, ...grid([HEADER, ...ROWS], { edges, top: 56, rules: 'all' })]]);
  expect([table.caption, toRows(table)]).toEqual([title.text, [HEADER, ...ROWS]]);
});
