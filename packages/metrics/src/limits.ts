import { LimitError } from '@legr/table';

/** Input past one of these gets a `LimitError`. */
export const LIMITS = Object.freeze({
  /** Characters in one HTML string. */
  htmlLength: 10_000_000,
  /** Elements open at once. */
  depth: 256,
  /** Elements in one table. */
  elements: 100_000,
  /** As in browsers. */
  colSpan: 1_000,
  rowSpan: 65_534,
  /** Rows times columns of one grid. */
  slots: 1_000_000,
  /** TEDS: different tags and non-ASCII characters in the cells of a pair. */
  alphabet: 65_000,
  /** TEDS: nodes times distance. Any two tables of 14,000 nodes fit, and larger ones that are alike. */
  band: 200_000_000,
  /** Elementary comparisons for one score. */
  steps: 2_000_000_000,
});

const SUBJECTS: Record<keyof typeof LIMITS, string> = {
  htmlLength: 'the HTML has too many characters',
  depth: 'the HTML is nested too deeply',
  elements: 'the table has too many elements',
  colSpan: 'a cell spans too many columns',
  rowSpan: 'a cell spans too many rows',
  slots: 'the grid has too many slots (rows times columns)',
  alphabet: 'the tables use too many different characters',
  band: 'the tables are too large for how much they differ (nodes times distance)',
  steps: 'comparing the tables takes too many steps',
};

export function checkLimit(limit: keyof typeof LIMITS, value: number): void {
  if (value > LIMITS[limit]) {
    throw new LimitError(`${SUBJECTS[limit]}: the limit is ${LIMITS[limit].toLocaleString('en-US')}`);
  }
}

/** Counts the work on one score, so that no input can keep it busy for long. */
export class StepCounter {
  private steps = 0;

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > LIMITS.steps) checkLimit('steps', this.steps);
  }
}
