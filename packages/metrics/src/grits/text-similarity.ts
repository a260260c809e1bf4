import type { StepCounter } from '../limits';

/** A text, ready to be compared many times. */
export interface IndexedText {
  characters: number[];
  /** Where each character stands, last first. Leaves out those that difflib finds too popular to search for. */
  places: Map<number, number[]>;
}

type Range = [truthStart: number, truthEnd: number, predStart: number, predEnd: number];

export function indexText(text: string): IndexedText {
  const characters = Array.from(text, (character) => character.codePointAt(0) ?? 0);
  const places = new Map<number, number[]>();
  for (let at = characters.length - 1; at >= 0; at--) {
    const list = places.get(characters[at]);
    if (list) list.push(at);
    else places.set(characters[at], [at]);
  }
  if (characters.length >= 200) {
    const most = Math.floor(characters.length / 100) + 1;
    for (const [character, list] of places) if (list.length > most) places.delete(character);
  }
  return { characters, places };
}

/** The ratio of Python's difflib. It is not symmetric, and not the longest common subsequence. */
export class TextSimilarity {
  /** The length of the common run that ends before each place in the prediction, and the turn that found it. */
  private readonly runs: Int32Array;
  private readonly turns: Float64Array;
  private turn = 1;

  constructor(
    longestText: number,
    private readonly steps: StepCounter,
  ) {
    this.runs = new Int32Array(longestText + 1);
    this.turns = new Float64Array(longestText + 1);
  }

  ratio(truth: IndexedText, pred: IndexedText): number {
    if (truth === pred) return 1;
    let matched = 0;
    const pending: Range[] = [[0, truth.characters.length, 0, pred.characters.length]];
    for (let range = pending.pop(); range; range = pending.pop()) {
      const [i, j, size] = this.longestBlock(truth.characters, pred, range);
      if (size === 0) continue;
      matched += size;
      if (range[0] < i && range[2] < j) pending.push([range[0], i, range[2], j]);
      if (i + size < range[1] && j + size < range[3]) pending.push([i + size, range[1], j + size, range[3]]);
    }
    return (2 * matched) / (truth.characters.length + pred.characters.length);
  }

  private longestBlock(
    truth: number[],
    pred: IndexedText,
    range: Range,
  ): [i: number, j: number, size: number] {
    const [startA, endA, startB, endB] = range;
    const { runs, turns } = this;
    let [i, j, size] = [startA, startB, 0];
    this.turn++;
    for (let a = startA; a < endA; a++) {
      const turn = ++this.turn;
      const places = pred.places.get(truth[a]);
      this.steps.spend(4 + (places?.length ?? 0));
      if (!places) continue;
      for (const b of places) {
        if (b >= endB) continue;
        if (b < startB) break;
        const run = (turns[b] === turn - 1 ? runs[b] : 0) + 1;
        runs[b + 1] = run;
        turns[b + 1] = turn;
        // Places come last first, so an equal run at the same place in the truth is earlier in the prediction.
        if (run > size || (run === size && i === a + 1 - run)) {
          i = a + 1 - run;
          j = b + 1 - run;
          size = run;
        }
      }
    }
    const { characters } = pred;
    for (; i > startA && j > startB && truth[i - 1] === characters[j - 1]; i--, j--) size++;
    while (i + size < endA && j + size < endB && truth[i + size] === characters[j + size]) size++;
    return [i, j, size];
  }
}
