// What the benchmarks of the server and the queue share: a batch of files, its local run, and long-lived processes.
import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { copyFile, mkdir, mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { median } from '@legr/table/internal';
import { LEGR, report, runProgram } from './measure';

const SAMPLE = fileURLToPath(new URL('../../../samples/report.pdf', import.meta.url));

export interface ServiceFlags {
  files: number;
  workers: number;
  clients: number;
}

export interface Batch {
  /** A folder for anything else that the benchmark writes. */
  scratch: string;
  folder: string;
  paths: string[];
  /** The local run's JSON for each path. */
  expected: string[];
  /** The local run's time, with its start-up. */
  seconds: number;
}

export async function readResults(folder: string): Promise<string[]> {
  const results: string[] = [];
  for (const name of (await readdir(folder)).filter((file) => /^\d+\.json$/.test(file)).sort())
    results.push(await readFile(join(folder, name), 'utf8'));
  return results;
}

const running = new Set<ChildProcess>();

/** Gives `work` a folder. No file in it and no process that was started outlasts the call. */
export async function withScratch(work: (scratch: string) => Promise<void>): Promise<void> {
  const scratch = await mkdtemp(join(tmpdir(), 'legr-bench-'));
  try {
    await work(scratch);
  } finally {
    for (const child of running) child.kill('SIGKILL');
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Makes the batch, runs it locally, and hands it to `measure`. */
export async function withBatch(
  source: string | undefined,
  { files, workers }: ServiceFlags,
  measure: (batch: Batch) => Promise<void>,
): Promise<void> {
  await withScratch(async (scratch) => {
    const pdfs = source
      ? (await readdir(source)).filter((name) => /\.pdf$/i.test(name)).map((name) => join(source, name))
      : [SAMPLE];
    const [folder, out] = ['in', 'local'].map((name) => join(scratch, name));
    await mkdir(folder);
    const paths = Array.from({ length: files }, (_, i) => join(folder, `${String(i).padStart(7, '0')}.pdf`));
    for (const [i, path] of paths.entries()) await copyFile(pdfs[i % pdfs.length], path);
    const flags = ['--format', 'json', '--out', out, '--jobs', String(workers)];
    const { seconds } = runProgram(process.execPath, [LEGR, 'extract', folder, ...flags]);
    report(
      `a local batch of ${files} files on ${workers} workers`,
      `${(files / seconds).toFixed(1)} files/s`,
    );
    await measure({ scratch, folder, paths, expected: await readResults(out), seconds });
  });
}

export interface Service {
  child: ChildProcess;
  /** Its standard output and error so far. */
  output: { stdout: string; stderr: string };
  ended: Promise<number | null>;
  /** The first match in its output. */
  says(pattern: RegExp): Promise<string>;
}

export function start(program: string, args: string[]): Service {
  const child = spawn(program, args);
  const output = { stdout: '', stderr: '' };
  const streams = ['stdout', 'stderr'] as const;
  for (const name of streams) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  running.add(child);
  const ended = new Promise<number | null>((resolve, reject) =>
    child.on('close', resolve).on('error', reject),
  );
  const says = (pattern: RegExp): Promise<string> =>
    new Promise((resolve, reject) => {
      const look = (): void => {
        const match = pattern.exec(output.stdout + output.stderr);
        if (match) resolve(match[0]);
      };
      for (const name of streams) child[name].on('data', look);
      look();
      ended.then(() => reject(new Error(`${program} ended: ${output.stderr}`)), reject);
    });
  return { child, output, ended, says };
}

export const startLegr = (...args: string[]): Service => start(process.execPath, [LEGR, ...args]);

/** Samples the memory of services and of their children each second. The function that it gives stops it and reports. */
export function watchMemory(groups: Record<string, Service[]>): () => void {
  const samples: number[][][] = [];
  const timer = setInterval(async () => {
    const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
    samples.push(stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number)));
  }, 1000).unref();
  return () => {
    clearInterval(timer);
    for (const [name, services] of Object.entries(groups)) {
      const pids = services.map(({ child }) => child.pid);
      const megabytes = samples.map((rows) =>
        rows.reduce(
          (sum, [pid, parent, rss]) => sum + (pids.includes(pid) || pids.includes(parent) ? rss / 1024 : 0),
          0,
        ),
      );
      const quarter = (n: number): string =>
        median(megabytes.slice(((n - 1) * samples.length) / 4, (n * samples.length) / 4)).toFixed(0);
      report(`memory of ${name} in the 2nd, 3rd and last quarter`, `${[2, 3, 4].map(quarter).join(', ')} MB`);
    }
  };
}

/** Reports whether the results are the local run's, each once and in order, and fails the benchmark if not. */
export function compare(name: string, results: readonly string[], { expected }: Batch): void {
  const distinct = new Set(results);
  const lost = expected.filter((result) => !distinct.has(result)).length;
  const same = results.length === expected.length && results.every((result, i) => result === expected[i]);
  report(`${name}: lost or changed, doubled`, `${lost}, ${results.length - distinct.size}`);
  if (!same) throw new Error('The results differ from those of the local batch.');
}
