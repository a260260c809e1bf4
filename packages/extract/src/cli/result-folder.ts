import { lstatSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { attempt, causeOf } from '../files';
import type { OutputFile } from '../jobs';
import { statOf } from './inputs';
import { Journal, type Entry } from './journal';
import { hashOf, identityOf, removePartials, writeAtomically } from './output-files';

/** A lock of this age was left by a killed run. */
const STALE_LOCK_MS = 10_000;
const LOCK_RETRY_MS = 5;

export interface Stored {
  files: string[];
  /** A file that stood in the way of a better name, and was kept. */
  kept?: string;
}

/** The folder of `--out`. It replaces or removes only a file that it wrote for the same input and nobody has changed. */
export class ResultFolder {
  /** Its path without links. */
  readonly path: string;
  readonly journal: Journal;

  constructor(private readonly out: string) {
    attempt(`use ${out} as the output folder`, () => {
      if (statOf(out)?.isFile()) throw new Error('It is a file.');
      mkdirSync(out, { recursive: true });
      removePartials(out);
    });
    this.path = identityOf(out);
    this.journal = new Journal(this.path);
  }

  /** Writes an input's files under the first of `names` that costs nobody a file. */
  store(
    about: Pick<Entry, 'source' | 'format' | 'stamp'>,
    names: Iterable<string>,
    results: readonly OutputFile[],
  ): Promise<Stored> {
    const { source, format } = about;
    const hashes = results.map(([, content]) => hashOf(content));
    return this.exclusively(() => {
      this.journal.catchUp();
      let kept: string | undefined;
      for (const name of names) {
        if ((this.journal.ownerOf(name) ?? source) !== source) continue;
        const files = results.map(([ending]) => name + ending);
        const obstacle = files.find((file, i) => !this.mayReplace(file, source, hashes[i]));
        kept ??= obstacle;
        if (obstacle) continue;
        files.forEach((file, i) => writeAtomically(join(this.out, file), results[i][1]));
        const earlier = this.journal.find(source, format);
        if (earlier?.name === name) this.removeStaleTables(earlier, files);
        this.journal.add({ ...about, name, files, hashes });
        return { files, kept };
      }
      throw new Error('No name is free for its results.');
    });
  }

  /** A file that already has the new content loses nothing. A run that was killed before its journal entry leaves one. */
  private mayReplace(file: string, source: string, newHash?: string): boolean {
    const path = join(this.path, file);
    const stats = lstatSync(path, { throwIfNoEntry: false, bigint: true });
    if (!stats) return true;
    const origin = this.journal.originOf(file);
    if (!stats.isFile() || (origin && origin.source !== source)) return false;
    return [origin?.hash, newHash].includes(hashOf(readFileSync(path)));
  }

  /** A table that an earlier run found, and this one did not, must not pass for a result. */
  private removeStaleTables(earlier: Entry, files: readonly string[]): void {
    const current = new Set(files);
    for (const file of earlier.files) {
      if (file.endsWith('.csv') && !current.has(file) && this.mayReplace(file, earlier.source))
        rmSync(join(this.path, file), { force: true });
    }
  }

  /** Runs into one folder take turns. `action` is synchronous, so the lock is held for milliseconds. */
  private async exclusively<T>(action: () => T): Promise<T> {
    let release = this.tryLock();
    for (; !release; release = this.tryLock()) await setTimeout(LOCK_RETRY_MS);
    try {
      return action();
    } finally {
      release();
    }
  }

  private tryLock(): (() => void) | undefined {
    try {
      const lockfilePath = join(this.path, '.legr-lock');
      return lockfile.lockSync(this.path, { lockfilePath, realpath: false, stale: STALE_LOCK_MS });
    } catch (cause) {
      if ((cause as NodeJS.ErrnoException).code === 'ELOCKED') return undefined;
      throw new Error(`Cannot write to ${this.out}: ${causeOf(cause)}`, { cause });
    }
  }
}
