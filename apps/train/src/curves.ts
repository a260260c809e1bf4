/** Where a run's curves go. TensorBoard's writer is one. */
export interface Curves {
  scalar(name: string, value: number, step: number): void;
  flush(): void;
}

export function plotStep(
  curves: Curves | undefined,
  step: number,
  losses: Record<string, number>,
  rate: number,
): void {
  for (const [name, value] of Object.entries(losses)) curves?.scalar(`loss/${name}`, value, step);
  curves?.scalar('learning rate', rate, step);
}

/** Plots the figures of a line of validation, `validation on SET (size): NAME 12.3  NAME 45.6`. */
export function plotValidation(curves: Curves | undefined, step: number, line: string): void {
  const [, set, figures = ''] = /^(.*?) \(\d+\): (.*)$/.exec(line) ?? [];
  for (const part of figures.split('  ')) {
    const [, name, value] = /^(.+?) (\d+\.\d)/.exec(part) ?? [];
    if (name) curves?.scalar(`${set}/${name}`, Number(value), step);
  }
}
