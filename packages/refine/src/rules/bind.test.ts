import { layOut } from '@legr/graph';
import { checkTable, Random, type Box, type Rule, type Segment, type Slots } from '@legr/table/internal';
import { edgeDecoder, toTable } from '..';
import { predict } from '../testing/predict';

/** A text at a column and a line of the page, and the row, column and spans that the network is sure it has. */
type Word = [
  text: string,
  x: number,
  y: number,
  row: number,
  col: number,
  rowSpan?: number,
  colSpan?: number,
];

const [WIDE, HIGH] = [80, 16];
const line = (box: Box): Rule => ({ box, kind: 'line' });
const across = (y: number, from: number, to: number) =>
  line([WIDE * from, HIGH * y - 0.2, WIDE * to, HIGH * y + 0.2]);
const down = (x: number, from: number, to: number) =>
  line([WIDE * x - 0.2, HIGH * from, WIDE * x + 0.2, HIGH * to]);
const grid = (ys: number[], cols: number) => [
  ...ys.map((y) => across(y, 0, cols)),
  ...Array.from({ length: cols + 1 }, (_, x) => down(x, ys[0], ys.at(-1)!)),
];

function decode(
  words: Word[],
  rules: Rule[],
  { noise = 0, seed = 1, blank = false, signal = 8, pageText = undefined } = {},
) {
  const segments = words.map(([text, x, y]): Segment => ({
    text,
    box: [WIDE * x + 5, HIGH * y + 3, WIDE * x + 5 + 5 * text.length, HIGH * y + 13],
  }));
  const cells = words.map(([, , , row, col, rowSpan = 1, colSpan = 1]): Slots => ({
    row,
    col,
    rowSpan,
    colSpan,
  }));
  const image = blank ? { width: 500, height: 200, data: new Uint8Array(500 * 200).fill(255) } : undefined;
  const layout = layOut(segments, { rules, image, pageText })!;
  const structure = edgeDecoder(predict(layout, cells, 0, noise ? 1 : signal, noise, new Random(seed)));
  const table = toTable(structure, layout.nodes, segments);
  checkTable(table);
  return table;
}

function sketch(words: Word[], rules: Rule[], options = {}) {
  const table = decode(words, rules, options);
  const rows = Array.from({ length: table.rows }, (): string[] => []);
  for (const { row, rowSpan, colSpan, text } of table.cells)
    rows[row].push(rowSpan * colSpan > 1 ? `${text}*${rowSpan}x${colSpan}` : text);
  return rows.map((row) => row.join('|')).join(' / ');
}

/** Rows of texts, each where the network sees it. */
const plain = (...rows: string[]): Word[] =>
  rows.flatMap((texts, y) =>
    texts.split('|').flatMap((text, x): Word[] => (text ? [[text, x, y, y, x]] : [])),
  );
const seenAs = (words: Word[], change: (word: Word) => number[]): Word[] =>
  words.map((word) => [word[0], word[1], word[2], ...change(word)] as Word);

test('rows and columns that the network fuses are parted by a rule', () => {
  const words = plain('aa|10|20', 'bb|11|21', 'cc|12|22');
  const right = 'aa|10|20 / bb|11|21 / cc|12|22';
  expect(
    sketch(
      seenAs(words, ([, x, y]) => [y, Math.min(x, 1)]),
      [down(2, 0, 3)],
    ),
  ).toBe(right);
  expect(
    sketch(
      seenAs(words, ([, x, y]) => [Math.min(y, 1), x]),
      [across(2, 0, 3)],
    ),
  ).toBe(right);
});

test('a span stops at a rule', () => {
  const words = plain('aa|10', '|11', '|12');
  words[0] = ['aa', 0, 0, 0, 0, 3];
  expect(sketch(words, [across(2, 0, 2)])).toBe('aa*2x1|10 / 11 / |12');
});

