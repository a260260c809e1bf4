import { hasColumns, mayHoldTable } from './columns';

const word = (x, y, width) => ({ text: 'word', box: [x, y, x + width, y + 10] as const });
const line = (x, y, words) => Array.from({ length: words }, (_, at) => word(x + 33 * at, y, 30));
const paragraph = (x, top) => [0, 1, 2, 3].flatMap((at) => line(x, top + 12 * at, at === 3 ? 2 : 7));
const level = (y) => ({ box: [0, y, 500, y + 1] as const, kind: 'line' as const });

test('prose is not searched for tables, in one column or in two', () => {
  expect(mayHoldTable(paragraph(0, 0), [level(-5), level(60)])).toBe(false);
  const columns = [0, 260].flatMap((x) => [...paragraph(x, 0), ...paragraph(x, 48)]);
  expect(mayHoldTable(columns, [])).toBe(false);
});

test('two rows of two cells are, even where the figures stand off their headings', () => {
  const rows = [word(200, 80, 25), word(300, 80, 25), word(0, 95, 60), word(235, 95, 5), word(335, 95, 5)];
  expect(mayHoldTable([...paragraph(0, 0), ...rows], [])).toBe(true);
});

test('so is prose between three rules, and text that is given in lines', () => {
  expect(mayHoldTable(paragraph(0, 0), [level(-5), level(24), level(60)])).toBe(true);
  expect(mayHoldTable([{ ...word(0, 0, 200), text: 'Rent 120' }], [])).toBe(true);
});

test('so is a header over blank rows, and a running head is not', () => {
  const cells = (count) => [0, 120, 240, 360].slice(0, count).map((x) => word(x, 0, 40));
  expect(mayHoldTable(cells(2), [level(-5), level(15)])).toBe(true);
  expect(mayHoldTable(cells(4), [])).toBe(true);
  expect(mayHoldTable([...cells(3), ...paragraph(0, 60)], [level(15)])).toBe(false);
});

test('so are labels that end close before their values', () => {
  const rows = [0, 15, 30].flatMap((y, at) => [word(10 * at, y, 50 - 10 * at), word(57, y, 30)]);
  expect(mayHoldTable(rows, [])).toBe(true);
});

test("a picture needs three rows, and the ticks of a chart's two axes are none", () => {
  const rows = (count, x) =>
    [0, 15, 30].slice(0, count).flatMap((y) => [word(0, y, 20).box, word(x, y, 20).box]);
  expect([rows(3, 60), rows(2, 60), rows(3, 400)].map(hasColumns)).toEqual([true, false, false]);
});
