import {
  checkTable,
  enclose,
  locateCells,
  readText,
  tile,
  toRows,
  type Box,
  type Segment,
} from '@legr/table/internal';
import { loadRecognizer } from '@legr/model/node';
import * as fc from 'fast-check';
import { assemblePages, type PageResult } from '..';
import { renumbered } from '../cells';

const HEADER = ['Item', 'Count', 'Price'];
const body = (from: number, count = 3) =>
  Array.from({ length: count }, (_, i) => [`Part ${from + i}`, `${from + i}`, `${i}.50`]);
const names = (count: number) => Array.from({ length: count }, () => ['Ann', 'Oslo', 'Sales']);

/** In text 10 high and 5 a character. */
const word = (text: string, x: number, y: number, more: Partial<Segment> = {}): Segment => ({
  text,
  box: [x, y, x + 5 * text.length, y + 10],
  ...more,
});

interface Sheet {
  /** Columns are 100 apart, lines 12, and rows 8 more. Leading spaces indent, and a `/` breaks a line. */
  rows: string[][];
  headerRows?: number;
  /** Leading rows in bold. */
  bold?: number;
  /** Leading rows that the finder leaves out. */
  missed?: number;
  confidence?: number;
  x?: number;
  y?: number;
  text?: Segment[];
  caption?: string;
  number?: number;
}

function pageOf(sheet: Sheet, index: number): PageResult {
  const {
    rows,
    bold = 0,
    missed = 0,
    headerRows = missed ? 0 : 1,
    x = 50,
    y = 100,
    text = [],
    caption,
  } = sheet;
  const words: Segment[] = [];
  const loose: Segment[] = [];
  let top = y;
  const cells = rows.flatMap((texts, row) => {
    const list = row < missed ? loose : words;
    const made = texts.map((cell, col) => {
      const lines = cell.split('/').filter(Boolean);
      const indices = lines.map((line, i) => {
        const left = x + 100 * col + 5 * line.search(/\S/);
        return list.push(word(line.trim(), left, top + 12 * i, { bold: row < bold })) - 1;
      });
      return { row: row - missed, col, rowSpan: 1, colSpan: 1, ...readText(list, indices) };
    });
    top += 8 + 12 * Math.max(...texts.map((cell) => cell.split('/').length));
    return row < missed ? [] : made;
  });
  const around = [...(caption ? [word(caption, x, y - 20)] : []), ...text, ...loose];
  const segments = [...words, ...around].map((segment) => ({ ...segment, sourceBox: segment.box }));
  const page = { number: sheet.number ?? index + 1, width: 600, height: 800, segments, tables: [] };
  if (words.length === 0) return page;
  const grid = tile(rows.length - missed, rows[0].length, headerRows, cells);
  const table = locateCells({ ...grid, confidence: sheet.confidence }, words);
  const box = enclose(words.map((segment) => segment.box)) as Box;
  const lists = { captionWords: caption ? [words.length] : [], liftedWords: [], noteWords: [] };
  return { ...page, tables: [{ ...table, box, sourceBox: box, ...lists }] };
}

const recognizer = await loadRecognizer({ threads: 1 });
afterAll(() => recognizer.close());

/** Takes whatever it is shown at a break for one table, so that only the joiner's own checks keep things apart. */
const finder = {
  find: async (all: readonly Segment[]) => [
    { box: all[0].box, segments: [...all.keys()], caption: [], notes: [], confidence: 1 },
  ],
};

async function tablesOf(...sheets: Sheet[]) {
  const { tables, segments } = await assemblePages(sheets.map(pageOf), {
    finder,
    recognizer,
  });
  tables.forEach(checkTable);
  for (const cell of tables.flatMap(({ cells }) => cells))
    expect(cell.segments.map((index) => segments[index].text).join(' ')).toBe(cell.text);
  return tables;
}

const first: Sheet = { rows: [HEADER, ...body(1)] };
const second: Sheet = { rows: [HEADER, ...body(4)] };
const full: Sheet = { rows: [['Name', 'City', 'Team'], ...names(30)] };

