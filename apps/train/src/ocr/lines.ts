import { cutLine, FRAME, TEXT_HEIGHT, type LineImage, type ReaderShape } from '@legr/ocr/training';
import type { DrawnPhrase, TextTile } from '@legr/synth';
import type { Random } from '@legr/table/internal';
import { MOST_LETTERS } from './ctc';
import { axisOf, wholePhrases } from './phrases';

export interface LabelledLine extends LineImage {
  /** 1 at each column that lies in a word. */
  inWord: Float32Array;
  /** The reader's classes. Its last one stands for every rare character. */
  letters: number[];
  text?: string;
  /** What the rare head should give at some frames. */
  named?: { frame: number; name: number }[];
}

/** The reader's class for each character that it can write. */
export type Classes = ReadonlyMap<string, number>;

export function classesOf({ alphabet, rare }: Pick<ReaderShape, 'alphabet' | 'rare'>): Classes {
  return new Map([
    ...rare.map((character) => [character, alphabet.length - 1] as const),
    ...alphabet.map((character, index) => [character, index] as const),
  ]);
}

/** The spotter sometimes joins phrases that are less than this many text heights apart. */
const JOINED_GAP = 1.6;

/** Where a point lies from a phrase's start, along it and across it. */
function offsetFrom(phrase: DrawnPhrase, [x, y]: readonly number[]): [along: number, across: number] {
  const [{ dx, dy }, [left, top]] = [axisOf(phrase), phrase.start];
  return [(x - left) * dx + (y - top) * dy, (y - top) * dx - (x - left) * dy];
}

/** The nearest phrase on the same line at one side, and the gap to it in text heights. */
function neighbour(
  phrase: DrawnPhrase,
  all: readonly DrawnPhrase[],
  side: 'before' | 'after',
): { gap: number; other?: DrawnPhrase } {
  const { length } = axisOf(phrase);
  let nearest: ReturnType<typeof neighbour> = { gap: Infinity };
  for (const other of all) {
    const [along, across] = offsetFrom(phrase, side === 'after' ? other.start : other.end);
    const gap = (side === 'after' ? along - length : -along) / phrase.height;
    if (other !== phrase && Math.abs(across) < 0.3 * phrase.height && gap > -0.1 && gap < nearest.gap)
      nearest = { gap, other };
  }
  return nearest;
}

/** Cuts a phrase out as inexactly as the spotter finds it, now and then together with the next. */
function cutPhrase(
  tile: TextTile,
  phrase: DrawnPhrase,
  whole: DrawnPhrase[],
  classes: Classes,
  random: Random,
): LabelledLine {
  const { dx, dy } = axisOf(phrase);
  const { gap, other } = neighbour(phrase, tile.phrases, 'after');
  const follows =
    other && whole.includes(other) && Math.abs(offsetFrom(phrase, other.end)[1]) < 0.3 * phrase.height;
  const run = follows && gap < JOINED_GAP && random.chance(0.4) ? [phrase, other] : [phrase];
  const last = run[run.length - 1];
  const error = random.chance(0.1) ? 2.2 : 1;
  const beyond = ([x, y]: readonly number[], sign: number, room: number): [number, number] => {
    const along = sign * phrase.height * Math.min(random.between(0.12, 0.55), room + 0.1);
    const across = phrase.height * 0.045 * error * random.normal();
    return [x + along * dx - across * dy, y + along * dy + across * dx];
  };
  const start = beyond(phrase.start, -1, neighbour(phrase, tile.phrases, 'before').gap);
  const end = beyond(last.end, 1, neighbour(last, tile.phrases, 'after').gap);
  const height = phrase.height * Math.exp(0.06 * error * random.normal());
  const line = cutLine(tile.image, { start, end, height });

  const inWord = new Float32Array(line.width);
  const columnOf = (point: readonly number[]): number =>
    ((offsetFrom(phrase, point)[0] - offsetFrom(phrase, start)[0]) * TEXT_HEIGHT) / height;
  for (const part of run) {
    const [left, right] = [columnOf(part.start), columnOf(part.end)];
    for (const shares of part.words) {
      const [from, to] = shares.map((share) => Math.max(0, Math.round(left + share * (right - left))));
      inWord.fill(1, from, to);
    }
  }
  const text = run.map((part) => part.text).join(' ');
  return { ...line, inWord, text, letters: [...text].map((character) => classes.get(character) ?? -1) };
}

/** A line needs known characters, a frame for each letter and one between equal letters, and ink strong enough to be normalised. */
function isLegible({ width, ink, letters }: LabelledLine): boolean {
  const repeats = letters.filter((letter, index) => letter === letters[index - 1]).length;
  const frames = Math.max(1.25 * letters.length, letters.length + repeats);
  return (
    !letters.includes(-1) &&
    letters.length <= MOST_LETTERS &&
    frames <= width / FRAME &&
    ink.some((value) => Math.abs(value) > 0.99)
  );
}

/** Up to `most` of a tile's phrases, as the reader would get them. */
export function linesOf(tile: TextTile, most: number, classes: Classes, random: Random): LabelledLine[] {
  const whole = wholePhrases(tile);
  return random
    .shuffled(whole)
    .slice(0, most)
    .map((phrase) => cutPhrase(tile, phrase, whole, classes, random))
    .filter(isLegible);
}
