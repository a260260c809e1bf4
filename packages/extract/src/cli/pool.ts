import { fork, type ChildProcess } from 'node:child_process';
import { availableParallelism, totalmem } from 'node:os';
import type { JobSetup, Outcome, Runner, Task } from './job';

export interface Assignment {
  setup: JobSetup;
  task: Task;
}

/** Rough seconds: what a worker must have to do to repay its start, and what an input takes. */
const WORTH_A_WORKER = 1;
const COST = { withSegments: 0.03, pdf: 0.3, image: 1 };
const BYTES_A_WORKER = 2 ** 30;

/**
 * The workers leave no core for the optimizing compiler, which on Node 20 takes a fifth of a batch of PDFs unless it
 * waits for hotter code. The flag is not the same in other versions.
 */
const LATER_COMPILING = process.versions.node.startsWith('20.') ? ['--interrupt-budget=500000'] : [];

/** Every core, as far as there is work and memory for it. */
export function defaultJobs(tasks: readonly Task[]): number {
  const cost = ({ path, segments }: Task): number =>
    segments ? COST.withSegments : /\.pdf$/i.test(path) ? COST.pdf : COST.image;
  const work = tasks.reduce((sum, task) => sum + cost(task), 0);
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(
    1,
    Math.floor(Math.min(availableParallelism(), work / WORTH_A_WORKER, memory / BYTES_A_WORKER)),
  );
}

/**
 * Runs tasks in up to `size` processes. Processes, not threads: a file that crashes native code or exhausts
 * memory then costs one input, and a fresh process takes the next.
 */
export function createPool(
  size: number,
  setup: JobSetup,
  script = new URL('worker.js', import.meta.url),
): Runner {
  const children = new Set<ChildProcess>();
  const idle: ChildProcess[] = [];
  const waiting: { task: Task; resolve: (outcome: Outcome) => void }[] = [];
  const busy = new Map<ChildProcess, (typeof waiting)[number]>();

  function settle(child: ChildProcess, outcome: (task: Task) => Outcome): void {
    const work = busy.get(child);
    busy.delete(child);
    work?.resolve(outcome(work.task));
    assign();
  }

  function start(): ChildProcess {
    // A worker's standard output goes to standard error, so that no library's chatter gets among the results.
    const env = { ...process.env, VIPS_CONCURRENCY: '1' };
    const execArgv = [...process.execArgv, ...LATER_COMPILING];
    const child = fork(script, { serialization: 'advanced', stdio: ['ignore', 2, 2, 'ipc'], env, execArgv });
    const lose = (cause: string): void => {
      children.delete(child);
      if (idle.includes(child)) idle.splice(idle.indexOf(child), 1);
      settle(child, ({ path }) => ({ error: `${path}: Its worker stopped (${cause}).`, tableCount: 0 }));
    };
    child.on('message', (outcome: Outcome) => {
      idle.push(child);
      settle(child, () => outcome);
    });
    child.on('error', (error) => lose(error.message));
    child.on('exit', (status, signal) => lose(signal ?? `status ${status}`));
    children.add(child);
    return child;
  }

  function assign(): void {
    for (const work of waiting.splice(0, size - busy.size)) {
      const child = idle.pop() ?? start();
      busy.set(child, work);
      child.send({ setup, task: work.task } satisfies Assignment);
    }
  }

  return {
    run: (task) =>
      new Promise((resolve) => {
        waiting.push({ task, resolve });
        assign();
      }),
    async close() {
      waiting.length = 0;
      for (const child of children) child.kill();
    },
  };
}
