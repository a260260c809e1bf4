export interface FScore {
  precision: number;
  recall: number;
  /** The harmonic mean of the two, or 0 if both are 0. */
  f1: number;
}

export function fScore(precision: number, recall: number): FScore {
  return {
    precision,
    recall,
    f1: precision + recall > 0 ? (2 * precision * recall) / (precision + recall) : 0,
  };
}
