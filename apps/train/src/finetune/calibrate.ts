import { fitCalibration } from '@legr/model';

/**
 * Moves a calibration's constant term towards how often the tuned model was right. A few tables cannot fit the whole
 * regression, so the shift has a standard normal prior: it is small until there is evidence.
 */
export function shiftCalibration(
  calibration: readonly number[] | undefined,
  outcomes: readonly { confidence: number; exact: number }[],
): number[] {
  let shift = 0;
  for (let round = 0; round < 200; round++) {
    let slope = shift;
    for (const { confidence, exact } of outcomes) {
      const raised = confidence * Math.exp(shift);
      slope += raised / (raised + 1 - confidence) - exact;
    }
    // The curvature is at most this, so the step cannot overshoot.
    shift -= slope / (1 + outcomes.length / 4);
  }
  const [constant, ...factors] = calibration ?? fitCalibration([]);
  return [constant + shift, ...factors];
}
