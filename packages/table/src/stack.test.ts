import { checkTable, matchesTable, Stack, stackTables, toCsv, toRows } from '.';
import { isFigure } from './figure';
import { SALES, tableOf } from './testing/tables';

const stacked = (...tables: string[][][]) =>
  toRows(stackTables([{ source: 'a', tables: tables.map((rows) => tableOf(rows)) }])).map((row) =>
    row.slice(3),
  );

test('matches columns by header, in any order and case, and adds the others', () => {
  expect(
    stacked(
      [
        ['', 'Net pay', 'File'],
        ['Ann', '1', 'x'],
      ],
      [
        ['', 'Tax', 'NET  PAY', '<'],
        ['Bo', '2', '$', '3'],
      ],
    ),
  ).toEqual([
    ['Column 1', 'Net pay', 'File (2)', 'Tax'],
    ['Ann', '1', 'x', ''],
    ['Bo', '$3', '', '2'],
  ]);
});

test('never mixes repeated or blank headers that stand in different places', () => {
  const first = [
    ['A', '%', 'B', '%', ''],
    ['1', '2', '3', '4', '5'],
  ];
  expect(
    stacked(first, [
      ['B', '%', 'C', '%', ''],
      ['6', '7', '8', '9', '0'],
    ]),
  ).toEqual([
    ['A', '%', 'B', '% (2)', 'Column 5', 'C', '% (3)', 'Column 5 (2)'],
    ['1', '2', '3', '4', '5', '', '', ''],
    ['', '', '6', '7', '', '8', '9', '0'],
  ]);
});

test('gives each row its file, its page and the number of its table among all', () => {
  const table = { ...tableOf([['Pay'], ['1'], ['2']]), caption: 'Wages', units: 'In €' };
  table.cells.forEach((cell, i) => (cell.page = 3 + i));
  const stack = stackTables([{ source: 'a.pdf', tables: [SALES, table] }], { match: 'wages', context: true });
  checkTable(stack);
  expect(toRows(stack)).toEqual([
    ['File', 'Page', 'Table', 'Title', 'Units', 'Section', 'Pay'],
    ['a.pdf', '4', '2', 'Wages', 'In €', '', '1'],
    ['a.pdf', '5', '2', 'Wages', 'In €', '', '2'],
  ]);
});

test('rows that were stored as JSON, written in pieces, give the same CSV', () => {
  const tables = [
    SALES,
    tableOf([
      ['City', 'Rain'],
      ['Oslo', '7'],
    ]),
  ];
  const stack = new Stack();
  const stored = tables.map((table, i) => JSON.stringify(stack.add(table, 'a', i + 1)));
  const pieces = stored.map((rows) => stack.toTable(JSON.parse(rows), { header: false }));
  expect([stack.toTable([]), ...pieces].map((piece) => toCsv(piece)).join('')).toBe(
    toCsv(stackTables([{ source: 'a', tables }])),
  );
});

test('CSV has plain numbers, and a stack reads them by the habits of each table', () => {
  const [card, bank] = [
    ['1.200,50', '3 CR', '—'],
    ['5 CR', '2 DR'],
  ].map((texts) => tableOf([['Sum'], ...texts.map((text) => [text])]));
  expect(toCsv(card, { numbers: 'de-DE' })).toBe('Sum\r\n1200.5\r\n-3\r\n""\r\n');
  const stack = stackTables([{ source: 'a', tables: [card, bank] }], { plainNumbers: 'de-DE' });
  expect(toRows(stack).map((row) => row[3])).toEqual(['Sum', '1200.5', '-3', '', '5', '-2']);
});

test('a match is in the title, units, introduction or header, however it is spelled', () => {
  const table = {
    ...SALES,
    caption: 'P R O ﬁ T',
    units: 'Straße',
    introduction: 'Owners’ cafe\u0301 – net',
    notes: 'Later',
  };
  const found = ['profit', 'STRASSE', "owners' café - net", '2024 q1', '2024 / Q1'];
  expect([...found, 'Oslo', 'Later', 'profit strasse'].filter((text) => matchesTable(table, text))).toEqual(
    found,
  );
});

test('a figure has digits and at most a unit', () => {
  const figures = ['12 kg', '¥500', '500円', '(3.5)%', 'EUR 12', '4.1 ± 0.2', '08:15', '2024', '12 months'];
  const others = ['Q1', '1. Assets', '2nd', '12 Main St', '—', '', '3 years after signing'];
  expect([...figures, ...others].filter(isFigure)).toEqual(figures);
});
