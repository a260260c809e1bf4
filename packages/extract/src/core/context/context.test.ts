import { boxAround, tile, toRows, type Segment } from '@legr/table/internal';
import { extractPages } from '..';
import { fakePage, gapFinder, lineRecognizer, setRows } from '../../testing/fakes';
import { isLabelled } from '../wording';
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
    'a caption without the paragraph after it',
    [
      ...lines(275, ['Table 3: Parts']),
      ...lines(315, ['Prices fell in spring.', 'They rose in May.', 'Then they held.']),
    ],
    { caption: 'Table 3: Parts' },
  ],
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
  [
    'a Korean sentence, which is no caption',
    lines(195, ['부품은 다음과 같다.']),
    { introduction: '부품은 다음과 같다.' },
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

test.each([
  ['under', 1],
  ['over', -1],
])('captions %s tables go to their own, though they are as near to the next', async (_, side) => {
  const tops = [200, 300, 400];
  const page = tops.flatMap((y, i) => [
    ...setRows(ROWS, y),
    ...lines(y + 31 + 50 * side, [`Table ${i + 1}: Parts`]),
  ]);
  const finder = {
    find: async (all: readonly Segment[]) =>
      tops.map((y, i) => {
        const segments = [...Array(9).keys()].map((index) => 10 * i + index);
        return {
          box: boxAround(segments.map((index) => all[index])),
          segments,
          caption: [],
          notes: [],
          confidence: 1,
        };
      }),
  };
  const { tables } = await extractPages([fakePage(1, page)], { finder, recognizer: lineRecognizer });
  expect(tables.map(({ caption }) => caption)).toEqual([
    'Table 1: Parts',
    'Table 2: Parts',
    'Table 3: Parts',
  ]);
});

test.each([
  ['Taula 3. Peces', true],
  ['Табл. 3 Детали', true],
  ['3. táblázat: Alkatrészek', true],
  ['表３ 部品', true],
  ['第3表 部品', true],
  ['表三 零件', true],
  ['表3に部品を示す。', false],
  ['表3显示了零件。', false],
  ['표 3은 부품을 보여 준다.', false],
])('whether "%s" has a label', (text, expected) => {
  expect(isLabelled({ text })).toBe(expected);
});

describe('lifting rows', () => {
  /** A row of one text spans the table, and leading spaces move it right. Each cell's one segment is its place in reading order. */
  function lifted(rows: string[][], headerRows: number) {
    const words: Segment[] = [];
    const cells = rows.flatMap((texts, row) =>
      texts.map((text, col) => {
        const x = 100 * col + 50 * text.search(/\S/);
        const segments = text === '' ? [] : [words.push({ text: text.trim(), box: [x, 0, x + 20, 10] }) - 1];
        return { row, col, rowSpan: 1, colSpan: 4 - texts.length, text: text.trim(), segments };
      }),
    );
    const { table, above, notes } = liftContext(tile(rows.length, 3, headerRows, cells), words);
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
    ['a group of the columns of figures', [['   Dose'], ...ROWS], 2],
    ['the heading of the first section', [['Parts of steel'], ...ROWS, ['Parts of brass'], ROWS[1]], 2],
    [
      'the first of a list of exhibits',
      [
        ['Exhibit 1', 'Lease', ''],
        ['Exhibit 2', 'Deed', '4'],
        ['Exhibit 3', 'Will', '9'],
      ],
      0,
    ],
    ['the units of one section', [ROWS[0], ['(in millions)'], ROWS[1], ['(in euros)'], ROWS[2]], 1],
    ["one column's units", [ROWS[0], ['', '', '(in euros)'], ...ROWS.slice(1)], 2],
    ['a last row of one cell', [...ROWS, ['Washers are free']], 1],
  ])('leaves %s', (_, rows, headerRows) => {
    expect(lifted(rows, headerRows).rows).toHaveLength(rows.length);
  });
});
