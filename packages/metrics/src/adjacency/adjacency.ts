import { fScore, type FScore } from '../f-score';
import { numbering } from '../numbering';
import { relations, type AdjacencyInput } from './relations';

export interface AdjacencyOptions {
  /** Count a relation as right whatever the number of blank slots between its two cells. */
  ignoreGaps?: boolean;
}

export interface AdjacencyScore extends FScore {
  correct: number;
  predRelations: number;
  truthRelations: number;
}

export interface AdjacencySummary {
  /** From the summed counts, so large tables weigh more. */
  micro: AdjacencyScore;
  /** Mean precision, mean recall, and the F1 of those two, as SciTSR reports. */
  macro: FScore;
  /** The mean of each score's own F1. */
  meanF1: number;
}

/** Compares which texts are neighbours, as SciTSR's reference does. A side without relations gives 0. */
export function adjacency(
  pred: AdjacencyInput,
  truth: AdjacencyInput,
  options?: AdjacencyOptions,
): AdjacencyScore {
  return pooledAdjacency([pred], [truth], options);
}

/** Scores a document: the relations of all its tables form one multiset, so the tables need no pairing. */
export function pooledAdjacency(
  preds: readonly AdjacencyInput[],
  truths: readonly AdjacencyInput[],
  { ignoreGaps = false }: AdjacencyOptions = {},
): AdjacencyScore {
  const textId = numbering();
  const [pred, truth] = [preds, truths].map((side) =>
    side.flatMap((table) => relations(table, ignoreGaps, textId)),
  );
  const unmatched = new Map<string, number>();
  for (const key of truth) unmatched.set(key, (unmatched.get(key) ?? 0) + 1);
  let correct = 0;
  for (const key of pred) {
    const count = unmatched.get(key);
    if (!count) continue;
    unmatched.set(key, count - 1);
    correct++;
  }
  return fromCounts(correct, pred.length, truth.length);
}

/** Averages the scores of many tables or documents. */
export function summarizeAdjacency(scores: readonly AdjacencyScore[]): AdjacencySummary {
  const sum = (key: keyof AdjacencyScore): number => scores.reduce((total, score) => total + score[key], 0);
  const mean = (key: keyof FScore): number => sum(key) / Math.max(scores.length, 1);
  return {
    micro: fromCounts(sum('correct'), sum('predRelations'), sum('truthRelations')),
    macro: fScore(mean('precision'), mean('recall')),
    meanF1: mean('f1'),
  };
}

function fromCounts(correct: number, predRelations: number, truthRelations: number): AdjacencyScore {
  const share = (total: number): number => (total > 0 ? correct / total : 0);
  return { correct, predRelations, truthRelations, ...fScore(share(predRelations), share(truthRelations)) };
}