test('three parts become one table: a repeated header, then none and no first column', async () => {
  const third = { rows: body(7).map((row) => row.slice(1)), x: 150 };
  const tables = await tablesOf(first, second, third, { rows: [['Name', 'City', 'Team'], ...names(2)] });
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
])('joins across %s', async (_, a, b) => {
  const tables = await tablesOf(a, b);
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
  [
    'a bold header among words',
    { ...full, bold: 1 },
    {
      rows: [
        ['Owner', 'Port', 'Ship'],
        ['Al', 'Rye', 'Swan'],
      ],
      bold: 1,
    },
  ],
  ['words in other columns', full, { rows: [['Alfred', '   Ryeburn', '   Swansea']], headerRows: 0 }],
  ['more columns', first, { rows: body(4).map((row) => [...row, '1']), headerRows: 0 }],
  ['columns elsewhere', first, { rows: body(4), headerRows: 0, x: 300 }],
  [
    'other dates in digits',
    { rows: [['', '31.05.2031', '31.05.2030'], ...body(1)], headerRows: 0 },
    { rows: [['', '30.06.2031', '30.06.2030'], ...body(4)], headerRows: 0 },
  ],
  [
    'a year as its title',
    { ...first, text: [word('2030', 50, 60)] },
    { ...second, text: [word('2031', 50, 60)] },
  ],
  ['its rows again and more, as on the next slide', first, { rows: [HEADER, ...body(1, 4)] }],
  [
    'the same first label',
    { rows: [['Length', '4', '5'], ...body(1, 30)], headerRows: 0 },
    { rows: [['Length', '6', '7'], ...body(40)], headerRows: 0 },
  ],
  [
    'the same labels with other figures',
    first,
    { rows: [HEADER, ...body(1).map(([label]) => [label, '9', '8.25'])] },
  ],
  [
    'a title with which the page before began too',
    { ...first, y: 600, text: [word('North plant', 50, 80), word('South plant', 50, 580)] },
    { ...second, text: [word('North plant', 50, 80)] },
  ],
  [
    'a large title at the very top of the second page',
    { ...first, y: 600 },
    { ...second, text: [{ text: 'Spares', box: [50, 30, 110, 50] }] },
  ],
  ['a start far down the page', first, { ...second, y: 500 }],
  ['a page between', first, { ...second, number: 3 }],
])('keeps apart for %s', async (_, a, b) => {
  expect(await tablesOf(a, b)).toHaveLength(2);
});

test('labels keep their level on a page that holds only indented ones', async () => {
  const [table] = await tablesOf(
    { rows: [HEADER, ['Assets', '1', '2'], ['  Cash and bank', '1', '2']] },
    { rows: [HEADER, ['  Stock', '1', '2'], ['  Land and houses', '1', '2']] },
  );
  expect(table.cells.filter(({ col }) => col === 0).map(({ indent = 0 }) => indent)).toEqual([0, 0, 1, 1, 1]);
});

test.each([
  [0, 2],
  [1, 1],
])(
  'plain words that the recognizer marks as a header, under %i bold rows, give %i tables',
  async (bold, count) => {
    const more = [
      ['Bo', 'Riga', 'Law'],
      ['Cy', 'Bern', 'Post'],
    ];
    const tables = await tablesOf({ ...full, bold }, { rows: more });
    expect(tables).toHaveLength(count);
    expect(tables.flatMap((table) => toRows(table))).toEqual([...full.rows, ...more]);
  },
);

test('the confidence of a joined table does not fall with its length, and each page keeps its own', async () => {
  const pages = (count: number) =>
    Array.from({ length: count }, (_, i) => ({ rows: [HEADER, ...body(10 + i)], confidence: 0.8 }));
  for (const count of [2, 15]) expect((await tablesOf(...pages(count)))[0].confidence).toBe(0.8);
  const [table] = await tablesOf(...pages(1), { rows: [HEADER, ...body(4, 4)], confidence: 0.2 });
  expect([table.confidence, ...table.regions!.map(({ confidence }) => confidence)]).toEqual([0.4, 0.8, 0.2]);
});

