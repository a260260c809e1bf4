import { parentPort, workerData } from 'node:worker_threads';
import { rounds, type BatchPlan } from './batches';

const { plan, first, stride } = workerData as { plan: BatchPlan; first: number; stride: number };
const source = rounds(plan, first, stride);

// Each message asks for one round.
parentPort?.on('message', async () => {
  const { value: batches } = await source.next();
  const arrays = batches.flatMap(({ inputs, targets }) => [
    ...Object.values(inputs).map(({ data }) => data),
    ...Object.values(targets),
  ]);
  parentPort?.postMessage(
    batches,
    arrays.map(({ buffer }) => buffer as ArrayBuffer),
  );
});
