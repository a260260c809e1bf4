import { availableParallelism } from 'node:os';
import { median } from '@legr/table/internal';
import { LEGR, report, runProgram } from './measure';

const ROUNDS = 3;

/** One PDF with default settings, against one job and, on Linux, against one core. All must give the same result. */
export function benchLongPdf(pdf: string): void {
  const command = [process.execPath, LEGR, 'extract', pdf, '--format', 'json'];
  const ways: [name: string, command: string[]][] = [
    ['default', command],
    ['one job', [...command, '--jobs', '1']],
  ];
  if (process.platform === 'linux') ways.push(['one core', ['taskset', '-c', '0', ...command]]);
  // The ways take turns, so that a change in the machine's load falls on all alike.
  const rounds = Array.from({ length: ROUNDS }, () =>
    ways.map(([, [program, ...args]]) => runProgram(program, args)),
  );
  if (new Set(rounds.flat().map(({ output }) => output)).size > 1) throw new Error('The results differ.');
  const seconds = ways.map((_, way) => median(rounds.map((runs) => runs[way].seconds)));
  for (let way = 1; way < ways.length; way++) {
    report(
      `${availableParallelism()} cores (${seconds[0].toFixed(2)} s) against ${ways[way][0]} (${seconds[way].toFixed(2)} s)`,
      `${(seconds[way] / seconds[0]).toFixed(2)}×`,
    );
  }
}
