import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, parse, relative } from 'node:path';
import { causeOf } from '../files';
import type { Destination } from './destination';
import { statOf, type Input } from './inputs';
import type { Task } from './job';
import { Journal, type Entry } from './journal';
import { nameResults } from './names';
import { fold, identityOf, removePartials } from './output-files';
import type { Recipe, Settings } from './settings';

function stampOf({ path, segments }: Input, recipe: Recipe): string {
  const files = [path, segments, recipe.model].map((file) => (file === undefined ? undefined : statOf(file)));
  const facts = JSON.stringify([recipe, files.map((stats) => [stats?.size, stats?.mtimeMs])]);
  return createHash('sha256').update(facts).digest('hex').slice(0, 16);
}

function prepare(out: string): string {
  try {
    mkdirSync(out, { recursive: true });
    removePartials(out);
    return identityOf(out);
  } catch (cause) {
    const reason = statOf(out)?.isFile() ? 'It is a file.' : causeOf(cause);
    throw new Error(`Cannot use ${out} as the output folder: ${reason}`, { cause });
  }
}

/** The names in `folder`, without their extension, that a result would take from a file that the batch reads. */
function namesOfInputs(inputs: readonly Input[], folder: string, { format, model }: Recipe): string[] {
  const files = [...inputs.flatMap(({ path, segments }) => [path, segments]), model].flatMap(
    (file) => file ?? [],
  );
  return files
    .flatMap((file) => [identityOf(file), join(identityOf(dirname(file)), basename(file))])
    .map((file) => parse(file))
    .filter(({ dir, ext }) => dir === folder && [`.${format}`, '.svg'].includes(fold(ext)))
    .flatMap(({ name }) => [name, name.replace(/\.page-\d+$/, '')]);
}

/** A table that an earlier run found, and this one did not, must not pass for a result. */
function removeStaleTables(folder: string, earlier: Entry, files: readonly string[]): void {
  const stale = earlier.files.filter((file) => file.endsWith('.csv') && !files.includes(file));
  for (const file of stale)
    if (file.startsWith(`${earlier.name}.`)) rmSync(join(folder, file), { force: true });
}

/** Results as files in `out`. No result takes the place of another input's, of this run or an earlier one. */
export function toFolder(all: readonly Input[], out: string, { recipe, resume }: Settings): Destination {
  const { format } = recipe;
  const folder = prepare(out);
  const journal = new Journal(folder);
  const sourceOf = ({ path }: Input): string =>
    relative(folder, join(identityOf(dirname(path)), basename(path)));
  const inputs = new Map(all.map((input) => [sourceOf(input), input]));

  const read = namesOfInputs(all, folder, recipe);
  const blocked = new Set(read.map(fold));
  const names = new Map([...journal.names].filter(([, name]) => !blocked.has(fold(name))));
  const unnamed = [...inputs].filter(([source]) => !names.has(source));
  const fresh = nameResults(
    unnamed.map(([, { path }]) => path),
    [...read, ...names.values()],
    format === 'csv',
  );
  unnamed.forEach(([source], i) => names.set(source, fresh[i]));

  const stamps = new Map([...inputs].map(([source, input]) => [source, stampOf(input, recipe)]));
  const isDone = (source: string): boolean => {
    const entry = journal.find(source, format);
    return (
      entry !== undefined &&
      entry.name === names.get(source) &&
      entry.stamp === stamps.get(source) &&
      entry.files.every((file) => existsSync(join(folder, file)))
    );
  };
  const tasks = [...inputs]
    .filter(([source]) => !(resume && isDone(source)))
    .map(([source, input]): Task => ({
      ...input,
      target: { folder: out, name: names.get(source) as string },
    }));

  return {
    tasks,
    skipped: inputs.size - tasks.length,
    record(task, { files = [] }) {
      const source = sourceOf(task);
      const name = names.get(source) as string;
      const earlier = journal.find(source, format);
      if (format === 'csv' && earlier?.name === name) removeStaleTables(folder, earlier, files);
      journal.add({ source, name, format, stamp: stamps.get(source) as string, files });
    },
  };
}
