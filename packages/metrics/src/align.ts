import { checkLimit } from './limits';

const [MATCH, SKIP_A, SKIP_B] = [0, 1, 2];

/** Two sequences to align in order. Skipping an item is free. */
export interface Sequences {
  lengthA: number;
  lengthB: number;
  reward(i: number, j: number): number;
  /** No reward is higher. */
  maxReward: number;
}

/** For each item of A, the last move to each entry of the band from `low` on. */
type Trace = { low: number; moves: Uint8Array }[];

/** The highest total reward. */
export function alignmentScore(sequences: Sequences, trace?: Trace): number {
  const shorter = Math.min(sequences.lengthA, sequences.lengthB);
  for (let margin = 0; ;) {
    const score = fillBand(sequences, margin, trace);
    // A path that leaves the band makes at most `shorter - margin - 1` matches. If that many cannot reach the
    // score, every best path lies inside, so ties fall as they would in the whole matrix.
    const needed = Math.floor(shorter - score / sequences.maxReward + 1e-6);
    if (!(needed > margin)) return score;
    margin = shorter <= 16 ? needed : Math.min(needed, 4 * margin + 2);
  }
}

/** The pairs of a best alignment. From the end, it prefers on a tie to match, then to skip A, then to skip B. */
export function align(sequences: Sequences): [i: number, j: number][] {
  const trace: Trace = [];
  alignmentScore(sequences, trace);
  const pairs: [number, number][] = [];
  for (let i = sequences.lengthA, j = sequences.lengthB; i > 0 && j > 0;) {
    const { low, moves } = trace[i - 1];
    const move = moves[j - low];
    if (move !== SKIP_B) i--;
    if (move !== SKIP_A) j--;
    if (move === MATCH) pairs.push([i, j]);
  }
  return pairs.reverse();
}

/** The best score among the paths within `margin` of the diagonals that join the matrix's corners. */
function fillBand({ lengthA, lengthB, reward }: Sequences, margin: number, trace?: Trace): number {
  const behind = Math.max(0, lengthA - lengthB) + margin;
  const ahead = Math.max(0, lengthB - lengthA) + margin;
  checkLimit('band', lengthA * Math.min(lengthB, behind + ahead));
  const scores = new Array<number>(lengthB + 1).fill(-Infinity).fill(0, 0, ahead + 1);
  for (let i = 1; i <= lengthA; i++) {
    const low = Math.max(1, i - behind);
    const high = Math.min(lengthB, i + ahead);
    const moves = trace && new Uint8Array(Math.max(0, high - low + 1));
    let diagonal = scores[low - 1];
    let left = i - behind <= 0 ? 0 : -Infinity;
    for (let j = low; j <= high; j++) {
      const match = diagonal + reward(i - 1, j - 1);
      const up = scores[j];
      scores[j] = left = Math.max(match, up, left);
      if (moves) moves[j - low] = left === match ? MATCH : left === up ? SKIP_A : SKIP_B;
      diagonal = up;
    }
    if (moves) trace[i - 1] = { low, moves };
  }
  return scores[lengthB];
}
