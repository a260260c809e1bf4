import { rowSections, toRecords } from '.';
import { tableOf } from './testing/tables';

/** Lines of `label = section`. Two spaces indent, and a label that ends in `!` has no figure. */
function expectSections(lines: string[]) {
  const parts = lines.map((line) => line.split(' = '));
  const rows = parts.map(([label]) => [label.trim().replace('!', ''), label.endsWith('!') ? '' : '1']);
  const table = tableOf(rows, 0);
  parts.forEach(([label], row) => (table.cells[2 * row].indent = label.search(/\S/) / 2));
  expect(rowSections(table).map((path) => path.join(' / '))).toEqual(parts.map(([, path = '']) => path));
}

test('an income statement, whose sums are indented under their last term', () => {
  expectSections([
    'Sales',
    'Cost of sales',
    '  Gross profit',
    'Expenses:!',
    '  Research = Expenses',
    '  Selling = Expenses',
    '    Total expenses = Expenses',
    'Operating profit',
    '  Interest',
    '  Other',
    'Net income',
  ]);
});

test('a balance sheet without indents', () => {
  expectSections([
    'Assets!',
    'Current assets:! = Assets',
    'Cash = Assets / Current assets',
    'Total current assets = Assets / Current assets',
    'Land = Assets',
    'Total assets = Assets',
    'Debt',
    'Commitments and contingencies!',
    'Shares',
  ]);
});

test('a cash flow statement', () => {
  expectSections([
    'Operating activities!',
    'Profit = Operating activities',
    'Adjustments:! = Operating activities',
    '  Tax = Operating activities / Adjustments',
    '    Net cash provided by operating activities = Operating activities',
    'Cash at the end',
  ]);
});

test('titles over titles, without totals', () => {
  expectSections([
    'NORTH!',
    'Towns! = NORTH',
    'Oslo = NORTH / Towns',
    'Farms! = NORTH',
    'Vik = NORTH / Farms',
    'SOUTH!',
    'Towns! = SOUTH',
    'Rome = SOUTH / Towns',
  ]);
});

test('figures that are broken down, and a row that only lacks its figure', () => {
  expectSections(['Total', '  Men = Total', '    Young = Total / Men', '  Women = Total']);
  expectSections(['Oslo', 'Turku!', 'Riga']);
});

test('records have their context on request, under names that the table does not use', () => {
  const table = {
    ...tableOf([
      ['Title', 'Pay'],
      ['Staff:', ''],
      ['Clerk', '5'],
    ]),
    caption: 'Wages',
    units: 'In €',
  };
  expect(toRecords(table, { context: true })[1]).toEqual({
    Title: 'Clerk',
    Pay: '5',
    'Title (2)': 'Wages',
    Units: 'In €',
    Section: 'Staff',
  });
});
