import { parentPort, workerData } from 'node:worker_threads';
import { scorePair, type Pair } from '../scores/score-pair';

parentPort?.on('message', (pairs: Pair[]) => {
  parentPort?.postMessage(pairs.map((pair) => scorePair(pair, workerData)));
});