describe('rows that the finder leaves out', () => {
  const long: Sheet = { rows: [HEADER, ...body(1, 30)], bold: 1 };
  const prose = [word('The next list is for the other plant, which opened in May.', 50, 140)];

  test.each<[string, Sheet, string[][]?]>([
    ['a last row', { rows: body(31, 1), missed: 1 }],
    ['a bold total', { rows: [['Total', '', '99.50']], missed: 1, bold: 1 }],
    ['a row of two lines', { rows: [['Part/31', '31', '1.50']], missed: 1 }, [['Part 31', '31', '1.50']]],
    ['a row under the header again', { rows: [HEADER, ...body(31, 1)], missed: 2 }, body(31, 1)],
    [
      'a row between a running head and prose',
      { rows: body(31, 1), missed: 1, text: [...margins(2), ...prose] },
    ],
    ['a row on a facing page', { rows: body(31, 1), missed: 1, x: 80 }],
    ['the first row of a part', { rows: body(31, 4), missed: 1 }],
  ])('joins %s', async (_, next, rows = next.rows) => {
    const tables = await tablesOf({ ...long, text: margins(1) }, next);
    expect(tables.map((table) => toRows(table))).toEqual([[...long.rows, ...rows]]);
    expect(tables[0].regions!.map(({ page }) => page)).toEqual([1, 2]);
  });

  test('a table with a header of its own, directly under the last row, stays apart', async () => {
    const text = body(31, 1)[0].map((cell, col) => word(cell, 50 + 100 * col, 100));
    expect(
      (await tablesOf(long, { rows: [HEADER, ...body(1)], y: 130, text })).map(({ rows }) => rows),
    ).toEqual([32, 4]);
  });

  test('a new table after the last row stays apart', async () => {
    const other = { rows: [HEADER, ...body(1)], y: 200, caption: 'Table 2: Spares' };
    const text = body(31, 1)[0].map((cell, col) => word(cell, 50 + 100 * col, 100));
    expect((await tablesOf(long, { ...other, text })).map(({ rows }) => rows)).toEqual([32, 4]);
  });

  test.each<[string, Sheet, Sheet]>([
    ['a heading', long, { rows: [['Notes', '', '']], missed: 1 }],
    [
      'prose',
      long,
      { rows: [['The next list is for the other plant, which opened in May.', '', '']], missed: 1 },
    ],
    ['a running head in three parts', long, { rows: [['Report', 'Spring', 'Draft']], missed: 1 }],
    ['a row under a title', long, { rows: body(31, 1), missed: 1, text: [word('Spares', 50, 70)] }],
    ['a row in other columns', long, { rows: body(31, 1), missed: 1, x: 130 }],
    ['a row after a table that ended in mid page', first, { rows: body(31, 1), missed: 1 }],
  ])('leaves %s alone', async (_, a, b) => {
    expect((await tablesOf(a, b)).map((table) => toRows(table))).toEqual([a.rows]);
  });
});

