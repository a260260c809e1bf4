import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { rounds, type BatchPlan } from './batches';
import type { Batch } from './collate';
import { ROUND } from './group';

/** Rounds that each worker prepares ahead of the training step. */
const AHEAD = 2;

/** The batches from number `position` on, made by `workers` threads, or by this one if that is 0. */
export async function* loadBatches(
  plan: BatchPlan,
  position: number,
  workers: number,
): AsyncGenerator<Batch> {
  const first = Math.floor(position / ROUND);
  let skip = position % ROUND;
  for await (const round of workers === 0
    ? rounds(plan, first, 1)
    : roundsFromWorkers(plan, first, workers)) {
    yield* round.slice(skip);
    skip = 0;
  }
}

async function* roundsFromWorkers(plan: BatchPlan, first: number, stride: number): AsyncGenerator<Batch[]> {
  const pool = Array.from({ length: stride }, (_, index) => {
    const worker = new Worker(new URL('./worker.js', import.meta.url), {
      workerData: { plan, first: first + index, stride },
    });
    for (let round = 0; round < AHEAD; round++) worker.postMessage(null);
    return { worker, messages: on(worker, 'message') };
  });
  try {
    for (;;) {
      for (const { worker, messages } of pool) {
        const { value } = await messages.next();
        worker.postMessage(null);
        yield value[0] as Batch[];
      }
    }
  } finally {
    await Promise.all(pool.map(({ worker }) => worker.terminate()));
  }
}
