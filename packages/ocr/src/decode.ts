import { FRAME } from './line';

/** A word of a line. Its edges are columns of the line's image. */
export interface LineWord {
  text: string;
  left: number;
  right: number;
  confidence: number;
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

interface Letter {
  text: string;
  frame: number;
}

/** A class this far below a frame's best logit is taken to have no probability. */
const NEGLIGIBLE = 9;
/** Print often does not tell these apart, so a doubt between them is no doubt about the word. */
const DASHES = ['-', '–', '—', '−'];

/** Decodes the reader's frames for one line by the best path of CTC. A word's confidence is its probability over all paths. */
export function decodeLine({ chances, inWord }: LineScores): LineWord[] {
  const path = chances.map(likeliest);
  const words: LineWord[] = [];
  let [letters, first]: [Letter[], number] = [[], 0];
  for (const [frame, text] of [...path, ' '].entries()) {
    if (text !== ' ') {
      if (text !== '' && text !== path[frame - 1]) letters.push({ text, frame });
      continue;
    }
    if (letters.length > 0) {
      const texts = letters.map((letter) => letter.text);
      const [low, high] = [Math.max(0, first - 0.5), Math.min(path.length, frame + 0.5)];
      words.push({
        text: texts.join(''),
        ...edgesOf(letters, low * FRAME, high * FRAME, inWord),
        confidence: probabilityOf(texts, chances.slice(first, frame)),
      });
    }
    [letters, first] = [[], frame + 1];
  }
  return words;
}

export function softmax(logits: Float32Array, alphabet: readonly string[]): Chances {
  let top = logits[0];
  const near: number[] = [];
  for (let at = 0; at < logits.length; at++) {
    if (logits[at] < top - NEGLIGIBLE) continue;
    near.push(at);
    if (logits[at] > top) top = logits[at];
  }
  const chances: Chances = new Map();
  let total = 0;
  for (const at of near) {
    if (logits[at] < top - NEGLIGIBLE) continue;
    const odds = Math.exp(logits[at] - top);
    chances.set(alphabet[at], odds);
    total += odds;
  }
  for (const [text, odds] of chances) chances.set(text, odds / total);
  return chances;
}

/** Look-alikes share their probability, so the blank must beat them all together, or a minus sign could vanish. */
function likeliest(chances: Chances): string {
  if ((chances.get('') ?? 0) >= 0.5) return '';
  let [best, top] = ['', 0];
  for (const [text, chance] of chances) if (text !== '' && chance > top) [best, top] = [text, chance];
  return best;
}

/** CTC's forward sum, which falls for a letter that was left out as it does for a wrong one. A space counts as a blank. */
function probabilityOf(letters: readonly string[], frames: readonly Chances[]): number {
  const states = ['', ...letters.flatMap((letter) => [letter, ''])];
  const alike = states.map((state) => (state === '' ? ['', ' '] : DASHES.includes(state) ? DASHES : [state]));
  const sums = new Float64Array(states.length);
  sums[0] = 1;
  for (const chances of frames) {
    for (let at = states.length - 1; at >= 0; at--) {
      const skip = at >= 2 && states[at] !== states[at - 2] ? sums[at - 2] : 0;
      const reaching = sums[at] + (at >= 1 ? sums[at - 1] : 0) + skip;
      sums[at] = reaching && reaching * alike[at].reduce((sum, text) => sum + (chances.get(text) ?? 0), 0);
    }
  }
  return Math.min(1, sums[states.length - 1] + sums[states.length - 2]);
}

/** A word reaches from its outer letters as far as the columns lie in a word, within `low` and `high`. */
function edgesOf(
  letters: readonly Letter[],
  low: number,
  high: number,
  inWord: (column: number) => boolean,
): Pick<LineWord, 'left' | 'right'> {
  const [first, last] = [letters[0].frame * FRAME, letters[letters.length - 1].frame * FRAME];
  let [left, right] = [first + FRAME - 1, last];
  while (left > first && !inWord(left)) left--;
  while (right < last + FRAME - 1 && !inWord(right)) right++;
  while (left > low && inWord(left - 1)) left--;
  while (right < high - 1 && inWord(right + 1)) right++;
  return { left: Math.min(left, right), right: Math.max(left, right) + 1 };
}
