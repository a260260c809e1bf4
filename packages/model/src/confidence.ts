import type { Structure } from '@legr/refine';

const logit = (chance: number): number => Math.log(chance / (1 - chance));

/** A lone cell has no edges and so no doubt, whose logarithm would be infinite. */
const LEAST_DOUBT = 1e-4;

/** What the table's confidence is computed from: a constant, then measures of doubt. */
export function doubtFeatures({ cells, headerDoubt }: Structure): number[] {
  const worst = cells.reduce((most, { doubt }) => Math.max(most, doubt), LEAST_DOUBT);
  const total = Math.max(
    LEAST_DOUBT,
    cells.reduce((sum, { doubt }) => sum + doubt, 0),
  );
  // `worst` itself lets the confidence level off: past some certainty, tables are right no more often.
  return [1, logit(worst), Math.log(total), -Math.log(1 - headerDoubt), worst];
}

/** Before calibration, a table is as certain as its least certain cell. */
const UNCALIBRATED = [0, -1, 0, -4, 0];

/** The estimated probability that the whole structure is right. */
export function tableConfidence(
  features: readonly number[],
  calibration: readonly number[] = UNCALIBRATED,
): number {
  return 1 / (1 + Math.exp(-calibration.reduce((sum, factor, index) => sum + factor * features[index], 0)));
}

/** What a finder's calibration weighs: a constant, and the confidence that its decoder gave. */
export const outlineFeatures = (confidence: number): number[] => [
  1,
  logit(Math.max(LEAST_DOUBT, Math.min(1 - LEAST_DOUBT, confidence))),
];

/** Fits a calibration to tables that were or were not exactly right, by logistic regression that `ridge` holds near `start`. */
export function fitCalibration(
  outcomes: readonly { features: readonly number[]; right: boolean }[],
  start: readonly number[] = UNCALIBRATED,
  ridge = 0.1,
): number[] {
  const calibration = [...start];
  // One coordinate at a time, with the bound ¼ on the curvature, which cannot overshoot.
  for (let round = 0; round < 3000; round++) {
    calibration.forEach((value, index) => {
      let [slope, curvature] = [ridge * (value - start[index]), ridge];
      for (const { features, right } of outcomes) {
        slope += (tableConfidence(features, calibration) - Number(right)) * features[index];
        curvature += features[index] ** 2 / 4;
      }
      calibration[index] -= slope / curvature;
    });
  }
  return calibration;
}
