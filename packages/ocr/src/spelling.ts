/** Chooses among a word's guesses by what the rest of its page shows: its scripts, and the word's context. */
import { type Context, contextOf, type PlacedWord, tally } from './context';
import type { Guess, LineWord } from './decode';
import { type Alphabet, ALPHABETS, hasTwin, shapeOf, twinIn } from './look-alikes';

/** Each script's characters, and its odds on a page that shows none of them. Greek letters serve as symbols anywhere. */
const SCRIPTS = [
  ['Latin', /\p{sc=Latin}/u, 0.2],
  ['Greek', /\p{sc=Greek}/u, 0.5],
  ['Cyrillic', /\p{sc=Cyrillic}/u, 0.02],
  ['Han', /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}](?<![·①-⑩])/u, 0.02],
  ['Hangul', /\p{sc=Hangul}/u, 0.02],
  ['Unknown', /\uFFFD/, 0.1],
] as const;
type Script = (typeof SCRIPTS)[number][0];

/** A script with this share of a page's letters has even odds. Less than `TRACE` may be misreadings. */
const [USUAL, TRACE] = [0.3, 0.02];
/** The odds of Cyrillic and other letters side by side in one word. */
const MIXED = 0.05;
/** Letters of alphabets that stand together. */
const RUN = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]+/gu;

const scripts = new Map<string, Script | undefined>();

function scriptOf(letter: string): Script | undefined {
  if (!scripts.has(letter)) scripts.set(letter, SCRIPTS.find(([, own]) => own.test(letter))?.[0]);
  return scripts.get(letter);
}

/** Whether a letter shows its script. */
const isTelling = (letter: string): boolean => scriptOf(letter) !== undefined && !hasTwin(letter);

/** Each script's share of the letters that tell their script. An unsure letter counts for little. */
function scriptShares(page: readonly Guess[]): Map<Script | undefined, number> {
  const letters = tally(
    page.flatMap(({ text, probability }) =>
      [...text].map((letter) => [letter, probability ** (4 / text.length)] as const),
    ),
  );
  const telling = [...letters].filter(([letter]) => isTelling(letter));
  const total = telling.reduce((sum, [, count]) => sum + count, 1);
  return tally(telling.map(([letter, count]) => [scriptOf(letter), count / total]));
}

export class Speller {
  private readonly shares: Map<Script | undefined, number>;
  private readonly context: Context;
  /** The alphabets that may claim look-alikes, the commonest first. Beside a Greek symbol, as in ΔT, they stay Latin. */
  private readonly alphabets: Alphabet[];

  constructor(page: readonly PlacedWord[]) {
    const likeliest = page.map(({ guesses }) => guesses[0]);
    const share = (alphabet: Alphabet): number => this.shares.get(alphabet) ?? 0;
    this.shares = scriptShares(likeliest);
    this.context = contextOf(page);
    this.alphabets = ALPHABETS.filter((alphabet) => alphabet !== 'Greek' || share(alphabet) > USUAL).sort(
      (a, b) => share(b) - share(a),
    );
  }

  /** The words of one phrase. A word's confidence is the reader's own, so a guess that the page favoured stays doubtful. */
  spell(phrase: readonly PlacedWord[]): LineWord[] {
    const told = new Set(phrase.flatMap(({ text }) => [...text].filter(isTelling).map(scriptOf)));
    const order = this.alphabets.toSorted((a, b) => Number(told.has(b)) - Number(told.has(a)));
    return phrase.map((word, index) => {
      const { left, right } = word;
      const settled = this.context(word).map((guess) => ({ ...guess, text: settle(guess.text, order) }));
      const scores = settled.map(
        (guess) => guess.probability * guess.odds * (settled.length === 1 ? 1 : this.oddsOf(guess)),
      );
      const { text, probability } = settled[scores.indexOf(Math.max(...scores))];
      return {
        text: this.usualSigns(text, index < phrase.length - 1),
        left,
        right,
        confidence: Math.min(1, probability),
      };
    });
  }

  /** An empty square is a box to tick, a dot before text is a bullet, and only East Asian pages have wide punctuation. */
  private usualSigns(text: string, isFollowed: boolean): string {
    const usual = text.replaceAll('□', '☐').replace(isFollowed ? /^●/ : /^●(?=.)/, '•');
    return (this.shares.get('Han') ?? 0) > TRACE ? usual : usual.replace(/[！-？]/g, shapeOf);
  }

  /** By the scripts of its letters. */
  private oddsOf(guess: Guess): number {
    let odds = 1;
    const own = [...guess.text].map(scriptOf);
    for (const [script, , least] of SCRIPTS)
      if (own.includes(script)) odds *= Math.min(1, least + (this.shares.get(script) ?? 0) / USUAL);
    const isMixed = (script: Script | undefined, at: number): boolean =>
      script === 'Cyrillic' && [own[at - 1], own[at + 1]].some((next) => next && next !== script);
    return own.some(isMixed) ? MIXED * odds : odds;
  }
}

/** Spells each run of letters in the first of `alphabets` that has them all. */
function settle(text: string, alphabets: readonly Alphabet[]): string {
  return text.replace(RUN, (run) => {
    if (alphabets[0] === 'Latin' && /^[a-z]+$/i.test(run)) return run;
    const alphabet = alphabets.find((each) => [...run].every((letter) => twinIn(each, letter)));
    if (!alphabet) return run.replace(/\p{sc=Greek}/gu, shapeOf);
    return [...run].map((letter) => twinIn(alphabet, letter)).join('');
  });
}
