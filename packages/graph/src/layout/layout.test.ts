import { enclose, Random, type Segment } from '@legr/table/internal';
import { words } from '../testing/words';
import { layOut } from './layout';

const texts = (segments: Segment[], options = {}) => layOut(segments, options)!.nodes.map(({ text }) => text);
const fuse = (parts: Segment[]): Segment => ({
  text: parts.map(({ text }) => text).join(' '),
  box: enclose(parts.map(({ box }) => box))!,
});
const statement = ['Rent paid', 'Coffee', 'Train fare home', 'Books'].map((what, row) =>
  words(`2024-03-0${row} ${what}`, 0, 16 * row),
);

test('words a space apart are one node, and cells are not', () => {
  expect(texts([...words('Net income', 0, 0), ...words('12 500', 90, 0)])).toEqual(['Net income', '12 500']);
});

test('a rule between two close words keeps them apart', () => {
  const [a, b] = words('left right', 0, 0);
  const rules = [{ box: [a.box[2] + 1, -5, a.box[2] + 2, 40], kind: 'line' }];
  expect(texts([a, b, ...words('x', 0, 20)], { rules })).toEqual(['left', 'right', 'x']);
});

test('a space that lines up over the rows is left for the model to judge', () => {
  expect(texts(statement.flat()).slice(0, 4)).toEqual(['2024-03-00', 'Rent paid', '2024-03-01', 'Coffee']);
});

test('a line box across two columns is cut where the other rows part', () => {
  const segments = statement.flatMap(([date, ...rest], row) =>
    row === 2 ? [fuse([date, ...rest])] : [date, fuse(rest)],
  );
  const cut = layOut(segments)!.nodes.filter(({ line }) => line === 2);
  expect(cut.map(({ text, pieces }) => [text, pieces[0].source])).toEqual([
    ['2024-03-02', 4],
    ['Train fare home', 4],
  ]);
});

test('a bullet joins its item across a tab', () => {
  expect(texts([...words('•', 0, 0), ...words('An item', 20, 0)])).toEqual(['• An item']);
});

test('the order of the segments does not matter', () => {
  const view = (segments: Segment[]) => layOut(segments)!.nodes.map(({ text, box }) => [text, box]);
  expect(view(new Random(1).shuffled(statement.flat()))).toEqual(view(statement.flat()));
});

test('word boxes and boxes round wrapped cells give about the same unit', () => {
  const cells = [0, 1, 2].map((row) => [
    ...words('some wrapped text', 0, 40 * row),
    ...words('on two lines here', 0, 40 * row + 12),
  ]);
  expect(layOut(cells.map(fuse))!.unit / layOut(cells.flat())!.unit).toBeCloseTo(1, 0.7);
});

test('leader dots do not shrink the unit', () => {
  const dots = Array.from({ length: 30 }, (_, i): Segment => ({
    text: '.',
    box: [60 + 5 * i, 9, 61 + 5 * i, 10],
  }));
  expect(layOut([...words('Net income', 0, 0), ...dots])!.unit).toBeCloseTo(11.5);
});

test('bare boxes are nodes, but a few blank segments among text are not', () => {
  const bare = [...words('Net income', 0, 0), ...words('120', 90, 0)].map(({ box }) => ({ text: '', box }));
  expect(texts(bare)).toEqual(['', '']);
  expect(texts([...words('Net income', 0, 0), bare[2]])).toEqual(['Net income']);
  expect(layOut([{ text: ' ', box: [0, 0, 0, 5] }])).toBeUndefined();
});

test('a box of several words is cut where a rule passes through it', () => {
  const segments: Segment[] = [{ text: 'North 1200', box: [0, 0, 56, 11] }];
  expect(texts(segments, { rules: [] })).toEqual(['North 1200']);
  const rules = [{ box: [29, -20, 30, 60], kind: 'line' }];
  expect(texts([...segments, ...words('Tax', 0, 40)], { rules })).toEqual(['North', '1200', 'Tax']);
});

test('figures in two right-aligned columns stay apart where a wide one comes close', () => {
  const endingAt = (text: string, right: number, y: number): Segment => {
    const [{ box }] = words(text, 0, y);
    return { text, box: [right - box[2], y, right, box[3]] };
  };
  const rows = [
    ['16', '6.4'],
    ['1', '-100.0'],
    ['205', '13.5'],
  ];
  const segments = rows.flatMap(([a, b], row) => [endingAt(a, 70, 16 * row), endingAt(b, 100, 16 * row)]);
  expect(texts(segments)).toEqual(rows.flat());
});

test('turned words join along their line, unless a rule parts them', () => {
  const upwards = words('Mid to high', 0, 0).map(({ text, box }): Segment => ({
    text,
    box: [0, 100 - box[2], box[3], 100 - box[0]],
    direction: 270,
  }));
  const segments = [...upwards, ...words('Forbs', 40, 30)];
  const [, { text, pieces }] = layOut(segments)!.nodes;
  expect([text, ...pieces.map(({ box }) => box)]).toEqual(['Mid to high', ...upwards.map(({ box }) => box)]);
  const y = upwards[0].box[1] - 1;
  expect(texts(segments, { rules: [{ box: [-20, y, 80, y + 0.5], kind: 'line' }] })).toEqual([
    'Forbs',
    'to high',
    'Mid',
  ]);
});
