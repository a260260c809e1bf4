import { mkdir, realpath, writeFile } from 'node:fs/promises';
import { dirname, resolve, sep } from 'node:path';
import { InputError } from '@legr/table';
import { htmlReport } from '../report';
import type { Pair, PairScores } from '../scores/score-pair';
import { summarize } from '../scores/summarize';
import { help, parseArguments, type Arguments } from './arguments';
import { formatSummary } from './format-summary';
import { readPairs } from './read-pairs';
import { scorePairs } from './score-pairs';

/** Runs the scoring command on the arguments after its name, and resolves to the exit status. */
export async function runScoreCommand(argv: string[], program = 'legr-metrics'): Promise<number> {
  const complain = (message: string): boolean => process.stderr.write(`${program}: ${message}\n`);
  let args: Arguments | undefined;
  try {
    args = parseArguments(argv);
    if (args) await checkReportPath(args);
  } catch (error) {
    complain(`${(error as Error).message}\nSee ${program} --help`);
    return 2;
  }
  if (!args) {
    process.stdout.write(help(program));
    return 0;
  }
  try {
    return await score(args, complain);
  } catch (error) {
    if (!(error instanceof InputError || (error as NodeJS.ErrnoException).syscall)) throw error;
    complain((error as Error).message);
    return 1;
  }
}

async function score(args: Arguments, complain: (message: string) => void): Promise<number> {
  const { pairs, extra } = await readPairs(args.pred, args.truth);
  const results = await scorePairs(pairs, { ...args.scoring, jobs: args.jobs, onProgress: progress() });
  const summary = summarize(results);
  for (const { name, error } of results) if (error !== undefined) complain(`${name}: ${error}`);
  if (summary.missing === pairs.length && extra.length > 0) {
    complain(`no names match: the truth has ${pairs[0].name}, and the predictions have ${extra[0]}`);
  }
  process.stdout.write(
    args.json
      ? `${JSON.stringify({ version: 1, ...summary, extra, tables: results })}\n`
      : formatSummary(summary, args.scoring.metrics, extra.length),
  );
  if (args.report) await writeReport(args.report, pairs, results, args);
  return summary.failed > 0 ? 1 : 0;
}

/** A line that counts up on a terminal; in a log, a new one every few seconds. */
function progress(): (done: number, total: number) => void {
  const { stderr } = process;
  let shown = Date.now();
  return (done, total) => {
    if (done === total) {
      if (stderr.isTTY) stderr.write('\r\x1b[K');
    } else if (Date.now() - shown >= (stderr.isTTY ? 100 : 5000)) {
      shown = Date.now();
      stderr.write(`Scored ${done} of ${total}${stderr.isTTY ? '\r' : '\n'}`);
    }
  };
}

/** The report is HTML, like the inputs: it must neither replace one nor be read as one by the next run. */
async function checkReportPath({ report, pred, truth }: Arguments): Promise<void> {
  if (!report) return;
  const [target, ...inputs] = await Promise.all(
    [report, pred, truth].map((path) => realpath(path).catch(() => resolve(path))),
  );
  if (inputs.some((input) => target === input || target.startsWith(input + sep))) {
    throw new Error(`--report ${report} is among the inputs: choose another place`);
  }
}

async function writeReport(
  path: string,
  pairs: Pair[],
  results: PairScores[],
  args: Arguments,
): Promise<void> {
  const { metrics } = args.scoring;
  const worst = results
    .map(({ scores, status }, index) => ({ pair: pairs[index], status, score: scores[metrics[0]] ?? 0 }))
    .filter(({ status }) => status !== 'failed')
    .sort((a, b) => a.score - b.score)
    .slice(0, args.worst)
    .map(({ pair }) => pair);
  const page = htmlReport(worst, { ...args.scoring, structureOnly: metrics[0] === 'teds-s' });
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, page);
}
