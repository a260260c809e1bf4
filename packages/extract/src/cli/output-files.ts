import { createHash } from 'node:crypto';
import { readdirSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { causeOf } from '../files';

/** Names that are equal after this are one file on macOS and Windows. */
export const fold = (name: string): string => name.normalize('NFC').toLowerCase();

export const hashOf = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 16);

/** The path without links, as far as the file exists. */
export function identityOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

/** Where a file is written before it gets its name. */
export const partialBeside = (path: string): string => join(dirname(path), `.legr-${process.pid}.partial`);

/** A reader sees the old file or the whole new one, even if the process is killed. */
export function writeAtomically(path: string, data: string | Uint8Array): void {
  const partial = partialBeside(path);
  try {
    writeFileSync(partial, data);
    renameSync(partial, path);
  } catch (cause) {
    rmSync(partial, { force: true });
    throw new Error(`Cannot write ${path}: ${causeOf(cause)}`, { cause });
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** Removes what killed runs were in the middle of writing. */
export function removePartials(folder: string): void {
  for (const name of readdirSync(folder)) {
    const pid = /^\.legr-(\d+)\.partial$/.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) rmSync(join(folder, name), { force: true });
  }
}
