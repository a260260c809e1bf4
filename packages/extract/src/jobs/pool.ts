import { totalmem } from 'node:os';
import { usableCores } from '@legr/nn/node';
import { Call, type Assignment } from './call';
import { failure } from './failure';
import type { FromWorker } from './messages';
import type { Job, Outcome, Runner, RunOptions } from './types';
import { WorkerProcess } from './worker-process';

const BYTES_A_WORKER = 2 ** 30;
/** Seconds of work for each worker. About this much goes on its start, and on compiling its own copy of the code. */
export const WORTH_A_WORKER = 1.5;
/** Seconds of pages that repay a second opening of the file by a worker that is idle. */
const WORTH_A_SPLIT = 0.1;
/** The longest delay that `setTimeout` takes. */
const LONGEST_TIMER = 2 ** 31 - 1;

export interface PoolOptions {
  /** The most worker processes. The default is `defaultPoolSize()`. */
  size?: number;
  /** Threads for each worker's networks. The default is 1. */
  threads?: number;
  /** Workers ignore SIGINT and SIGTERM, so that the caller can let them finish. They still end with the caller. */
  graceful?: boolean;
  /** Start every worker at once, and replace one that was killed, without waiting for a job. */
  warm?: boolean;
  /**
   * A worker that has nothing to do takes over pages of a long PDF, with the same result. It hands them back for a
   * new job. The `tables` of a job's progress are not counted.
   */
  share?: boolean;
  /** The workers that start as soon as jobs wait. More start to share long PDFs, or as the work goes on. The default is `size`. */
  forJobs?: number;
  /** Replaces the workers' script. */
  script?: string | URL;
}

/** A worker for every core, and at most one for each gigabyte of memory. */
export function defaultPoolSize(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.floor(Math.min(usableCores(), memory / BYTES_A_WORKER)));
}

interface Worker {
  process: WorkerProcess;
  ready: boolean;
  assignment?: Assignment;
  /** Seconds of its assignment that it could give up. */
  spare: number;
  /** It has been asked for pages, and has not answered. */
  asked?: boolean;
  /** It has been asked for all its pages, and is about to be free. */
  leaving?: boolean;
}

class ProcessPool implements Runner {
  readonly capacity: number;
  private readonly workers = new Set<Worker>();
  private readonly calls = new Set<Call>();
  private readonly begun = new Set<Assignment>();
  private readonly fresh = new Map<Call, Assignment>();
  private readonly started = performance.now();
  private closed = false;

  constructor(private readonly options: Required<PoolOptions>) {
    // With a job waiting for each, no worker is idle while the caller deals with an outcome.
    this.capacity = 2 * options.size;
    this.warmUp();
    this.schedule();
  }