describe('a row that a page break cuts', () => {
  const head = ['No.', 'Work', 'Hours'];
  const jobs = Array.from({ length: 18 }, (_, i) => [`${i + 1}`, 'Check the level and/top it up.', '2']);
  const cut = ['19', 'Lower the hook and/run the chain past', '6'];
  const next = ['20', 'Sweep the flue.', '4'];
  const after = async (upper: string[], sheet: Sheet) => {
    const tables = await tablesOf({ rows: [head, ...jobs, upper] }, sheet);
    expect(tables).toHaveLength(1);
    return toRows(tables[0]).slice(19);
  };
  const whole = (rest: string) => ['19', `Lower the hook and run the chain past ${rest}`, '6'];

  test.each<[string, Sheet, string[][]]>([
    ['under a repeated header', { rows: [head, ['', 'the door.', ''], next] }, [whole('the door.'), next]],
    ['without a header', { rows: [['', 'the door.', ''], next] }, [whole('the door.'), next]],
    ['before a capital', { rows: [head, ['', 'Gate B.', ''], next] }, [whole('Gate B.'), next]],
    [
      'where the finder misses the rest',
      { rows: [['', 'the door.', ''], next, next], missed: 1 },
      [whole('the door.'), next, next],
    ],
    [
      'with nothing after it',
      { rows: [['', 'the door of/the shop.', '']], missed: 1 },
      [whole('the door of the shop.')],
    ],
  ])('is one again %s', async (_, sheet, rows) => {
    expect(await after(cut, sheet)).toEqual(rows);
  });

  test('is one again where its other cells are centred, and so on the second page', async () => {
    expect(await after(['', cut[1], ''], { rows: [head, ['19', 'The door.', '6'], next] })).toEqual([
      whole('The door.'),
      next,
    ]);
  });

  test('keeps its lines and both pages', async () => {
    const [{ cells }] = await tablesOf(
      { rows: [head, ...jobs, cut] },
      { rows: [head, ['', 'the door.', ''], next] },
    );
    expect(cells[19 * 3 + 1]).toMatchObject({
      page: 1,
      lastPage: 2,
      lines: [...cut[1].split('/'), 'the door.'],
    });
  });

  test.each([[['Spring', '', '']], [['', 'Oil the bed.', '3']], [['', '', '42']]])(
    '%j is a row of its own',
    async (row) => {
      expect((await after(cut, { rows: [head, row, next] })).slice(1)).toEqual([row, next]);
    },
  );
});

test('footnotes and a high footer do not part a table', async () => {
  const long = { rows: [HEADER, ...body(1, 26)] };
  const footer = word('Parts list of the north plant', 50, 680);
  const note = word('12 The count is that of the last stocktaking, in May.', 50, 660);
  expect(await tablesOf({ ...long, text: [note, footer] }, { ...second, text: [footer] })).toHaveLength(1);
  expect(await tablesOf({ ...long, text: [word('Spare parts', 50, 660)] }, second)).toHaveLength(2);
});

test('a large title that the page before has over another such table is no running head', async () => {
  const text: Segment[] = [{ text: 'Parts', box: [50, 60, 110, 80] }];
  const [top, foot] = [pageOf({ ...first, text }, 0), pageOf({ rows: [HEADER, ...body(7)], y: 680 }, 0)];
  const cells = renumbered(foot.tables[0].cells, (index) => index + top.segments.length);
  const both = {
    ...top,
    segments: [...top.segments, ...foot.segments],
    tables: [...top.tables, { ...foot.tables[0], cells }],
  };
  const { tables } = await assemblePages([both, pageOf({ ...second, text }, 1)], { recognizer });
  expect(tables).toHaveLength(3);
});

test('a repeated header is dropped where it was read into the cells under it', async () => {
  const tables = await tablesOf(full, {
    rows: [['Name/Bo', 'City/Riga', 'Team/Law'], ...names(2)],
    headerRows: 0,
  });
  expect(tables.map((table) => toRows(table))).toEqual([[...full.rows, ['Bo', 'Riga', 'Law'], ...names(2)]]);
});

test('whatever stands under the rule over the footnotes does not part a table', async () => {
  const upper = pageOf({ rows: [HEADER, ...body(1, 26)], text: [word('and so ends the note', 50, 680)] }, 0);
  const rules = [{ kind: 'line' as const, box: [50, 672, 194, 673] as Box }];
  const count = async (page: PageResult) =>
    (await assemblePages([page, pageOf(second, 1)], { recognizer })).tables.length;
  expect([await count({ ...upper, rules }), await count(upper)]).toEqual([1, 2]);
});

test('a centred header alone at the foot of a page gets its rows', async () => {
  const header = HEADER.map((text) => `       ${text}`);
  const tables = await tablesOf({ rows: [header], y: 700 }, { rows: body(1), headerRows: 0, x: 10 });
  expect(tables.map((table) => toRows(table))).toEqual([first.rows]);
});

