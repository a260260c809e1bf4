import { readIcdar2013, readIcdar2013Documents } from './icdar';
import { collect, folderOf, pdfOf, sketch } from './testing/files';

const box = (x1, y1, x2, y2) => `<bounding-box x1='${x1}' y1='${y1}' x2='${x2}' y2='${y2}'/>`;
const cell = (place, bounds, content) =>
  `<cell ${place}>${box(...bounds)}<content>${content}</content></cell>`;
const at = (row, col) => `start-row="${row}" start-col="${col}"`;

const STRUCTURE = `<document><table id="1">
  <region id="1" page="1" row-increment="0" col-increment="0">
    ${cell(`${at(1, 1)} end-col="2"`, [100, 198, 154, 208], 'net sales')}
    ${cell(at(2, 1), [300, 178, 330, 188], 'North')}
    ${cell(at(2, 2), ['20ß', 178, 212, 188], '12')}
  </region>
  <region id="2" page="2" row-increment="2" col-increment="0">${cell(at(1, 2), [200, 198, 212, 208], '34')}</region>
</table><table id="2"><region id="1" page="9">${cell(at(0, 0), [1, 1, 9, 9], 'x')}</region></table></document>`;
const REGIONS = `<document><table id='1'>
  <region id='1' page='1'><instruction instr-id='3'/>${box(100, 178, 212, 208)}</region>
  <region id='2' page='2'>${box(200, 198, 212, 208)}</region>
</table><table id='2'><region id='1' page='9'>${box(1, 1, 9, 9)}</region></table></document>`;

const makeFolder = async () =>
  folderOf({
    'eu/eu-1a.pdf': await pdfOf(
      [
        ['Caption', 100, 211],
        ['Net sales', 100, 200],
        ['[k]', 180, 200],
        ['North', 100, 180],
        ['12', 200, 180],
      ],
      [['34', 200, 200]],
    ),
    'eu/eu-1a-str.xml': STRUCTURE,
    'eu/eu-1a-reg.xml': REGIONS,
    'eu/eu-1b-str.xml': STRUCTURE,
    'eu/eu-1b-reg.xml': REGIONS,
  });

test("each region is a sample with the PDF's words, 6 points wider, at 150 dpi", async () => {
  const folder = await makeFolder();
  const { items, damaged } = await collect((options) => readIcdar2013(folder, options));
  expect(items.map(({ id, table }) => [id, sketch(table)])).toEqual([
    ['eu-1a-1.1', 'Net sales*1x2 / North|12'],
    ['eu-1a-1.2', '34'],
  ]);
  expect(items[0].segments.map(({ text }) => text)).toEqual(['Net', 'sales', '[k]', 'North', '12']);
  expect(items[0].segments[0].box[0]).toBeCloseTo(12.5);
  const { width, height } = await items[0].image!();
  expect([width / 124, height / 42]).toEqual([expect.closeTo(150 / 72, 1), expect.closeTo(150 / 72, 1)]);
  expect(damaged).toEqual([expect.stringMatching(/eu-1a table 2: There is no page 9/)]);
});

test('a document has whole tables, with regions from the top left', async () => {
  const folder = await makeFolder();
  const { items } = await collect((options) => readIcdar2013Documents(folder, options));
  expect(items).toMatchObject([{ id: 'eu-1a', file: expect.stringMatching(/eu-1a\.pdf$/) }]);
  const [{ regions, table }] = items[0].tables;
  expect(regions).toEqual([
    { page: 1, box: [100, 92, 212, 122] },
    { page: 2, box: [200, 92, 212, 102] },
  ]);
  expect(sketch(table)).toBe('Net sales*1x2 / North|12 / |34');
});
