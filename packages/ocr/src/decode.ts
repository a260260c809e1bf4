import { FRAME } from './line';
import { shapeOf } from './look-alikes';

/** A word of a line. Its edges are columns of the line's image. */
export interface LineWord {
  text: string;
  left: number;
  right: number;
  confidence: number;
}

/** One way to spell a word. Its probability includes that of the spellings that look the same. */
export interface Guess {
  text: string;
  /** The shapes of its characters. */
  shape: string;
  probability: number;
}

export interface GuessedWord extends LineWord {
  /** The likeliest first. */
  guesses: Guess[];
}

/** The characters that a frame may hold, with their probabilities. The blank is the empty string. */
export type Chances = Map<string, number>;

/** What the reader makes of a line. */
export interface LineScores {
  /** One for each frame. */
  chances: Chances[];
  /** Whether a column lies in a word. */
  inWord(column: number): boolean;
}

/** A class this far below a frame's best logit is taken to have no probability. */
const NEGLIGIBLE = 7;
/** The search keeps this many spellings, and none that is this much less likely than the best. */
const [BEAM, LEAST_SHARE] = [12, 1e-3];

/** Decodes the reader's frames for one line. The best path of CTC parts the words, and a beam search spells each. */
export function decodeLine({ chances, inWord }: LineScores): GuessedWord[] {
  const words: GuessedWord[] = [];
  let [inked, first]: [number[], number] = [[], 0];
  for (const [frame, text] of [...chances.map(likeliest), ' '].entries()) {
    if (text !== ' ') {
      if (text !== '') inked.push(frame);
      continue;
    }
    const guesses = inked.length > 0 ? spell(chances.slice(first, frame)) : [];
    if (guesses.length > 0) {
      const [low, high] = [Math.max(0, first - 0.5), Math.min(chances.length, frame + 0.5)];
      const edges = edgesOf(inked, low * FRAME, high * FRAME, inWord);
      words.push({ text: guesses[0].text, confidence: guesses[0].probability, guesses, ...edges });
    }
    [inked, first] = [[], frame + 1];
  }
  return words;
}

/** Only the classes that the search would not pass over are listed. */
export function softmax(logits: Float32Array, alphabet: readonly string[]): Chances {
  // The blank comes first and is mostly high, so few others are listed on the way to the top.
  const near: number[] = [];
  let top = -Infinity;
  for (let at = 0, least = top; at < logits.length; at++) {
    if (logits[at] < least) continue;
    near.push(at);
    top = Math.max(top, logits[at]);
    least = top - NEGLIGIBLE;
  }
  const total = near.reduce((sum, at) => sum + Math.exp(logits[at] - top), 0);
  const chances: Chances = new Map();
  for (const at of near) {
    const chance = Math.exp(logits[at] - top) / total;
    if (chance >= LEAST_SHARE) chances.set(alphabet[at], chance);
  }
  return chances;
}

/** Look-alikes share their probability, so the blank must beat them all together, or a minus sign could vanish. */
export function likeliest(chances: Chances): string {
  if ((chances.get('') ?? 0) >= 0.5) return '';
  let [best, top] = ['', 0];
  for (const [text, chance] of chances) if (text !== '' && chance > top) [best, top] = [text, chance];
  return best;
}

interface Prefix extends Guess {
  /** The part of its probability whose paths end in its last letter, which may still go on. */
  open: number;
  /** The probability of the likeliest step to it, whose `text` it has. */
  best: number;
}

/** CTC's prefix search, which sums each spelling's paths. A space counts as a blank. */
function spell(frames: readonly Chances[]): Guess[] {
  let beam: Prefix[] = [{ text: '', shape: '', probability: 1, open: 0, best: 1 }];
  for (const chances of frames) {
    const next = new Map<string, Prefix>();
    const reach = (text: string, shape: string, probability: number, open: boolean): void => {
      const prefix = next.get(shape) ?? { text, shape, probability: 0, open: 0, best: 0 };
      if (probability > prefix.best) [prefix.text, prefix.best] = [text, probability];
      prefix.probability += probability;
      if (open) prefix.open += probability;
      next.set(shape, prefix);
    };
    for (const [letter, chance] of chances) {
      if (chance < LEAST_SHARE) continue;
      const own = shapeOf(letter);
      for (const { text, shape, probability, open } of beam) {
        if (letter === '' || letter === ' ') reach(text, shape, probability * chance, false);
        else if (shape.endsWith(own)) {
          reach(text, shape, open * chance, true);
          reach(text + letter, shape + own, (probability - open) * chance, true);
        } else if (probability * chance > LEAST_SHARE * beam[0].probability) {
          reach(text + letter, shape + own, probability * chance, true);
        }
      }
    }
    const ranked = [...next.values()].sort((a, b) => b.probability - a.probability).slice(0, BEAM);
    beam = ranked.filter(({ probability }) => probability > LEAST_SHARE * ranked[0].probability);
  }
  return beam
    .filter(({ text }) => text)
    .map(({ text, shape, probability }) => ({ text, shape, probability }));
}

/** A word reaches from its outer letters as far as the columns lie in a word, within `low` and `high`. */
function edgesOf(
  frames: readonly number[],
  low: number,
  high: number,
  inWord: (column: number) => boolean,
): Pick<LineWord, 'left' | 'right'> {
  const [first, last] = [frames[0] * FRAME, frames[frames.length - 1] * FRAME];
  let [left, right] = [first + FRAME - 1, last];
  while (left > first && !inWord(left)) left--;
  while (right < last + FRAME - 1 && !inWord(right)) right++;
  while (left > low && inWord(left - 1)) left--;
  while (right < high - 1 && inWord(right + 1)) right++;
  return { left: Math.min(left, right), right: Math.max(left, right) + 1 };
}
