import { tile, toRows, type Segment } from '@legr/table';
import { extractPages } from '..';
import { fakePage, gapFinder, lineRecognizer, setRows } from '../../testing/fakes';
import { liftContext } from './lift';

const ROWS = [
  ['Item', 'Count', 'Price'],
  ['Bolt', '7', '1.50'],
  ['Nut', '12', '0.20'],
];

/** Lines 12 apart that end at the height `bottom`. */
const lines = (bottom: number, texts: string[], more: Partial<Segment> = {}): Segment[] =>
  texts.map((text, i) => {
    const y = bottom - 12 * (texts.length - i);
    return { text, box: [50, y, 50 + 5 * text.length, y + 10], ...more };
  });

async function contextOf(...pages: Segment[][]) {
  const { tables } = await extractPages(
    pages.map((segments, i) => fakePage(i + 1, segments)),
    { finder: gapFinder, recognizer: lineRecognizer },
  );
  const { caption, units, introduction } = tables[tables.length - 1];
  return { caption, units, introduction };
}

test.each<[string, Segment[], object]>([
  [
    'a caption of two lines, whole',
    lines(195, ['Table 3. Parts that were bought', 'for the north plant']),
    { caption: 'Table 3. Parts that were bought for the north plant' },
  ],
  ['a caption under the table', lines(275, ['Table 3: Parts']), { caption: 'Table 3: Parts' }],
  [
    'a sentence that names the table, and is no caption',
    lines(195, ['Prices fell in spring. Table 3 lists', 'them (in thousands of euros):']),
    { introduction: 'Table 3 lists them (in thousands of euros):', units: '(in thousands of euros)' },
  ],
  [
    'a heading, with its period and units',
    [
      ...lines(160, ['Parts bought'], { bold: true }),
      ...lines(195, ['For the year ended 31 May', "EUR '000"]),
    ],
    { caption: 'Parts bought For the year ended 31 May', units: "EUR '000" },
  ],
  ['nothing from far above', lines(100, ['Parts bought'], { bold: true }), {}],
])('a table has %s', async (_, text, context) => {
  expect(await contextOf([...text, ...setRows(ROWS, 200)])).toEqual(context);
});

test.each([
  ['Table 3. Parts', { caption: 'Table 3. Parts' }],
  ['These parts were bought:', { introduction: 'These parts were bought:' }],
  ['That ends the chapter.', {}],
])('a table at the head of a page, after "%s" on the page before', async (text, context) => {
  expect(await contextOf(lines(740, [text]), setRows(ROWS))).toEqual(context);
});

describe('lifting rows', () => {
  /** A row of one text spans the table. Each cell's one segment is its place in reading order. */
  function lifted(rows: string[][], headerRows: number) {
    let next = 0;
    const cells = rows.flatMap((texts, row) =>
      texts.map((text, col) => {
        const segments = text === '' ? [] : [next++];
        return { row, col, rowSpan: 1, colSpan: 4 - texts.length, text, segments };
      }),
    );
    const { table, above, notes } = liftContext(tile(rows.length, 3, headerRows, cells));
    return { rows: toRows(table), headerRows: table.headerRows, above, notes };
  }

  test('takes out a title, units and notes', () => {
    expect(
      lifted([['Parts'], ROWS[0], ['(in tons and in euros)'], ...ROWS.slice(1), ['Source: stock']], 3),
    ).toEqual({
      rows: ROWS,
      headerRows: 1,
      above: [0, 4],
      notes: [11],
    });
  });

  test.each<[string, string[][], number]>([
    ['a section row', [['Small parts of steel'], ...ROWS.slice(1)], 0],
    ['a section row under the header', [ROWS[0], ['Small parts of steel'], ...ROWS.slice(1)], 1],
    ['a group of all columns', [['Length'], ['Least', 'Mean', 'Most'], ['1', '2', '3']], 2],
    ["one column's units", [ROWS[0], ['', '', '(in euros)'], ...ROWS.slice(1)], 2],
    ['a last row of one cell', [...ROWS, ['Washers are free']], 1],
  ])('leaves %s', (_, rows, headerRows) => {
    expect(lifted(rows, headerRows).rows).toHaveLength(rows.length);
  });
});