test('in a full grid, missing rules give the spans, of empty cells too', () => {
  const rules = [...grid([0, 2, 3, 6], 3), across(1, 1, 3), across(4, 1, 3), across(5, 1, 3)];
  const words = plain('|aa|bb', '|cc|dd', 'ee|10|20', '|11|21', 'ff|12|22', '|13|23');
  expect(sketch(words, rules)).toBe('*2x1|aa|bb / cc|dd / ee|10|20 / ff*3x1|11|21 / 12|22 / 13|23');
});

test('a wrapped label beside two ruled rows is one cell', () => {
  const rules = [...grid([0, 1, 3], 3), across(2, 1, 3)];
  expect(sketch(plain('aa|bb|cc', 'Old|10|20', 'Mill|11|21'), rules)).toBe(
    'aa|bb|cc / Old Mill*2x1|10|20 / 11|21',
  );
});

test('words far apart in a tall ruled cell stay in their rows', () => {
  const rules = [...grid([0, 4, 5], 3), across(1, 1, 3)];
  const words: Word[] = [
    ['up', 0, 0, 0, 0],
    ['Way', 0, 3, 1, 0],
    ...plain('|bb|cc', '|dd|ee'),
    ...[0, 1, 2].map((col): Word => [`1${col}`, col, 4, 2, col]),
  ];
  expect(sketch(words, rules)).toBe('up|bb|cc / Way|dd|ee / 10|11|12');
});

test('in a ruled row, lines of text are one cell unless the network is sure, and lines of figures stay rows', () => {
  const rules = grid([0, 1, 3, 4], 2);
  const [text, figures] = [
    plain('aa|bb', 'cc|dd', 'ee|ff', 'gg|hh'),
    plain('aa|bb', 'cc|10', 'ee|11', 'gg|12'),
  ];
  expect(sketch(text, rules, { signal: 3 })).toBe('aa|bb / cc ee|dd ff / gg|hh');
  expect(sketch(text, rules)).toBe('aa|bb / cc|dd / ee|ff / gg|hh');
  expect(sketch(figures, rules, { signal: 3 })).toBe('aa|bb / cc|10 / ee|11 / gg|12');
});

test('lines that are level in two ruled cells are rows if one lists codes, and not if they are addresses', () => {
  const rules = grid([0, 1, 4], 2);
  const asOneRow = (...rows: string[]) => seenAs(plain('aa|bb', ...rows), ([, x, y]) => [Math.min(y, 1), x]);
  expect(sketch(asOneRow('A12|dd', 'B7|ff', 'C30|hh'), rules, { signal: 3 })).toBe(
    'aa|bb / A12|dd / B7|ff / C30|hh',
  );
  expect(decode(asOneRow('Acme|Depot', '12 Elm St|Unit 4', 'Leeds|York'), rules, { signal: 3 }).rows).toBe(2);
});

test('a column without a rule of its own stands where the network is sure of it', () => {
  const rules = [...[0, 1, 2, 3].map((y) => across(y, 0, 4)), ...[0, 2, 3, 4].map((x) => down(x, 0, 3))];
  const words = plain('Mill|dep|10|20', 'Ford||11|21', 'Quay|arr|12|22');
  expect(sketch(words, rules)).toBe('Mill|dep|10|20 / Ford||11|21 / Quay|arr|12|22');
  expect(sketch(words, rules, { signal: 2 })).toBe('Mill dep|10|20 / Ford|11|21 / Quay arr|12|22');
});

test('rules found in pixels bind only as a full grid', () => {
  const words = seenAs(plain('aa|10', 'bb|11', 'cc|12'), ([, x, y]) => [Math.min(y, 1), x]);
  const scanned = (rules: Rule[]) => rules.map((rule) => ({ ...rule, scanned: true }));
  expect(sketch(words, scanned([across(2, 0, 2)]))).toBe('aa|10 / bb cc|11 12');
  expect(sketch(words, scanned(grid([0, 1, 2, 3], 2)))).toBe('aa|10 / bb|11 / cc|12');
});

test('strokes above the text, such as the letters of a title, make no columns', () => {
  const words = seenAs(plain('', '', 'aa|bb', 'cc|10'), ([, x, y]) => [y - 2, x]);
  const rules = [...grid([0, 2, 3, 4], 2), down(0.5, 0, 2), down(1.5, 0, 2)];
  expect(decode(words, rules, { blank: true }).cols).toBe(2);
});

