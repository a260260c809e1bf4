import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attempt } from '../files';

/** A list of plain data on disk, to be read once. Its file has no name, so not even a kill leaves it behind. */
export class Spool<T> implements Iterable<T> {
  private file?: number;
  private readonly sizes: number[] = [];

  push(item: T): void {
    const bytes = Buffer.from(JSON.stringify(item));
    attempt(`keep the rows in ${tmpdir()}`, () => {
      if (this.file === undefined) {
        const path = join(tmpdir(), `legr-${randomUUID()}`);
        this.file = openSync(path, 'wx+', 0o600);
        rmSync(path);
      }
      writeFileSync(this.file, bytes);
    });
    this.sizes.push(bytes.length);
  }

  *[Symbol.iterator](): Generator<T> {
    if (this.file === undefined) return;
    let position = 0;
    for (const size of this.sizes) {
      const bytes = Buffer.alloc(size);
      position += readSync(this.file, bytes, { position });
      yield JSON.parse(bytes.toString()) as T;
    }
    closeSync(this.file);
  }
}
