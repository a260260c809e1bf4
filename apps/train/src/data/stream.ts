import { InputError, type Random } from '@legr/table/internal';

/**
 * Repeats what `read` yields for ever, shuffled within a buffer of `size`, so memory stays flat for any data set.
 * One that fits the buffer is read only once. The caller may pass the `buffer` in, to look at it.
 */
export async function* shuffledForever<T>(
  name: string,
  read: () => AsyncIterable<T>,
  size: number,
  random: Random,
  buffer: T[] = [],
): AsyncGenerator<T, never> {
  for (let overflows = true; overflows;) {
    overflows = false;
    for await (const item of read()) {
      if (buffer.length < size) {
        buffer.push(item);
        continue;
      }
      overflows = true;
      const slot = random.integer(0, size - 1);
      yield buffer[slot];
      buffer[slot] = item;
    }
  }
  if (buffer.length === 0) throw new InputError(`${name} has nothing to train on`);
  for (;;) yield* random.shuffled(buffer);
}
