import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { teds } from '@legr/metrics';
import { Random } from '@legr/table/internal';
import { gridHtml, misread, randomGrid } from '../../../packages/metrics/src/testing/tables';
import { textbookTeds } from '../../../packages/metrics/src/testing/textbook';

type Mistake = (grid: string[][], random: Random) => string[][];

const NEAR_CORRECT: Record<string, Mistake> = {
  '3% of cells misread': (grid, random) => misread(random, grid, 0.03),
  '3% misread, a row missing': (grid, random) => misread(random, grid.toSpliced(12, 1), 0.03),
  '3% misread, a column missing': (grid, random) =>
    misread(random, grid, 0.03).map((row) => row.toSpliced(4, 1)),
  '50% of cells misread': (grid, random) => misread(random, grid, 0.5),
};

const UNRELATED: Record<string, Mistake> = {
  'unrelated, the same shape': (_, random) => randomGrid(random, 30, 10),
  'unrelated, another shape': (_, random) => randomGrid(random, 60, 5),
};

const LARGE_FLAG = '--large-teds';

/** Times TEDS beside a textbook Zhang–Shasha, both from HTML strings, and measures its memory on large tables. */
export async function benchMetrics(): Promise<void> {
  console.log('TEDS on 300 cells. Goals: near-correct 20× the textbook or more, unrelated 1× or more');
  const cases = Object.entries({ ...NEAR_CORRECT, ...UNRELATED });
  // A round that is thrown away, so that the first figure does not include compiling.
  for (const [, mistake] of cases) compare(makePair(30, mistake), false);
  console.table(
    Object.fromEntries(
      [false, true].flatMap((structureOnly) =>
        cases.map(([name, mistake]) => [
          `${structureOnly ? 'TEDS-S' : 'TEDS'}, ${name}`,
          compare(makePair(30, mistake), structureOnly),
        ]),
      ),
    ),
  );
  console.log('TEDS on 5,000 cells, each in a process of its own. Goal: 500 MB or less');
  console.table(Object.fromEntries(Object.keys(NEAR_CORRECT).map((name) => [name, measureAlone(name)])));
}

function makePair(rows: number, mistake: Mistake): [pred: string, truth: string] {
  const random = new Random(rows);
  const truth = randomGrid(random, rows, 10);
  return [gridHtml(mistake(truth, random)), gridHtml(truth)];
}

function compare([pred, truth]: [string, string], structureOnly: boolean): Record<string, number> {
  const [fast, textbook] = [teds, textbookTeds].map((score) =>
    time(() => score(pred, truth, { structureOnly })),
  );
  if (Math.abs(fast.score - textbook.score) > 1e-9) throw new Error('TEDS differs from the textbook');
  return {
    score: +fast.score.toFixed(4),
    ms: +fast.ms.toFixed(2),
    'textbook ms': +textbook.ms.toFixed(1),
    'times faster': +(textbook.ms / fast.ms).toFixed(1),
  };
}

/** The median of at least five calls that take a fifth of a second together. */
function time(run: () => number): { score: number; ms: number } {
  const score = run();
  const times: number[] = [];
  for (const end = performance.now() + 200; times.length < 5 || performance.now() < end;) {
    const start = performance.now();
    run();
    times.push(performance.now() - start);
  }
  return { score, ms: times.sort((a, b) => a - b)[times.length >> 1] };
}

/** Peak memory belongs to a process, so this file runs itself for each large pair. */
function measureAlone(name: string): Record<string, number> {
  const args = [...process.execArgv, fileURLToPath(import.meta.url), LARGE_FLAG, name];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

if (process.argv[2] === LARGE_FLAG) {
  const pair = makePair(500, NEAR_CORRECT[process.argv[3]]);
  const start = performance.now();
  const score = +teds(...pair).toFixed(4);
  const ms = Math.round(performance.now() - start);
  console.log(JSON.stringify({ score, ms, 'peak MB': Math.round(process.resourceUsage().maxRSS / 1024) }));
}
