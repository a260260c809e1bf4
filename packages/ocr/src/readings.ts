import type { PlacedWord } from './context';
import { decodeLine, type Guess, type GuessedWord } from './decode';
import { boxOfWord, directionOf, extend, lengthOf, type LineCutter, type LineImage } from './line';
import type { Reader } from './reader';
import type { TextLine } from './types';

/** A line and its words, whose edges are columns of the line's image. */
export interface Reading {
  line: TextLine;
  words: PlacedWord[];
}

/** What is read past each end of a phrase, in text heights. */
const MARGIN = 0.3;
/** A line with a less probable word is read again at the next of `OTHER_SIZES`, and the readings vote. */
const SETTLED = 0.95;
/** The spotter gives East Asian text too great a height, so that is only read smaller. */
const OTHER_SIZES = { alphabetic: [0.9, 1.12], eastAsian: [0.9, 0.8] };
/** In text heights. Longer lines are prose, which is dear to read again and seldom reads the same throughout. */
const LONGEST_VOTED = 14;

/** The best reading of each phrase. */
export async function readPhrases(
  phrases: readonly TextLine[],
  reader: Reader,
  cut: LineCutter,
): Promise<Reading[]> {
  const ways = phrases.map((phrase) => waysToRead(extend(phrase, MARGIN)));
  const all = (await readEach(ways, reader, cut)).map((readings) => [bestOf(readings, sureLetters)]);
  for (let round = 0; round < OTHER_SIZES.alphabetic.length; round++) {
    const more = await readEach(all.map(nextSize), reader, cut);
    all.forEach((readings, index) => readings.push(...more[index]));
  }
  return all.map(vote);
}

async function readEach(
  groups: readonly TextLine[][],
  reader: Reader,
  cut: LineCutter,
): Promise<Reading[][]> {
  function* images(): Generator<LineImage> {
    for (const line of groups.flat()) yield cut(line);
  }
  const words: GuessedWord[][] = [];
  for await (const scores of reader.score(images())) words.push(decodeLine(scores));
  let next = 0;
  const place = (line: TextLine): Reading => ({
    line,
    words: words[next++].map((word) => ({ ...word, box: boxOfWord(line, word) })),
  });
  return groups.map((lines) => lines.map(place));
}

/** Text on end may read upwards or downwards. */
function waysToRead(line: TextLine): TextLine[] {
  return directionOf(line) ? [{ ...line, start: line.end, end: line.start }, line] : [line];
}

/** The line at its next size, unless its readings so far have settled it. */
function nextSize(readings: readonly Reading[]): TextLine[] {
  const [{ line }, { words }] = [readings[0], vote(readings)];
  const settled = words.length > 0 && words.every(({ confidence }) => confidence >= SETTLED);
  if (settled || lengthOf(line) > LONGEST_VOTED * line.height) return [];
  const isEastAsian = readings[0].words.some(({ text }) => /\p{Lo}/u.test(text));
  const size = OTHER_SIZES[isEastAsian ? 'eastAsian' : 'alphabetic'][readings.length - 1];
  return [{ ...line, height: size * line.height }];
}

/** The reading whose text has the most probability parts the words. Each word's guesses are the mean of all readings'. */
function vote(readings: readonly Reading[]): Reading {
  if (readings.length === 1) return readings[0];
  const shapeOf = ({ words }: Reading): string => words.map(({ guesses }) => guesses[0].shape).join('');
  const probability = ({ words }: Reading): number =>
    words.reduce((product, { confidence }) => product * confidence, Math.sign(words.length));
  const best = bestOf(readings, (candidate) =>
    readings.reduce(
      (sum, other) => sum + (shapeOf(other) === shapeOf(candidate) ? probability(other) : 0),
      0,
    ),
  );
  const ballotOf = (other: Reading, word: GuessedWord, index: number): Guess[] => {
    if (other.words.length === best.words.length) return other.words[index].guesses;
    // A reading that only parts its words otherwise agrees.
    return shapeOf(other) === shapeOf(best) ? word.guesses : [];
  };
  const words = best.words.map((word, index) => {
    const guesses = meanOf(readings.map((other) => ballotOf(other, word, index)));
    return { ...word, text: guesses[0].text, confidence: guesses[0].probability, guesses };
  });
  return { line: best.line, words };
}

function meanOf(ballots: readonly Guess[][]): Guess[] {
  const byShape = new Map<string, Guess>();
  for (const guess of ballots.flat()) {
    const known = byShape.get(guess.shape) ?? { ...guess, probability: 0 };
    byShape.set(guess.shape, {
      ...known,
      probability: known.probability + guess.probability / ballots.length,
    });
  }
  return [...byShape.values()].sort((a, b) => b.probability - a.probability);
}

function sureLetters({ words }: Reading): number {
  return words.reduce((sum, { text, confidence }) => sum + text.length * confidence, 0);
}

/** Among equals, the first. */
function bestOf(readings: readonly Reading[], score: (reading: Reading) => number): Reading {
  return readings.reduce((best, reading) => (score(reading) > score(best) ? reading : best));
}
