import { closeSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from '../files';
import type { Content } from '../jobs';
import { demand } from '../options';
import { statOf, type Input } from './inputs';
import { identityOf, partialBeside, removePartials } from './output-files';
import type { Settings } from './settings';
import { print, type Output } from './streams';

/** Takes one document, piece by piece. */
export interface Sink {
  write(content: Content): Promise<void> | void;
  /** The document is whole. It may give the path that it has got. */
  commit?(): Promise<string> | string;
  /** Called at the end, also after a failure. */
  close?(): void;
}

export function stdoutSink(stdout: Output, { recipe }: Settings): Sink {
  demand(
    recipe.format !== 'xlsx' || !stdout.isTTY,
    'XLSX is not for a terminal. Give --out-file tables.xlsx',
  );
  return { write: (content) => print(stdout, content) };
}

/** The file is replaced only by a whole document. A device or a pipe is written to as it is. */
export function fileSink(path: string, inputs: readonly Input[], { model }: Settings): Sink {
  const target = identityOf(path);
  const read = [model, ...inputs.flatMap((input) => [input.path, input.segments])];
  const existing = statOf(target);
  demand(!existing?.isDirectory(), `${path} is a folder. For a file for each input there, give --out.`);
  demand(
    !existing || !read.some((file) => typeof file === 'string' && identityOf(file) === target),
    `--out-file would overwrite ${path}, which this run reads.`,
  );
  const what = `write ${path}`;
  const partial = existing && !existing.isFile() ? undefined : partialBeside(target);
  if (partial) attempt(what, () => removePartials(dirname(target)));
  const file = attempt(what, () => openSync(partial ?? target, 'w', existing && Number(existing.mode)));
  return {
    write: (content) => attempt(what, () => writeFileSync(file, content)),
    commit() {
      if (partial) attempt(what, () => renameSync(partial, target));
      return path;
    },
    close() {
      closeSync(file);
      if (partial) rmSync(partial, { force: true });
    },
  };
}
