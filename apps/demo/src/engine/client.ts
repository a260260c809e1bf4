import type { ErrorCode } from '@legr/table';
import type { Remote } from 'comlink';
import type { Engine } from './engine';
import { launch, type EngineWorker } from './launch';

type Job<T> = (engine: Remote<Engine>) => Promise<T>;

/** Set if the fault is in the user's input. An error from the worker has lost its class, but not this. */
export const codeOf = (error: unknown): ErrorCode | undefined => {
  const { code } = error as { code?: unknown };
  return typeof code === 'string' ? (code as ErrorCode) : undefined;
};

const abortOf = (signal: AbortSignal): Promise<never> =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));

/** Runs jobs on the engine in its worker, one at a time. */
export class EngineClient {
  private worker?: EngineWorker;
  private queue: Promise<unknown> = Promise.resolve();
  /** Stops the jobs that have no button to cancel them. */
  private background = new AbortController();

  /** `weights` gives the user's own weights, if any, each time that a worker starts. */
  constructor(private readonly weights: () => Blob | undefined) {}

  /**
   * `signal` stops this job at once, whatever it is doing. It also stops the jobs without one, since a stalled
   * download in one of those would hold up every later job.
   */
  run<T>(job: Job<T>, signal?: AbortSignal): Promise<T> {
    signal?.addEventListener('abort', () => {
      this.background.abort(new Error('It was cancelled.'));
      this.background = new AbortController();
    });
    return this.enqueue(job, signal ?? this.background.signal);
  }

  private enqueue<T>(job: Job<T>, signal: AbortSignal): Promise<T> {
    const turn = this.queue.then(() => this.perform(job, signal));
    this.queue = turn.catch(() => undefined);
    return Promise.race([turn, abortOf(signal)]);
  }

  private async perform<T>(job: Job<T>, signal: AbortSignal): Promise<T> {
    signal.throwIfAborted();
    const worker = (this.worker ??= launch(this.weights()));
    try {
      return await Promise.race([worker.engine.then(job), worker.crashed, abortOf(signal)]);
    } catch (error) {
      // A worker remembers a failed import or a runtime that did not start, so the next job gets a new one.
      if (!codeOf(error)) {
        worker.end();
        this.worker = undefined;
      }
      throw error;
    }
  }
}
