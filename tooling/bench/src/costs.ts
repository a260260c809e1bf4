import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { median } from '@legr/table/internal';
import { peerCommand, PEERS } from './engines';
import { LEGR, report } from './measure';
import { pdfSet, pdfsIn } from './pdf-speed';

const SAMPLE = fileURLToPath(new URL('../../../samples/report.pdf', import.meta.url));
const REPORT_MEMORY = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS / 1024)));`;

interface Cost {
  seconds: number;
  /** Seconds of all its processes and threads. Only Linux tells them. */
  cpu: number;
  /** The peak of its first process, if it reports one. */
  megabytes: number;
}

export function cpuOfChildren(): number {
  if (process.platform !== 'linux') return NaN;
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ');
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

function costOf(args: readonly string[]): Cost {
  const [start, cpu] = [performance.now(), cpuOfChildren()];
  const { status, output } = spawnSync(process.execPath, args, {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    maxBuffer: 2 ** 30,
  });
  // Status 1 says that some file was refused.
  if (status !== 0 && status !== 1) throw new Error(`${args[0]} failed: ${output[2]}`);
  if (status === 1) console.error(String(output[2]).trim().split('\n').at(-1));
  return {
    seconds: (performance.now() - start) / 1000,
    cpu: cpuOfChildren() - cpu,
    megabytes: Number(String(output[3])),
  };
}

/** The median costs of Node with each list of arguments. They take turns, so that a change in load falls on all alike. */
function compare(ways: Record<string, string[]>, rounds: number): [name: string, cost: Cost][] {
  const runs = Array.from({ length: rounds }, () => Object.values(ways).map(costOf));
  return Object.keys(ways).map((name, way) => {
    const middle = (key: keyof Cost): number => median(runs.map((run) => run[way][key]));
    return [name, { seconds: middle('seconds'), cpu: middle('cpu'), megabytes: middle('megabytes') }];
  });
}

const against = (cost: Cost, base: Pick<Cost, 'seconds' | 'cpu'>): string =>
  `${cost.seconds.toFixed(2)} s (${(cost.seconds / base.seconds).toFixed(2)}×)  CPU ${cost.cpu.toFixed(2)} s (${(cost.cpu / base.cpu).toFixed(2)}×)`;

/** The sample report from a cold start, against an empty Node. */
export function benchStart(): void {
  const [[, empty], [name, cost]] = compare(
    { empty: ['-e', ''], 'samples/report.pdf': [LEGR, 'extract', SAMPLE] },
    15,
  );
  report(`${name} against an empty Node (${(1000 * empty.seconds).toFixed(0)} ms)`, against(cost, empty));
}

/** Whole commands with default settings, against the faster of the peers. */
export async function benchPeers(
  folder: string,
  { every, rounds }: { every: number; rounds: number },
): Promise<void> {
  const paths = (await pdfsIn(folder)).filter((_, index) => index % every === 0);
  const pages = (await pdfSet(folder, paths)).files.reduce((sum, file) => sum + file.pages, 0);
  const peers = PEERS.map((name) => [name, [...peerCommand('markdown', name), ...paths]]);
  const costs = compare(
    { 'legr extract': [LEGR, 'extract', ...paths], ...Object.fromEntries(peers) },
    rounds,
  );
  const least = (key: keyof Cost): number => Math.min(...costs.slice(1).map(([, cost]) => cost[key]));
  console.log(`${paths.length} files, ${pages} pages, against the faster peer`);
  for (const [name, cost] of costs)
    report(
      name,
      `${(pages / cost.seconds).toFixed(1)} pages/s  ${against(cost, { seconds: least('seconds'), cpu: least('cpu') })}`,
    );
}

/** What choosing and stacking tables add to a batch, and the memory of the process that stacks. */
export async function benchManyFiles(
  source: string | undefined,
  { files, rounds }: { files: number; rounds: number },
): Promise<void> {
  const pdfs = source ? await pdfsIn(source) : [SAMPLE];
  const folder = await mkdtemp(join(tmpdir(), 'legr-bench-'));
  try {
    const paths = Array.from({ length: files }, (_, index) => join(folder, `${index}.pdf`));
    for (const [index, path] of paths.entries()) await copyFile(pdfs[index % pdfs.length], path);
    const command = (...args: string[]): string[] => [
      '--import',
      REPORT_MEMORY,
      LEGR,
      'extract',
      '-f',
      'csv',
      ...args,
    ];
    const options = ['', '--match e', '--min-confidence 0.5', '--stack', '--stack --context'];
    const ways = options.map((flags) => [
      flags || 'no option',
      command(folder, ...flags.split(' ').filter(Boolean)),
    ]);
    const tenth = command('--stack', ...paths.slice(0, Math.ceil(files / 10)));
    const costs = compare({ ...Object.fromEntries(ways), '--stack on a tenth of the files': tenth }, rounds);
    console.log(`${files} files`);
    for (const [name, cost] of costs)
      report(name, `${against(cost, costs[0][1])}  ${cost.megabytes.toFixed(0)} MB`);
  } finally {
    await rm(folder, { recursive: true });
  }
}
