import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, relative } from 'node:path';
import { onDisk } from '../file-names';
import type { Destination } from './batch';
import { STDIN, statOf, type Input } from './inputs';
import type { Entry } from './journal';
import { longerNames, nameResults } from './names';
import { fold, hashOf, identityOf } from './output-files';
import { ResultFolder, type Stored } from './result-folder';
import type { Settings } from './settings';
import type { Sink } from './sinks';

/** An input as the journal knows it, and the name that its results get unless a file is in the way. */
interface Plan extends Pick<Entry, 'source' | 'name' | 'stamp'> {
  input: Input;
}

/** Stamps in stored journals were made of the options in this order. Any other option follows, by name. */
const STAMP_ORDER = 'format cropped pages region lang langPath model join numbers fillMerged overlay'.split(
  ' ',
);

function stampOf({ path, content, segments }: Input, { recipe, model }: Settings): string {
  const options: Record<string, unknown> = { ...recipe };
  const ordered = [...STAMP_ORDER, ...Object.keys(options).sort()].map((name) => [name, options[name]]);
  const files = [content ?? path, segments, model].map((file) => {
    if (typeof file === 'object') return hashOf(file);
    const stats = file !== undefined && statOf(file)?.isFile() ? statSync(onDisk(file)) : undefined;
    return [stats?.size, stats?.mtimeMs];
  });
  return hashOf(JSON.stringify([Object.fromEntries(ordered), files]));
}

/** The names in `folder`, without their extension, that a result would take from a file that the batch reads. */
function namesOfInputs(inputs: readonly Input[], folder: string, { recipe, model }: Settings): string[] {
  return [...inputs.flatMap(({ path, segments }) => [path, segments]), model]
    .filter((file) => typeof file === 'string')
    .flatMap((file) => [identityOf(file), join(identityOf(dirname(file)), basename(file))])
    .map((file) => parse(file))
    .filter(({ dir, ext }) => dir === folder && [`.${recipe.format}`, '.svg'].includes(fold(ext)))
    .flatMap(({ name }) => [name, name.replace(/\.page-\d+$/, '')]);
}

/** The path that an input's results are named after. */
const namesake = ({ name }: Input): string => (name === STDIN ? 'stdin' : name);

function remarkOn({ files, kept }: Stored, name: string): string | undefined {
  const file = files.at(-1);
  if (kept) return `written as ${file}, since ${kept} may hold someone's work`;
  const isPlain = file?.startsWith(name) && /^(?:\.table-\d+)?\.[a-z]+$/.test(file.slice(name.length));
  return file && !isPlain ? `written as ${file}` : undefined;
}

/** Results as files in `out`. No result takes the place of another input's, of this run or any other. */
export function toFolder(all: readonly Input[], out: string, settings: Settings): Destination {
  const { format } = settings.recipe;
  const folder = new ResultFolder(out);
  const { journal } = folder;
  /** A pipe's path says nothing of what came through it. */
  const sourceOf = ({ name, content }: Input): string =>
    content
      ? `pipe:${hashOf(content)}`
      : relative(folder.path, join(identityOf(dirname(name)), basename(name)));
  const inputs = new Map(all.map((input) => [sourceOf(input), input]));

  const read = new Set(namesOfInputs(all, folder.path, settings).map(fold));
  // All inputs are named together, so that a resumed run gives the names that an unbroken one would.
  const ofOthers = [...journal.names()].filter((name) => !inputs.has(journal.ownerOf(name) as string));
  const fresh = nameResults([...inputs.values()].map(namesake), [...read, ...ofOthers], format === 'csv');
  const plans = [...inputs].map(([source, input], i): Plan => {
    const known = journal.nameOf(source, format);
    const name = known !== undefined && !read.has(fold(known)) ? known : fresh[i];
    return { input, source, name, stamp: stampOf(input, settings) };
  });
  const reserved = new Set([...read, ...plans.map(({ name }) => fold(name))]);

  const isDone = ({ source, name, stamp }: Plan): boolean => {
    const entry = journal.find(source, format);
    return (
      entry?.stamp === stamp &&
      entry.files.every((file) => entry.name === name && existsSync(join(folder.path, file)))
    );
  };
  const toDo = new Map(
    plans.filter((plan) => !(settings.resume && isDone(plan))).map((plan) => [plan.input, plan]),
  );

  return {
    inputs: [...toDo.keys()],
    skipped: plans.length - toDo.size,
    output: 'files',
    async store(input, { files = [], unreadPages }) {
      const { source, name, stamp } = toDo.get(input) as Plan;
      const names = longerNames(name, namesake(input), reserved);
      return remarkOn(
        // An input that was read in part is not done.
        await folder.store({ source, format, stamp: unreadPages ? '' : stamp }, names, files),
        parse(namesake(input)).name,
      );
    },
    finish: async () => out,
  };
}

/** The stacked table as the file `stack` in `out`. It takes the place only of the same stack from an earlier run. */
export function stackSink(inputs: readonly Input[], out: string, { recipe }: Settings): Sink {
  const folder = new ResultFolder(out);
  const pieces: Buffer[] = [];
  const source = `stack:${hashOf(JSON.stringify([inputs.map(({ name }) => identityOf(name)), recipe.match]))}`;
  return {
    write: (content) => void pieces.push(Buffer.from(content)),
    async commit() {
      const { format } = recipe;
      const names = longerNames('stack', join(out, 'stack'), new Set());
      const { files } = await folder.store({ source, format, stamp: '' }, names, [
        [`.${format}`, Buffer.concat(pieces)],
      ]);
      return join(out, files[0]);
    },
  };
}