test("without an image, a grid's blank rows end at the page's other text", () => {
  const [words, rules] = [plain('aa|bb', 'cc|10'), grid([0, 1, 2, 3, 4, 5], 2)];
  const pageText = [{ text: 'Note', box: [5, 4 * HIGH + 3, 25, 4 * HIGH + 13] }];
  expect(sketch(words, rules, { pageText })).toBe('aa|bb / cc|10 / | / |');
});

test('a body under a ruled header keeps the rows and columns that the network gives it', () => {
  const rules = [...grid([0, 1], 3), across(4, 0, 3), down(0, 1, 4), down(3, 1, 4)];
  const right = 'aa|bb|cc / dd|ee|ff / gg||hh / ii|jj|kk';
  expect(sketch(plain(...right.split(' / ')), rules)).toBe(right);
});

test('empty rows and columns of a full grid are kept, at its edge too', () => {
  const words = seenAs(plain('aa||bb', '', 'cc||10', 'dd||11'), ([, x, y]) => [Math.max(0, y - 1), x / 2]);
  expect(sketch(words, grid([0, 1, 2, 3, 4, 5], 4), { blank: true })).toBe(
    'aa||bb| / ||| / cc||10| / dd||11| / |||',
  );
});

test('a stroke at the height of the letters, such as a word without a box, parts nothing', () => {
  const words: Word[] = [
    ['linked', 0, 0, 0, 0],
    ['text', 0, 2, 0, 0],
    ['10', 1, 1, 0, 1],
    ['bb', 0, 3, 1, 0],
    ['11', 1, 3, 1, 1],
  ];
  expect(sketch(words, [line([5, 23.5, 45, 24.5])])).toBe('linked text|10 / bb|11');
});

test("a cell's words stay together above a rule that parts only the cells under it", () => {
  const words: Word[] = [
    ['aa', 0, 0, 0, 0],
    ['bb', 1, 0, 0, 0],
    ['cc', 0, 1, 1, 0],
    ['dd', 1, 1, 1, 0],
  ];
  expect(sketch(words, [down(1, 1, 6)])).toBe('aa bb| / cc|dd');
});

test('an underline parts nothing', () => {
  const words: Word[] = [
    ['linked', 0, 0, 0, 0],
    ['text', 0, 1, 0, 0],
    ['10', 1, 0, 0, 1],
    ['bb', 0, 2, 1, 0],
    ['11', 1, 2, 1, 1],
  ];
  expect(sketch(words, [line([5, 12.5, 35, 13])])).toBe('linked text|10 / bb|11');
});

test('whatever the scores and the rules, the table is valid and holds every word once', () => {
  for (let seed = 0; seed < 150; seed++) {
    const random = new Random(seed);
    const words = plain(...Array.from({ length: 6 }, () => 'aa|10|bb|11')).filter(
      (_, index) => index === 0 || random.chance(0.7),
    );
    const missing = random.between(0, 0.6);
    const rules = Array.from({ length: 35 }, (_, slot) => [slot % 5, Math.floor(slot / 5)])
      .flatMap(([x, y]) => [across(y, x, Math.min(4, x + 1)), down(x, y, Math.min(6, y + 1))])
      .filter(() => !random.chance(missing));
    const { cells } = decode(words, rules, { noise: seed % 3, seed, blank: seed % 2 === 0 });
    expect(cells.flatMap((cell) => cell.segments).sort((a, b) => a - b)).toEqual([...words.keys()]);
  }
});

test('a heading over several columns stays above its own headings in one ruled band', () => {
  const rules = [...[0, 2, 3, 4].map((y) => across(y, 0, 3)), ...[0, 1, 3].map((x) => down(x, 0, 4))];
  const words: Word[] = [['Both', 1.5, 0, 0, 1, 1, 2], ...plain('', 'aa|bb|cc', 'dd|10|20', 'ee|11|21')];
  expect(sketch(words, rules, { signal: 3 })).toBe('|Both*1x2 / aa|bb|cc / dd|10|20 / ee|11|21');
});
