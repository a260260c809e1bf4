import { holdsCentre, Random } from '@legr/table/internal';
import { fromSketch } from '../markup/testing/sketch';
import { renderTable } from '../render';
import { drawingFaults } from '../render/testing/faults';
import { composePage, pageOfTable, pageSource } from './index';

const compose = (seed, options) => composePage(pageSource(), new Random(seed), options);
const pages = Array.from({ length: 120 }, (_, seed) => compose(seed));

test("a table's box holds its segments and no others, and no segment has two roles", () => {
  for (const { segments, tables } of pages) {
    for (const table of tables) {
      const inside = segments.flatMap(({ box }, index) => (holdsCentre(table.box, box) ? [index] : []));
      expect(table.segments.toSorted((a, b) => a - b)).toEqual(inside);
    }
    const marked = tables.flatMap((table) => [...table.segments, ...table.caption, ...table.notes]);
    expect(new Set(marked).size).toBe(marked.length);
    expect(marked.filter((index) => !segments[index])).toEqual([]);
  }
});

test('pages have from none to many tables, with and without captions and notes', () => {
  expect(pages.map(({ tables }) => tables.length)).toEqual(expect.arrayContaining([0, 1, 2, 3, 4, 5]));
  const forms = pages.flatMap(({ tables }) =>
    tables.map(({ caption, notes }) => `${caption.length > 0} ${notes.length > 0}`),
  );
  expect(new Set(forms).size).toBe(4);
});

test.each([
  'sheet',
  'invoice',
  'statement',
  'filing',
  'letter',
  'form',
  'slide',
  'receipt',
  'vertical',
  'panels',
  'listing',
  'table',
  'clipping',
])('on a %s, words lie over ink', async (kind) => {
  for (const seed of [1, 2, 3]) expect(await drawingFaults(compose(seed, { kind }))).toEqual([]);
});

test("an invoice's addresses and terms are in no table", () => {
  const invoices = Array.from({ length: 30 }, (_, seed) => compose(seed, { kind: 'invoice', foreign: 0 }));
  const texts = ({ segments }, indices) => indices.map((index) => segments[index].text).join(' ');
  const whole = invoices.map((page) => texts(page, [...page.segments.keys()])).join(' ');
  const tabled = invoices
    .flatMap((page) => page.tables.map((table) => texts(page, table.segments)))
    .join(' ');
  for (const outside of ['Bill to', 'Thank you', 'Please pay']) {
    expect(whole).toContain(outside);
    expect(tabled).not.toContain(outside);
  }
  expect(tabled).toContain('Subtotal');
  expect(invoices.filter(({ tables }) => tables.length === 0)).toEqual([]);
});

test("a receipt's sums are in its one table, and its greeting is not", () => {
  for (let seed = 0; seed < 10; seed++) {
    const { tables, segments } = compose(seed, { kind: 'receipt', foreign: 0 });
    const texts = tables.map((table) => table.segments.map((index) => segments[index].text).join(' '));
    expect(texts).toEqual([expect.stringMatching(/^(?!.*Thank).*(total|amount)/i)]);
  }
});

test('look-alikes are drawn, and are in no table', () => {
  const sheets = Array.from({ length: 150 }, (_, seed) => compose(seed, { kind: 'sheet', foreign: 0 }));
  const whole = sheets.flatMap(({ segments }) => segments.map(({ text }) => text));
  const tabled = sheets.flatMap(({ segments, tables }) =>
    tables.flatMap((table) => table.segments.map((index) => segments[index].text)),
  );
  for (const word of ['Contents', 'Keywords:', 'GND', 'Algorithm']) {
    expect(whole).toContain(word);
    expect(tabled).not.toContain(word);
  }
  expect(pages.filter(({ tables }) => tables.length === 0).length).toBeGreaterThan(10);
});

test('panels stand side by side on some pages', () => {
  const level = (a, b) => a.box[2] < b.box[0] && a.box[1] < b.box[3] && b.box[1] < a.box[3];
  const paired = Array.from({ length: 20 }, (_, seed) => compose(seed, { kind: 'panels' }).tables).filter(
    (tables) => tables.some((a) => tables.some((b) => level(a, b))),
  );
  expect(paired.length).toBeGreaterThan(8);
});

test('some tables stand close under one another, with their columns in line', () => {
  const starts = ({ segments }, table) => table.segments.slice(0, 3).map((index) => segments[index].box[0]);
  const panels = Array.from({ length: 120 }, (_, seed) => compose(seed, { kind: 'panels' }));
  const close = panels.filter((page) =>
    page.tables.some((a) =>
      page.tables.some((b) => {
        const [, top, , bottom] = page.segments[b.segments[0]].box;
        const gap = b.box[1] - a.box[3];
        return gap > 0 && gap < 2 * (bottom - top) && `${starts(page, a)}` === `${starts(page, b)}`;
      }),
    ),
  );
  expect(close.length).toBeGreaterThan(2);
});

test('graphics of each kind occur in tables and outside them, and no bar holds text', () => {
  const places = new Set();
  for (const { graphics, tables, segments } of [
    ...pages,
    ...Array.from({ length: 40 }, (_, seed) => compose(seed, { kind: 'listing' })),
  ]) {
    for (const { box, kind } of graphics) {
      places.add(`${kind} ${tables.some((table) => holdsCentre(table.box, box))}`);
      if (kind === 'bar') expect(segments.some((segment) => holdsCentre(box, segment.box))).toBe(false);
    }
  }
  expect(places).toEqual(
    new Set(['shape', 'bar', 'picture'].flatMap((kind) => [`${kind} true`, `${kind} false`])),
  );
});

test('a seed fixes the page', () => {
  expect(JSON.stringify(compose(7))).toBe(JSON.stringify(pages[7]));
});

test('the source gives its own tables, but none that lists contents', () => {
  const table = fromSketch(1, 'a|b', 'x|1');
  const contents = fromSketch(1, 'Chapter|Page', ...Array.from({ length: 9 }, (_, k) => `Part|${3 * k + 1}`));
  const [source, random] = [pageSource([table, contents]), new Random(0)];
  for (let draw = 0; draw < 10; draw++) expect(source.table(random)).toBe(table);
});

test('a sample becomes a page on which loose segments are outside the table', () => {
  const sample = renderTable(fromSketch(1, 'a|b', 'x|1'), new Random(0));
  const page = pageOfTable({
    ...sample,
    segments: [...sample.segments, { text: 'loose', box: [0, 900, 9, 909] }],
  });
  expect(page.tables.map(({ segments }) => segments.length)).toEqual([sample.segments.length]);
  expect(page.tables[0].box[3]).toBeLessThan(900);
});
