import type { Box } from '@legr/table';
import { DARKER, LINE, type Divider } from '../layout/dividers';
import { findWalls, withoutLetters } from './filter';

const UNIT = 10;
const line = (at: number, from: number, to: number): Divider => ({ at, from, to, steps: LINE });
const shade = (at: number, from: number, to: number): Divider => ({ at, from, to, steps: DARKER });
/** Two columns of ten words, 50 wide and 10 high, every 20 down. */
const text = Array.from({ length: 20 }, (_, i): Box => {
  const [x, y] = [200 * (i % 2), 20 * (i >> 1)];
  return [x, y, x + 50, y + 10];
});
const walls = (horizontal: Divider[], vertical: Divider[]) =>
  findWalls(text, { horizontal, vertical }, UNIT, [0, 0, 250, 190]);

test.each([
  ['a line between rows', line(35, 0, 250), true],
  ['a line that touches the words of two columns', line(31, 0, 250), true],
  ['a short line clear of the text', line(35, 200, 250), true],
  ['the border of a stripe', shade(35, 0, 250), true],
  ['an underline', line(31, 0, 50), false],
  ['a dash between the words of a line', line(25, 100, 130), false],
  ['a stroke through the words of a row', line(25, 0, 250), false],
  ['the blurred top of a word', shade(19, 20, 120), false],
])('across: %s', (_, stroke, isWall) => {
  expect(walls([stroke], []).horizontal).toEqual(isWall ? [stroke] : []);
});

test.each([
  ['a line beside several rows', line(100, 0, 50), true],
  ['a tall bracket', line(100, 20, 32), false],
  ['the side of a shaded column', shade(100, 0, 190), true],
  ['the side of a highlight', shade(100, 0, 50), false],
])('down: %s', (_, stroke, isWall) => {
  expect(walls([], [stroke]).vertical).toEqual(isWall ? [stroke] : []);
});

test('short strokes are walls where they close a cell', () => {
  const box = {
    horizontal: [line(19, -2, 52), line(31, -2, 52)],
    vertical: [line(-2, 19, 31), line(52, 19, 31)],
  };
  expect(walls(box.horizontal, box.vertical)).toEqual(box);
});

test('an underline that fills its cell stops short of the sides, and is no wall', () => {
  const sides = [line(-4, 0, 190), line(54, 0, 190)];
  expect(walls([line(31, 0, 50)], sides).horizontal).toEqual([]);
  expect(walls([line(31, -4, 54)], sides).horizontal).toHaveLength(1);
});

test("a scan's finds on letters are dropped, and the lines between them kept", () => {
  const [stem, tops, between] = [line(20, 20, 50), shade(22, 0, 50), line(100, 0, 190)];
  expect(withoutLetters([stem, between], text, 1, UNIT)).toEqual([between]);
  expect(withoutLetters([tops, line(35, 0, 50)], text, 0, UNIT)).toEqual([line(35, 0, 50)]);
});

test('a line that runs on into the stem of a heading ends before it', () => {
  expect(withoutLetters([line(100, 0, 190)], [[70, 0, 130, 10]], 1, UNIT)).toEqual([line(100, 10, 190)]);
});