test('the networks see the words of the later page as drawn after those of the earlier', async () => {
  const pages = [{ rows: [HEADER, ...body(1, 30)] }, { rows: body(31, 1), missed: 1 }].map(pageOf);
  for (const { segments } of pages) segments.forEach((segment, i) => (segment.drawn = i));
  let seen: readonly Segment[] = [];
  await assemblePages(pages, { recognizer, finder: { find: (all) => finder.find((seen = all)) } });
  expect(
    seen
      .toSorted((a, b) => a.drawn! - b.drawn!)
      .slice(-4)
      .map(({ text }) => text),
  ).toEqual(['29.50', ...body(31, 1)[0]]);
});

test('a header goes on without the title that the first part took in', async () => {
  const tables = await tablesOf({ rows: [['Parts', '', ''], ...first.rows], headerRows: 2 }, second);
  expect(tables.map(({ rows }) => rows)).toEqual([8]);
});

test.each([0, 1])(
  'a header alone at the foot of a page gets its rows (%i missed by the finder)',
  async (missed) => {
    const tables = await tablesOf({ rows: [HEADER], headerRows: 0, missed, y: 700 }, { rows: body(1) });
    expect(tables.map((table) => toRows(table))).toEqual([first.rows]);
    expect(tables[0].headerRows).toBe(1);
  },
);

