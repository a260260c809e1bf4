import { join } from 'node:path';
import type { Curves } from '../curves';
import { nativeTf } from './device';

const [QUEUE, FLUSH_MS] = [1000, 30_000];

/** Curves in the run's folder. Nothing is written there before the first point. */
export function tensorBoard(folder: string): Curves {
  let writer: Curves | undefined;
  return {
    scalar(name, value, step) {
      writer ??= nativeTf().node.summaryFileWriter(join(folder, 'curves'), QUEUE, FLUSH_MS);
      writer.scalar(name, value, step);
    },
    flush: () => writer?.flush(),
  };
}
