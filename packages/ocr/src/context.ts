/** What the rest of a page says of a word's guesses. It is blind to which digit is which, and to a number's sign. */
import { type Box, indexBoxes, median } from '@legr/table/internal';
import type { Guess, GuessedWord } from './decode';

export interface PlacedWord extends GuessedWord {
  box: Box;
}

/** A word's column reaches this many text heights up and down. */
const REACH = 25;
/** A pattern counts as if the column had this many more of it. Without a digit, the count is raised to `FOR_WORDS`. */
const [UNSEEN_PATTERN, FOR_WORDS] = [0.5, 0.3];
/** The odds of a piece of a word that the page has nowhere else. */
const UNSEEN_PIECE = 0.5;
/** An odd one out that the reader is sure of stays. */
const MOST_ODDS = 15;
/** A decimal point or comma. Before three digits, either may part thousands. */
const DECIMAL_MARK = /(?<=\d)[.,](?=\d\d?(?!\d))/;
/** Where a page's decimal marks are this doubtful on the whole, the reader's word is taken for none of them. */
const BLURRED = 0.05;

/** Without its sign, and with its digits made zeros, of which the leading ones count as one. */
const formOf = (shape: string): string =>
  shape
    .replace(/^[-+](?=[\d.])/, '')
    .replace(/\d+/, '0')
    .replace(/\d/g, '0');

/** The form with `A` for capitals and `a` for small letters, at most two in a row. A lone dash or dot is a number. */
const patternOf = (shape: string): string =>
  formOf(shape)
    .replace(/^[-.]+$/, '0')
    .replace(/\p{Lu}/gu, 'A')
    .replace(/\p{Ll}/gu, 'a')
    .replace(/(a|A)\1+/g, '$1$1');

/** Each letter of an alphabet with its two neighbours, and each two letters of an unspaced script. */
function piecesOf(shape: string): string[] {
  const letters = ` ${shape.toLowerCase().replace(/\P{L}+/gu, ' ')} `;
  return Array.from(letters.matchAll(/(?=(\p{Lo}[\p{Lo}ー]|.\p{Ll}.))/gu), ([, piece]) => piece);
}

export function tally<Key>(entries: Iterable<readonly [Key, number]>): Map<Key, number> {
  const sums = new Map<Key, number>();
  for (const [key, amount] of entries) sums.set(key, (sums.get(key) ?? 0) + amount);
  return sums;
}

/** Counts the keys of a page's words, the sure ones most. The counter leaves out the word that asks. */
function counter(
  page: readonly GuessedWord[],
  keysOf: (shape: string) => string[],
): (asking: GuessedWord) => (key: string) => number {
  const entriesOf = ({ guesses: [{ shape, probability }] }: GuessedWord): [string, number][] =>
    keysOf(shape).map((key) => [key, probability ** 4]);
  const all = tally(page.flatMap(entriesOf));
  return (asking) => {
    const own = tally(entriesOf(asking));
    return (key) => Math.max(0, (all.get(key) ?? 0) - (own.get(key) ?? 0));
  };
}

/** A word's guesses, each with its odds against the likeliest one. */
export type Context = (word: PlacedWord) => (Guess & { odds: number })[];

const withOtherMark = (text: string): string =>
  text.replace(DECIMAL_MARK, (mark) => (mark === '.' ? ',' : '.'));

/** The mean probability that a number of the page has the other decimal mark than it seems to have. */
function doubtOfMarks(page: readonly GuessedWord[]): number {
  const doubts = page
    .filter(({ text }) => DECIMAL_MARK.test(text))
    .map(
      ({ text, guesses }) => guesses.find((guess) => guess.text === withOtherMark(text))?.probability ?? 0,
    );
  return doubts.reduce((sum, doubt) => sum + doubt, 0) / (doubts.length + 1);
}

export function contextOf(page: readonly PlacedWord[]): Context {
  const [forms, pieces] = [counter(page, (shape) => [formOf(shape)]), counter(page, piecesOf)];
  const near = indexBoxes(
    page.map((word) => ({ word, box: word.box, pattern: patternOf(word.guesses[0].shape) })),
    8 * Math.max(1, median(page.map(({ box }) => box[3] - box[1]))),
  );
  const doubt = doubtOfMarks(page);
  return (word) => {
    const [{ text, shape: likeliest }] = word.guesses;
    const twin = {
      text: withOtherMark(text),
      shape: withOtherMark(likeliest),
      probability: doubt * word.confidence,
    };
    const guesses = doubt > BLURRED && twin.text !== text ? [...word.guesses, twin] : word.guesses;
    if (guesses.length === 1) return [{ ...guesses[0], odds: 1 }];
    const [x0, y0, x1, y1] = word.box;
    const column = tally(
      near([x0, y0 - REACH * (y1 - y0), x1, y1 + REACH * (y1 - y0)])
        .filter((other) => other.word !== word)
        .map((other) => [other.pattern, other.word.confidence ** 4]),
    );
    const [formCount, pieceCount] = [forms(word), pieces(word)];
    const fit = (shape: string, pattern = patternOf(shape)): number =>
      piecesOf(shape).reduce(
        (odds, piece) => (odds * (pieceCount(piece) + UNSEEN_PIECE)) / (pieceCount(piece) + 1),
        (UNSEEN_PATTERN + (column.get(pattern) ?? 0)) ** (pattern.includes('0') ? 1 : FOR_WORDS) *
          (shape.length > 1 ? Math.sqrt(1 + formCount(formOf(shape))) : 1),
      );
    const first = fit(likeliest);
    return guesses.map((guess) => {
      const { shape } = guess;
      // The page may sooner change a character than drop one, since the ink is there.
      const odds = (fit(shape) / first) ** (shape.length < likeliest.length ? 0.5 : 1);
      // A page keeps to one decimal mark, so the rarer one is all but ruled out.
      const rival = withOtherMark(formOf(shape));
      const usual = Math.min(1, (1 + formCount(formOf(shape))) / (1 + formCount(rival)));
      return { ...guess, odds: Math.min(MOST_ODDS, odds) * usual ** 3 };
    });
  };
}