test('whatever the pages hold, tables stay valid and no word is in two cells', async () => {
  const cell = fc.constantFrom(
    '',
    '',
    'Item',
    'and so/on',
    'Total',
    '12',
    '3.50',
    '2024',
    'A long text that spills over',
  );
  const sheet = fc.integer({ min: 1, max: 3 }).chain((cols) =>
    fc.record({
      rows: fc.array(fc.array(cell, { minLength: cols, maxLength: cols }), { minLength: 1, maxLength: 4 }),
      missed: fc.constantFrom(0, 0, 1, 4),
      y: fc.constantFrom(40, 40, 640),
    }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(sheet, { minLength: 2, maxLength: 4 }), async (drawn) => {
      // Each drawn page follows one that has the same rows at its foot, so that many are joined.
      const sheets = drawn.flatMap((next) => [{ ...next, y: 660, missed: 0 }, next]);
      const used = (await tablesOf(...sheets)).flatMap(({ cells }) =>
        cells.flatMap(({ segments }) => segments),
      );
      expect(new Set(used).size).toBe(used.length);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('debits and credits that a later part has in one column go back to their own', async () => {
  const head = [
    ['Date', 'Debit', 'Credit'],
    ['1 May', '10.00', ''],
    ['2 May', '', '20.00'],
  ];
  const fused = [
    ['3 May', '30.00'],
    ['4 May', `${' '.repeat(20)}40.00`],
  ];
  expect(
    (await tablesOf({ rows: head }, { rows: fused, headerRows: 0 })).map((table) => toRows(table)),
  ).toEqual([[...head, ['3 May', '30.00', ''], ['4 May', '', '40.00']]]);
});

test('a header with the same words in another order is no repeat', async () => {
  expect(await tablesOf(first, { rows: [['Item', 'Price', 'Count'], ...body(4)] })).toHaveLength(2);
});

test('a label that spans rows on both sides of the break is one cell', async () => {
  const spanning = (sheet: Sheet, index: number, label: string, row: number): PageResult => {
    const page = pageOf(
      {
        ...sheet,
        rows: sheet.rows.with(row, [label, ...sheet.rows[row].slice(1)]).with(row + 1, ['', '8', '9']),
      },
      index,
    );
    const [table] = page.tables;
    const cells = table.cells.filter((cell) => cell.col > 0 || cell.row !== row + 1);
    return {
      ...page,
      tables: [
        { ...table, cells: cells.map((cell) => (cell.text === label ? { ...cell, rowSpan: 2 } : cell)) },
      ],
    };
  };
  const pages = [spanning(first, 0, 'Bolts for the', 2), spanning(second, 1, 'north plant', 1)];
  const { tables } = await assemblePages(pages, { finder, recognizer });
  expect(tables).toMatchObject([{ rows: 7 }]);
  expect(tables[0].cells[6]).toMatchObject({
    text: 'Bolts for the north plant',
    rowSpan: 4,
    page: 1,
    lastPage: 2,
  });
});

test.each<[string, string[], Sheet]>([
  ['a table with its own header', ['Source', 'stock', 'list'], second],
  [
    'a table of many more columns',
    ['Draft', 'May', '', ''],
    { rows: body(4).map((row) => [...row, '1']), headerRows: 0 },
  ],
])('a line at the foot is not the start of %s', async (_, line, next) => {
  const tables = await tablesOf({ rows: [line], missed: 1, y: 700 }, next);
  expect(tables.map((table) => toRows(table))).toEqual([next.rows]);
});

test('a table goes on after a last row that the finder set apart', async () => {
  const upper = pageOf({ rows: body(40, 30) }, 1);
  const scrap = pageOf({ rows: [['Part 70', '70']], headerRows: 0, y: 720 }, 1);
  const moved = scrap.tables[0].cells.map((cell) => ({
    ...cell,
    segments: cell.segments.map((index) => index + upper.segments.length),
  }));
  const middle = {
    ...upper,
    segments: [...upper.segments, ...scrap.segments],
    tables: [
      { ...upper.tables[0], headerRows: 0 },
      { ...scrap.tables[0], cells: moved },
    ],
  };
  const pages = [
    pageOf({ rows: [HEADER, ...body(1, 32)] }, 0),
    middle,
    pageOf({ rows: body(71), headerRows: 0 }, 2),
  ];
  const { tables } = await assemblePages(pages, { finder, recognizer });
  expect(tables.map(({ rows }) => rows)).toEqual([67]);
});

describe('a drawn frame', () => {
  /** The page with a full grid of lines round its rows, which are 20 high. */
  const framed = (sheet: Sheet, index: number, xs = [45, 145, 245, 345]): PageResult => {
    const ys = Array.from({ length: sheet.rows.length + 1 }, (_, row) => 95 + 20 * row);
    const boxes: Box[] = [
      ...xs.map((x): Box => [x, 95, x + 1, ys.at(-1)!]),
      ...ys.map((y): Box => [xs[0], y, xs.at(-1)!, y + 1]),
    ];
    return { ...pageOf(sheet, index), rules: boxes.map((box) => ({ kind: 'line', box })) };
  };
  const rowsOf = async (...pages: PageResult[]) =>
    (await assemblePages(pages, { finder, recognizer })).tables.map((table) => toRows(table));
  const staff = { rows: [['Name', 'City', 'Team'], ...names(3)] };
  const more = { rows: [['   Bo', '   Riga', '   Law']], headerRows: 0 };
  const trimmed = [['Bo', 'Riga', 'Law']];

  test('joins words that do not line up, after a page with room to spare', async () => {
    expect(await rowsOf(framed(staff, 0), framed(more, 1))).toEqual([[...staff.rows, ...trimmed]]);
  });

  test('with other lines inside it is another table', async () => {
    const next = framed({ rows: body(4), headerRows: 0 }, 1, [45, 120, 220, 345]);
    expect(await rowsOf(framed(first, 0), next)).toEqual([first.rows, body(4)]);
  });

  test('round a heading takes no part in the table before it', async () => {
    const heading = framed({ rows: [['5', 'Spare parts', '']], missed: 1 }, 1, [45, 345]);
    heading.rules!.push({ kind: 'line', box: [20, 50, 21, 700] });
    const page = framed({ rows: [HEADER, ...body(1, 30)] }, 0);
    page.rules!.push({ kind: 'line', box: [20, 50, 21, 700] });
    expect(await rowsOf(page, heading)).toEqual([[HEADER, ...body(1, 30)]]);
  });
});

test('a header goes on under the title that the later part took in', async () => {
  const later = { rows: [['Parts', '', ''], ...second.rows], headerRows: 2 };
  const tables = await tablesOf({ ...first, caption: 'Parts' }, later);
  expect(tables.map((table) => toRows(table))).toEqual([[...first.rows, ...body(4)]]);
});

test('rows that equal the first ones are not dropped with the header', async () => {
  const [table] = await tablesOf(full, { rows: [full.rows[0], ...names(2)] });
  expect(table.rows).toBe(33);
});
