import { findMarks } from './unread-ink';

const [WIDTH, HEIGHT] = [400, 80];
const word = { text: '6.56', box: [200, 30, 240, 50] } as const;

/** The marks on a page that has the word's ink and these black boxes, or boxes of another grey. */
function marksAmong(boxes: number[][], words = [word]) {
  const data = new Uint8Array(WIDTH * HEIGHT).fill(255);
  for (const [x0, y0, x1, y1, gray = 0] of [[202, 32, 206, 46], ...boxes])
    for (let y = y0; y < y1; y++) data.fill(gray, y * WIDTH + x0, y * WIDTH + x1);
  return findMarks({ width: WIDTH, height: HEIGHT, data }, words);
}

const repeated = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test('a detached minus belongs with its number, and a lone dash on shading stands alone', () => {
  const marks = marksAmong([
    [180, 39, 188, 41],
    [300, 0, 400, 80, 210],
    [340, 39, 350, 41],
  ]);
  expect(marks.map(({ box, beside }) => [Math.round((box[0] + box[2]) / 10), beside])).toEqual([
    [37, [word]],
    [69, []],
  ]);
});

test('the minus belongs with the number also when it is found from the label', () => {
  const label = { text: 'Net', box: [10, 30, 50, 50] } as const;
  expect(marksAmong([[180, 39, 188, 41]], [label, word])).toMatchObject([{ beside: [word] }]);
});

test.each([
  ['a speck', [[100, 39, 102, 41]]],
  ['an upright rule', [[100, 0, 102, 80]]],
  ['a level rule', [[20, 39, 150, 41]]],
  ['a dotted rule', repeated(13, (at) => [100, 6 * at, 103, 6 * at + 3])],
  ['a row of leader dots', repeated(12, (at) => [40 + 12 * at, 43, 43 + 12 * at, 46])],
])('%s is no mark', (_, boxes) => {
  expect(marksAmong(boxes)).toEqual([]);
});
