import { align, alignmentScore } from '../align';
import { fScore, type FScore } from '../f-score';
import type { StepCounter } from '../limits';
import { PairCache } from '../pair-cache';

export interface Size {
  rows: number;
  cols: number;
}

/** The similarity of two slots, from 0 to 1. Slots are numbered row by row. */
export type SlotSimilarity = (truthSlot: number, predSlot: number) => number;

/** The rows or the columns of a grid: slot `k` of line `i` is `i * across + k * along`. */
interface Lines {
  count: number;
  length: number;
  across: number;
  along: number;
}

const rowsOf = ({ rows, cols }: Size): Lines => ({ count: rows, length: cols, across: cols, along: 1 });
const colsOf = ({ rows, cols }: Size): Lines => ({ count: cols, length: rows, across: 1, along: cols });

/** Aligns rows and columns independently, and sums the similarity where the matched ones cross. */
export function compareGrids(
  pred: Size,
  truth: Size,
  similarity: SlotSimilarity,
  steps: StepCounter,
): FScore {
  const rows = alignLines(rowsOf(truth), rowsOf(pred), similarity, steps);
  const cols = alignLines(colsOf(truth), colsOf(pred), similarity, steps);
  let sum = 0;
  for (const [truthRow, predRow] of rows) {
    for (const [truthCol, predCol] of cols) {
      sum += similarity(truthRow * truth.cols + truthCol, predRow * pred.cols + predCol);
    }
  }
  const share = (size: Size): number => (size.rows > 0 ? sum / (size.rows * size.cols) : 1);
  return fScore(share(pred), share(truth));
}

function alignLines(a: Lines, b: Lines, similarity: SlotSimilarity, steps: StepCounter): [number, number][] {
  const known = new PairCache(a.count, b.count);
  const lineReward = (i: number, j: number): number =>
    alignmentScore({
      lengthA: a.length,
      lengthB: b.length,
      maxReward: 1,
      reward(k, l) {
        steps.spend(4);
        return similarity(i * a.across + k * a.along, j * b.across + l * b.along);
      },
    });
  return align({
    lengthA: a.count,
    lengthB: b.count,
    maxReward: Math.min(a.length, b.length),
    reward: known.around(lineReward),
  });
}
