import type { TrainConfig } from '../config';

/** Linear warm-up, a plateau, and linear decay. `step` counts from 0. */
export function learningRate(config: TrainConfig, step: number): number {
  const warm = Math.min(1, (step + 1) / (config.warmupSteps + 1));
  const left = Math.min(1, (config.steps - step) / (config.decayShare * config.steps));
  return config.learningRate * warm * (config.finalRate + (1 - config.finalRate) * left);
}
