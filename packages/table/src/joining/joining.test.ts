import {
  checkTable,
  ContinuationFinder,
  joinTables,
  toRows,
  type Segment,
  type Table,
  type TablePage,
} from '..';
import { layOut, tableOf, word } from '../testing/tables';

const HEADER = ['Item', 'Count', 'Price'];
const body = (from: number, count = 3) =>
  Array.from({ length: count }, (_, i) => [`Part ${from + i}`, `${from + i}`, `${i}.50`]);
const names = (count: number) => Array.from({ length: count }, () => ['Ann', 'Oslo', 'Sales']);

interface Sheet {
  rows: string[][];
  headerRows?: number;
  x?: number;
  y?: number;
  text?: Segment[];
  caption?: string;
  number?: number;
}

function pageOf(
  { rows, headerRows = 1, x = 50, y = 100, text = [], caption, number }: Sheet,
  index: number,
): TablePage {
  const page = number ?? index + 1;
  const { table, segments, box } = layOut({ ...tableOf(rows, headerRows), caption }, x, y);
  const around = [...text, ...(caption ? [word(caption, x, y - 20)] : [])];
  const tables = [
    {
      table: { ...table, regions: [{ page, box }], cells: table.cells.map((cell) => ({ ...cell, page })) },
      box,
    },
  ];
  return { number: page, width: 600, height: 800, segments: [...segments, ...around], tables };
}

function tablesOf(...sheets: Sheet[]): Table[] {
  const finder = new ContinuationFinder();
  const tables: Table[] = [];
  for (const page of sheets.map(pageOf)) {
    const [{ table }] = page.tables;
    const continuation = finder.next(page);
    tables.push(continuation ? joinTables(tables.pop()!, [{ ...continuation, table }]) : table);
  }
  tables.forEach(checkTable);
  return tables;
}

const first: Sheet = { rows: [HEADER, ...body(1)] };
const second: Sheet = { rows: [HEADER, ...body(4)] };
const full: Sheet = { rows: [['Name', 'City', 'Team'], ...names(30)] };

test('three parts become one table: a repeated header, then none and no first column', () => {
  const third = { rows: body(7).map((row) => row.slice(1)), x: 150 };
  const tables = tablesOf(first, second, third, { rows: [['Name', 'City', 'Team'], ...names(2)] });
  expect(tables).toHaveLength(2);
  expect(toRows(tables[0])).toEqual([
    HEADER,
    ...body(1),
    ...body(4),
    ...third.rows.map((row) => ['', ...row]),
  ]);
  expect(tables[0].headerRows).toBe(1);
  expect(tables[0].regions!.map(({ page }) => page)).toEqual([1, 2, 3]);
  expect(tables[0].cells.filter(({ col }) => col === 0).map(({ page }) => page)).toEqual([
    1, 1, 1, 1, 2, 2, 2, 3, 3, 3,
  ]);
});

const margins = (page: number) => [
  word('Annual report', 50, 20),
  word(`${page}`, 500, 20),
  word(`Page ${page} of 9`, 250, 770),
];

test.each<[string, Sheet, Sheet]>([
  ['running heads and page numbers', { ...first, text: margins(1) }, { ...second, text: margins(2) }],
  [
    'a "continued" caption',
    { ...first, caption: 'Table 2: Parts' },
    { ...second, caption: 'Table 2 (continued)' },
  ],
  ['a repeated caption', { ...first, caption: 'Table 2: Parts' }, { ...second, caption: 'Table 2: Parts' }],
  ['a remark under the first part', { ...first, text: [word('Continued on next page', 50, 200)] }, second],
  ['a running head that the first page lacks', { ...first, y: 600 }, { ...second, text: margins(2) }],
  ['facing pages', first, { ...second, x: 90 }],
  ['a header that the first page missed', { ...first, headerRows: 0 }, second],
  ['a header read differently by OCR', first, { rows: [['ltem', 'Count.', 'Price'], ...body(4)] }],
  ['words alone, cut off by the page', full, { rows: names(2), headerRows: 0 }],
])('joins across %s', (_, a, b) => {
  const tables = tablesOf(a, b);
  expect(tables).toHaveLength(1);
  expect(tables[0].rows).toBe(a.rows.length + b.rows.length - (b.headerRows ?? 1));
});

test.each<[string, Sheet, Sheet]>([
  ['another caption', { ...first, caption: 'Table 1: Parts' }, { ...second, caption: 'Table 2: Parts' }],
  ['another table going on', { ...first, caption: 'Table 1' }, { ...second, caption: 'Table 2 (continued)' }],
  [
    'another heading',
    { ...first, text: [word('Sales 2023', 50, 30)] },
    { ...second, text: [word('Sales 2024', 50, 30)] },
  ],
  ['a title with that word in it', first, { ...second, text: [word('Continued growth in Asia', 50, 60)] }],
  ['prose between', { ...first, text: [word('The next list is for the other plant.', 50, 300)] }, second],
  ['a closing total', { rows: [...first.rows, ['Total', '6', '4.50']] }, second],
  ['another header', first, { rows: [['Item', 'Mass', 'Size'], ...body(4)] }],
  ['another header that was missed', first, { rows: [['Item', 'Mass', 'Size'], ...body(4)], headerRows: 0 }],
  ['other years', { rows: [['', '2021', '2022'], ...body(1)] }, { rows: [['', '2023', '2024'], ...body(4)] }],
  [
    'other figures as a header',
    { rows: [['', '10', '20'], ...body(1)] },
    { rows: [['Dose', '30', '40'], ...body(4)] },
  ],
  ['another header among words', full, { rows: [['Owner', 'Port', 'Ship'], ...names(2)] }],
  ['more columns', first, { rows: body(4).map((row) => [...row, '1']), headerRows: 0 }],
  ['columns elsewhere', first, { rows: body(4), headerRows: 0, x: 300 }],
  ['a start far down the page', first, { ...second, y: 500 }],
  ['a page between', first, { ...second, number: 3 }],
])('keeps apart for %s', (_, a, b) => {
  expect(tablesOf(a, b)).toHaveLength(2);
});

test('labels keep their level on a page that holds only indented ones', () => {
  const [table] = tablesOf(
    { rows: [HEADER, ['Assets', '1', '2'], ['  Cash and bank', '1', '2']] },
    { rows: [HEADER, ['  Stock', '1', '2'], ['  Land and houses', '1', '2']] },
  );
  expect(table.cells.filter(({ col }) => col === 0).map(({ indent = 0 }) => indent)).toEqual([0, 0, 1, 1, 1]);
});
