import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { TableInput } from '../input';
import { scorePair, type Pair, type PairScores, type ScoreOptions } from '../scores/score-pair';

export interface BatchOptions extends ScoreOptions {
  /** Threads. By default one for each core, unless the batch is too small to repay starting them. */
  jobs?: number;
  onProgress?: (done: number, total: number) => void;
}

/** About as many cells as can be scored while a thread starts. */
const CELLS_PER_THREAD = 10_000;
const MAX_BATCH = 16;

/** Scores many pairs on all cores. The results keep their order. */
export async function scorePairs(pairs: readonly Pair[], options: BatchOptions = {}): Promise<PairScores[]> {
  const { jobs = defaultJobs(pairs), onProgress, ...scoring } = options;
  const workerFile = new URL('./worker.js', import.meta.url);
  // A bundler that takes in this package leaves the worker's file behind.
  const threads = existsSync(workerFile) ? Math.min(jobs, pairs.length) : 1;
  const size = Math.max(1, Math.min(MAX_BATCH, Math.floor(pairs.length / (8 * threads))));
  const results = new Array<PairScores>(pairs.length);
  let [next, done] = [0, 0];
  const drain = async (score: (batch: Pair[]) => Promise<PairScores[]>): Promise<void> => {
    while (next < pairs.length) {
      const start = next;
      next += size;
      const scored = await score(pairs.slice(start, next));
      scored.forEach((result, index) => (results[start + index] = result));
      done += scored.length;
      onProgress?.(done, pairs.length);
    }
  };
  if (!(threads > 1)) {
    await drain(async (batch) => batch.map((pair) => scorePair(pair, scoring)));
    return results;
  }
  const workers = Array.from({ length: threads }, () => new Worker(workerFile, { workerData: scoring }));
  try {
    await Promise.all(workers.map((worker) => drain((batch) => ask(worker, batch))));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return results;
}

async function ask(worker: Worker, batch: Pair[]): Promise<PairScores[]> {
  worker.postMessage(batch);
  const [results] = await once(worker, 'message');
  return results;
}

function defaultJobs(pairs: readonly Pair[]): number {
  const cellsIn = (input: TableInput): number =>
    typeof input === 'string' ? input.length / 20 : (input?.cells.length ?? 0);
  const cells = pairs.reduce((sum, { truth }) => sum + cellsIn(truth), 0);
  return Math.min(availableParallelism(), Math.ceil(cells / CELLS_PER_THREAD));
}
