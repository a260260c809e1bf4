import { checkTable, Random, toHtml } from '@legr/table/internal';
import { zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { labelledTable } from '../readers/labels';
import { collect, folderOf, pdfOf, sketch } from '../readers/testing/files';
import { placeByText } from './from-html';
import { readCorrections } from './read-corrections';
import { splitWords } from './words';

const V1 = fileURLToPath(new URL('fixtures/v1', import.meta.url));
const png = readFileSync(join(V1, 'sales.png'));
const result = () => JSON.parse(readFileSync(join(V1, 'sales.json'), 'utf8'));
const SALES = 'Region|Units|Price / North coast|12|4.50 / South|7|4.50';

const read = (path, more = {}) => collect((options) => readCorrections(path, { ...options, ...more }));
const sketches = ({ items }) => items.map(({ table }) => sketch(table));
const html = (...rows) =>
  `<table>${rows.map((row) => `<tr><td>${row.replaceAll('|', '<td>')}`).join('')}</table>`;
/** Rows of text in columns 70 points apart, from `top` down. */
const printed = (rows, top = 250) =>
  rows.flatMap((row, r) => row.split('|').map((text, c) => [text, 20 + 70 * c, top - 14 * r]));

describe('JSON labels', () => {
  test('a version 1 folder opens, and so does its archive', async () => {
    const { items, damaged } = await read(V1);
    expect(damaged).toEqual([]);
    expect(items).toMatchObject([{ document: 'sales', marksHeader: true, table: { headerRows: 1 } }]);
    expect(sketch(items[0].table)).toBe(SALES);
    const json = readFileSync(join(V1, 'sales.json'));
    const zip = zipSync({ 'a/x.PNG': png, 'a/x.json': json, '__MACOSX/a/._x.json': png });
    const packed = await read(join(folderOf({ 'set.zip': zip }), 'set.zip'));
    expect([sketches(packed), packed.damaged]).toEqual([[SALES], []]);
  });

  test('retyped text changes nothing, and pasted text takes its words along', async () => {
    const [retyped, pasted] = [result(), result()];
    retyped.tables[0].cells[4].text = '<b>twelve</b>';
    pasted.tables[0].cells[3].text = 'North';
    pasted.tables[0].cells[4].text = 'coast 12';
    const folder = folderOf({ 'a.png': png, 'a.json': retyped, 'b.png': png, 'b.json': pasted });
    expect(sketches(await read(folder))).toEqual([SALES, SALES.replace('North coast|', 'North|coast ')]);
  });

  test('a segment in two cells is cut between them', async () => {
    const label = result();
    const [a, b] = label.segments.slice(-2);
    label.segments.splice(-2, 2, { text: '7 4.50', box: [...a.box.slice(0, 2), ...b.box.slice(2)] });
    Object.assign(label.tables[0].cells[8], { segments: label.tables[0].cells[7].segments, text: 'other' });
    expect(sketches(await read(folderOf({ 'a.png': png, 'a.json': label })))).toEqual([SALES]);
  });

  test('a turned page comes upright, with its boxes on the ink', async () => {
    const label = result();
    const { height } = await sharp(png).metadata();
    for (const segment of label.segments) {
      const [x0, y0, x1, y1] = segment.box;
      segment.box = [height - y1, x0, height - y0, x1];
    }
    const { items } = await read(
      folderOf({ 'a.png': await sharp(png).rotate(90).toBuffer(), 'a.json': label }),
    );
    const [upright] = (await read(V1)).items;
    expect(items[0].segments).toEqual(upright.segments);
    expect([...(await items[0].image()).data]).toEqual([...(await upright.image()).data]);
  });

  test('a joined table gives a sample for each page', async () => {
    const texts = ['Name', 'Age', 'Ann', '31', 'Bob', '45'];
    const segments = texts.map((text, i) => {
      const [x, y] = [20 + 70 * (i % 2), i === 2 || i === 3 ? 56 : 42];
      return { text, page: i < 4 ? 1 : 2, box: [x, y, x + 6 * text.length, y + 10] };
    });
    const cells = texts.map((text, i) => ({
      row: i >> 1,
      col: i % 2,
      rowSpan: 1,
      colSpan: 1,
      text,
      segments: [i],
    }));
    const found = await read(
      folderOf({
        'a.pdf': await pdfOf(printed(['Name|Age', 'Ann|31']), printed(['Bob|45'])),
        'a.json': {
          version: 1,
          source: 'a.pdf',
          segments,
          tables: [{ rows: 3, cols: 2, headerRows: 1, cells }],
        },
      }),
    );
    expect(sketches(found)).toEqual(['Name|Age / Ann|31', 'Bob|45']);
    expect(found.items.map(({ table, document }) => [table.headerRows, document])).toEqual([
      [1, 'a'],
      [0, 'a'],
    ]);
  });

  test('each fault is reported with its file, and the rest is read', async () => {
    const overlapping = result();
    overlapping.tables[0].cells[3].colSpan = 2;
    const found = await read(
      folderOf({
        ...Object.fromEntries([...'abcdeg'].map((name) => [`${name}.png`, png])),
        'a.json': overlapping,
        'b.json': { ...result(), version: 2 },
        'd.json': result(),
        'd.html': html('x'),
        'e.json': result(),
        'f.json': result(),
        'g.json': result(),
        'g.png': 'no image',
      }),
    );
    expect(sketches(found)).toEqual([SALES]);
    expect(found.damaged).toEqual(
      [
        /a\.json: table 1: the cell at row 1, column 1 overlaps/,
        /b\.json: .*version 2.*update LEGR/,
        /c\.png: there is no c\.json or c\.html/,
        /d\.html and d\.json label the same file/,
        /f\.json: there is no image or PDF/,
        /g\.json: g\.png: /,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    await expect(read(folderOf({ 'a.png': png }))).rejects.toThrow('holds no corrections');
    await expect(read(join(V1, 'sales.png'))).rejects.toThrow('neither a folder nor a whole ZIP archive');
  });
});

describe('HTML labels', () => {
  test('are aligned to a segments file or to OCR, through misread and lost words', async () => {
    const { segments } = result();
    const misread = segments.map((segment) => ({ ...segment, text: segment.text.replace('12', 'lZ') }));
    const label = `\ufeff${html('Region|Units|Price', 'North\r\ncoast|12|4.50', 'South|7|4.50')}`;
    const folder = folderOf({
      'a.png': png,
      'a.html': label,
      'a.segments.json': { segments },
      'b.png': png,
      'b.html': label,
    });
    const ocr = { read: async () => misread.filter(({ text }) => text !== '7') };
    expect(sketches(await read(folder, { ocr }))).toEqual([
      SALES,
      SALES.replace('12', 'lZ').replace('|7|', '||'),
    ]);
  });

  test('repeated values go by position, and prose above and beside stays out', async () => {
    const rows = ['Site|A|B', 'x|0|0', 'x||0', 'x|0|'];
    const prose = [0, 1, 2, 3].map((r) => ['the site had 0 faults', 240, 250 - 14 * r]);
    const pdf = await pdfOf([['Table 1. Faults at each site', 20, 270], ...printed(rows), ...prose]);
    expect(sketches(await read(folderOf({ 'a.pdf': pdf, 'a.html': html(...rows) })))).toEqual([
      rows.join(' / '),
    ]);
  });

  test('several tables, one of them over two pages with its header repeated', async () => {
    const first = ['Name|Age', 'Ann|31', 'Bob|45'];
    const pdf = await pdfOf(
      [...printed(first), ...printed(['Town|People', 'Leeds|812', 'York|202'], 100), ['Page 1', 20, 10]],
      printed(['Town|People', 'Hull|267', 'Bath|101']),
    );
    const label = html(...first) + html('Town|People', 'Leeds|812', 'York|202', 'Hull|267', 'Bath|101');
    expect(sketches(await read(folderOf({ 'a.pdf': pdf, 'a.html': label })))).toEqual([
      first.join(' / '),
      'Town|People / Leeds|812 / York|202',
      'Hull|267 / Bath|101',
    ]);
  });

  test('a label that does not fit is reported by file and row', async () => {
    const rows = ['Town|Shops|People', 'Leeds|52|812', 'York||202', 'Sheffield|31|556', 'Bath|12|101'];
    const labels = {
      a: rows.with(2, 'York|202'),
      b: rows.toSpliced(3, 1),
      c: rows.toSpliced(2, 0, 'Quimper|77|6349'),
      d: ['Nothing|like', 'these|words'],
    };
    const pdf = await pdfOf(printed(rows));
    const files = Object.entries(labels).flatMap(([name, label]) => [
      [`${name}.pdf`, pdf],
      [`${name}.html`, html(...label)],
    ]);
    const { items, damaged } = await read(folderOf(Object.fromEntries(files)));
    expect(items).toEqual([]);
    expect(damaged).toEqual(
      [
        /a\.html, table 1: row 3: "202" is in column 2, but is printed under column 3/,
        /b\.html, table 1: row [34]: the page has text here that the label lacks: "sheffield 31 556"/,
        /c\.html, table 1: row 3: "quimper 77 6349" was not found/,
        /d\.html, table 1: row 1: .* was not found/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test('tables with spans, wrapped text and repeated values align, with one character in twenty misread', () => {
    const WORDS = 'net gross total rate of change in sales cost north 12 12 0.5 1,200 - n/a'.split(' ');
    let [wrong, all] = [0, 0];
    for (let seed = 0; seed < 25; seed++) {
      const random = new Random(seed);
      const [rows, cols] = [random.integer(4, 12), random.integer(3, 6)];
      const segments = [];
      const slots = [
        { row: 0, col: 0, rowSpan: 2, colSpan: 1 },
        { row: 0, col: 1, rowSpan: 1, colSpan: cols - 1 },
      ];
      for (let row = 1; row < rows; row++)
        for (let col = row === 1 ? 1 : 0; col < cols; col++) slots.push({ row, col, rowSpan: 1, colSpan: 1 });
      const cells = slots.map((slot) => ({
        ...slot,
        segments: Array.from(
          { length: random.integer(slot.row > 1 ? 0 : 1, slot.col === 0 ? 4 : 2) },
          (_, word) => {
            const [x, y] = [110 * slot.col + 40 * (word % 2), 30 * slot.row + 12 * (word >> 1)];
            return segments.push({ text: random.pick(WORDS), box: [x, y, x + 36, y + 10] }) - 1;
          },
        ),
      }));
      const table = labelledTable({ rows, cols, headerRows: 2 }, cells, segments);
      const spoil = (text) => text.replace(/\S/g, (letter) => (random.chance(0.05) ? 'l' : letter));
      const words = splitWords(
        segments.map(({ text, box }) => ({ text: spoil(text), box })),
        1,
      );
      const placement = placeByText(table, words);
      wrong += words.filter(
        (word) => !table.cells[placement.get(word)]?.segments.includes(word.source),
      ).length;
      all += words.length;
    }
    expect(wrong / all).toBeLessThan(0.01);
  });

  test("LEGR's own HTML gives the table back", async () => {
    const { segments, tables } = result();
    const { items } = await read(
      folderOf({ 'a.png': png, 'a.html': toHtml(tables[0]), 'a.segments.json': { segments } }),
    );
    checkTable(items[0].table);
    expect(items[0].table).toEqual((await read(V1)).items[0].table);
  });
});
