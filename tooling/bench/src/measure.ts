import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { median } from '@legr/table/internal';

/** The built `legr` command. */
export const LEGR = fileURLToPath(new URL('../../../packages/extract/bin/legr.js', import.meta.url));

export async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median time of `work`, after one run to warm up. */
export async function medianTime(runs: number, work: () => unknown): Promise<number> {
  await work();
  const times: number[] = [];
  for (let run = 0; run < runs; run++) times.push(await milliseconds(work));
  return median(times);
}

/** Runs a program to its end, and returns its standard output with the seconds that it took. */
export function runProgram(program: string, args: readonly string[]): { output: string; seconds: number } {
  const start = performance.now();
  const { status, stdout, error } = spawnSync(program, args, {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (status !== 0) throw new Error(`${program} ${args[0]} failed`, { cause: error });
  return { output: stdout, seconds: (performance.now() - start) / 1000 };
}

export const jsonLines = <T>(output: string): T[] =>
  output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as T);
export const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
export const percent = (share: number): string => (100 * share).toFixed(1);

export function report(name: string, value: string): void {
  console.log(`  ${name.padEnd(58)} ${value}`);
}

export async function collect<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}
