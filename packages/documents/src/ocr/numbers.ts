import { type Component, heightOf, widthOf } from '../image/components';
import { gapBetween } from './grouping';
import { baselineOf, LETTER_HEIGHT, type Word } from './phrases';
import { dashOf } from './shapes';

const NUMBER = /^([-–—~]*)([([<>+\p{Sc}]*-?\d[\d.,]*)([%)\]*]*)$/u;

/** A number's text, with the minus sign, points and commas that its ink shows: Tesseract drops and confuses them. */
export function mendNumber({ text, marks }: Word, size: number, sharp: boolean): string {
  const match = NUMBER.exec(text);
  if (!match) return text;
  const [, sign, body, suffix] = match;
  const baseline = baselineOf(marks, size);
  const lift = (baseline - marks[0].box[3]) / size;
  const negative = dashOf(marks[0], size) !== undefined && lift > 0.15 && lift < 0.7;
  const minus = negative && sign !== '~' ? '-' : sign;
  return minus + withSeparators(body, suffix, marks, size, sharp) + suffix;
}

function withSeparators(
  body: string,
  suffix: string,
  marks: readonly Component[],
  size: number,
  sharp: boolean,
): string {
  const baseline = baselineOf(marks, size);
  const characters = [...body.replace(/[.,]/g, '')];
  const read = new Map<number, string>();
  let count = 0;
  for (const character of body) {
    if (/[.,]/.test(character)) read.set(count, character);
    else count++;
  }
  const isSeparator = (mark: Component): boolean =>
    mark.box[1] > baseline - 0.33 * size &&
    Math.abs(mark.box[3] - baseline - 0.1 * size) < 0.22 * size &&
    widthOf(mark) < 0.36 * size &&
    Math.min(widthOf(mark), heightOf(mark)) >= 0.09 * size;
  const letters = marks.filter((mark) => !isSeparator(mark) && heightOf(mark) >= LETTER_HEIGHT * size);
  // Unless each mark is one character, there is no telling where a separator belongs.
  const extra = letters.length - characters.length;
  if (body.includes('-') || extra < 0 || extra > suffix.length + (suffix.includes('%') ? 2 : 0)) return body;
  if (suffix !== '' && letters.slice(0, characters.length).some((mark) => widthOf(mark) > size)) return body;
  const seen = new Map<number, string>();
  for (const mark of marks.filter(isSeparator)) {
    const place = letters.filter(({ box }) => box[0] + box[2] < mark.box[0] + mark.box[2]).length;
    // The foot of a broken digit lies under its head.
    const under = letters.some((letter) => -gapBetween(letter, mark, 0) > 0.5 * widthOf(mark));
    if (under || ((place === 0 || !sharp) && !read.has(place) && (place === 0 || seen.size + read.size > 0)))
      continue;
    if (place > characters.length || (place === characters.length && !read.has(place))) continue;
    const drop = (mark.box[3] - baseline) / size;
    const tailed = heightOf(mark) > 1.3 * widthOf(mark);
    const clear = sharp && (tailed ? drop >= 0.1 : drop <= 0.05);
    const shown = tailed ? ',' : '.';
    seen.set(place, clear ? shown : (read.get(place) ?? shown));
  }
  // A separator that touches a digit is no mark of its own.
  const separators = seen.size >= read.size ? seen : new Map([...read, ...seen]);
  return [...characters, ''].map((character, index) => (separators.get(index) ?? '') + character).join('');
}