  async run(job: Job, { signal, onProgress }: RunOptions = {}): Promise<Outcome> {
    if (this.closed) throw new Error('The pool is closed.');
    signal?.throwIfAborted();
    const call = new Call(job, onProgress);
    const abort = (): void => call.reject(signal?.reason);
    signal?.addEventListener('abort', abort);
    this.calls.add(call);
    this.fresh.set(call, call.add({ type: 'job', job }));
    this.schedule();
    return call.outcome.finally(() => {
      signal?.removeEventListener('abort', abort);
      this.drop(call);
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.allSettled([...this.calls].map(({ outcome }) => outcome));
    const stops = [...this.workers].map(({ process }) => process.stop());
    this.workers.clear();
    await Promise.all(stops);
  }

  /** A job that has begun keeps one worker. It gets more only once no other job waits. */
  private get next(): Assignment | undefined {
    const begun = [...this.begun];
    const served = new Set([...this.workers].map(({ assignment }) => assignment?.call));
    return begun.find(({ call }) => !served.has(call)) ?? this.fresh.values().next().value ?? begun[0];
  }

  private warmUp(): void {
    while (this.options.warm && !this.closed && this.workers.size < this.options.size) this.start();
  }

  private start(): void {
    const { script, threads, graceful, share } = this.options;
    const process = new WorkerProcess(
      script,
      { threads, graceful, share },
      {
        onMessage: (message) => this.receive(worker, message),
        onDeath: (cause) => this.bury(worker, cause),
      },
    );
    const worker: Worker = { process, ready: false, spare: 0 };
    this.workers.add(worker);
  }

  private schedule(): void {
    for (const worker of this.workers)
      if (worker.ready && !worker.assignment && this.next) this.assign(worker, this.next);
    const all = [...this.workers];
    const spare = all.reduce((sum, worker) => sum + worker.spare, 0);
    const busy = all.filter(({ assignment }) => assignment).length;
    const earned = Math.floor((performance.now() - this.started) / 1000 / WORTH_A_WORKER);
    const waiting = Math.min(this.fresh.size, Math.max(0, Math.max(this.options.forJobs, earned) - busy));
    const wanted = Math.max(busy + this.begun.size + waiting, Math.floor(spare / WORTH_A_WORKER));
    while (this.workers.size < Math.min(wanted, this.options.size)) this.start();
    if (this.fresh.size > 0) this.recallHelpers(all);
    else this.askForPages(all);
    for (const { process } of this.workers) process.hold(this.calls.size > 0);
  }

  /** For each idle worker, asks one of those with the most work left to give up half of it. */
  private askForPages(all: readonly Worker[]): void {
    const idle =
      all.filter(({ ready, assignment }) => ready && !assignment).length -
      all.filter(({ asked }) => asked).length;
    const loaded = all.filter(({ spare, asked }) => spare > WORTH_A_SPLIT && !asked);
    for (const worker of loaded.sort((a, b) => b.spare - a.spare).slice(0, Math.max(0, idle))) {
      worker.asked = true;
      worker.process.send({ type: 'split' });
    }
  }

  /** For each job that waits, asks a worker that shares a PDF with an earlier one to hand its pages back. */
  private recallHelpers(all: readonly Worker[]): void {
    const staying = all.filter(({ assignment, leaving }) => assignment && !leaving);
    const helpers = staying.filter(
      ({ assignment }, i) => staying.findIndex((other) => other.assignment?.call === assignment?.call) < i,
    );
    for (const worker of helpers.slice(0, Math.max(0, this.fresh.size - (all.length - staying.length)))) {
      worker.leaving = true;
      worker.process.send({ type: 'split', all: true });
    }
  }

  private assign(worker: Worker, assignment: Assignment): void {
    const { call, task } = assignment;
    const { source, timeout } = call.job;
    this.begun.delete(assignment);
    this.fresh.delete(call);
    worker.assignment = assignment;
    worker.process.send(task);
    if (!timeout || call.timer) return;
    const late = failure(source, 'TIMED_OUT', `It took more than the time limit of ${timeout} s.`);
    call.timer = setTimeout(() => call.resolve(late), Math.min(timeout * 1000, LONGEST_TIMER));
  }

  private receive(worker: Worker, message: FromWorker): void {
    if (message.type === 'ready') worker.ready = true;
    else if (worker.assignment) this.follow(worker, worker.assignment, message);
    this.schedule();
  }

  private follow(
    worker: Worker,
    assignment: Assignment,
    message: Exclude<FromWorker, { type: 'ready' }>,
  ): void {
    const { call } = assignment;
    if (message.type === 'progress') {
      worker.spare = message.spare ?? 0;
      if (message.progress) call.report(message.progress);
    } else if (message.type === 'split') {
      const { pages, spare } = message;
      Object.assign(worker, { spare, asked: false });
      if (pages.length > 0) this.begun.add(call.add({ type: 'pages', job: call.job, pages }));
    } else {
      Object.assign(worker, { assignment: undefined, spare: 0, asked: false, leaving: false });
      const { outcome, next } = call.take(assignment, message);
      if (next) this.begun.add(next);
      // The outcome may arrive together with the last page's progress, whose error must still fail the call.
      if (outcome) void call.reported.then(() => call.resolve(outcome));
    }
  }

  /** A worker that cannot even start fails the next job, or new ones would be started for ever. */
  private bury(worker: Worker, cause: string): void {
    this.workers.delete(worker);
    const call = (worker.ready ? worker.assignment : this.next)?.call;
    if (worker.ready) this.warmUp();
    if (call) call.resolve(failure(call.job.source, 'WORKER_DIED', `Its worker stopped (${cause}).`));
    else this.schedule();
  }

  /** Stops all work on a call. Killing its workers acts at once, even in the middle of native code. */
  private drop(call: Call): void {
    clearTimeout(call.timer);
    this.calls.delete(call);
    this.fresh.delete(call);
    for (const assignment of this.begun) if (assignment.call === call) this.begun.delete(assignment);
    for (const worker of [...this.workers].filter(({ assignment }) => assignment?.call === call)) {
      worker.process.kill();
      this.workers.delete(worker);
      this.warmUp();
    }
    this.schedule();
  }
}

/**
 * Runs jobs in worker processes, which start as they are needed. They are processes and not threads, so a file that
 * crashes native code or exhausts memory costs one job, and a job can be stopped at any point. An idle pool does not
 * keep the program alive.
 */
export function createPool(options: PoolOptions = {}): Runner {
  const { size = defaultPoolSize(), threads = 1, graceful = false, share = false, warm = false } = options;
  const { forJobs = size, script = new URL('worker.js', import.meta.url) } = options;
  return new ProcessPool({ size, threads, graceful, share: share && size > 1, warm, forJobs, script });
}
