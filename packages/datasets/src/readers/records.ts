import { InputError } from '@legr/table';
import { createReadStream } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { ReadOptions } from '../sample';

function reportOnStandardError(record: string, cause: string): void {
  process.stderr.write(`Skipped ${record}: ${cause}\n`);
}

const causeOf = (error: unknown): string => (error as Error).message;

/** Yields what `read` gives, or reports the record as damaged and yields nothing. */
export async function* unlessDamaged<T>(
  record: string,
  { onDamaged = reportOnStandardError }: ReadOptions,
  read: () => T | Promise<T>,
): AsyncGenerator<T> {
  let result: T;
  try {
    result = await read();
  } catch (error) {
    onDamaged(record, causeOf(error));
    return;
  }
  yield result;
}

/** Parses a record. Gives `undefined` for one that is damaged or left out. */
export type LazyRecord<T> = () => Promise<T | undefined>;

const LAZY = Symbol('lazy');

/**
 * A reader's records, unparsed until they are called, so that threads can share the parsing of one source.
 * A reader whose records depend on each other still parses them as it goes.
 */
export async function* readLazily<T extends object>(
  read: (options: ReadOptions) => AsyncIterable<T> | Iterable<T>,
): AsyncGenerator<LazyRecord<T>> {
  for await (const item of read({ [LAZY]: true } as ReadOptions))
    yield typeof item === 'function' ? (item as LazyRecord<T>) : async () => item;
}

/** `unlessDamaged` for a record that may be parsed later, by `readLazily`. The reader must yield it untouched. */
export async function* independentRecord<T>(
  record: string,
  options: ReadOptions,
  read: () => T | undefined | Promise<T | undefined>,
): AsyncGenerator<T> {
  const parse: LazyRecord<T> = async () => (await unlessDamaged(record, options, read).next()).value;
  const item = LAZY in options ? (parse as T) : await parse();
  if (item) yield item;
}

/** The sorted paths under `folder`, relative to it, that end in `suffix`. Refuses a folder that has none. */
export async function listFiles(folder: string, suffix: string, recursive = false): Promise<string[]> {
  const names = await readdir(folder, { recursive }).catch((error: unknown) => {
    throw new InputError(`cannot list ${folder}: ${causeOf(error)}`);
  });
  // macOS leaves a "._" twin of each file in the archives that it packs.
  const found = names.filter((name) => name.toLowerCase().endsWith(suffix) && !/(^|[\\/])\._/.test(name));
  if (found.length === 0) throw new InputError(`${folder} holds no *${suffix} file`);
  return found.sort();
}

export async function readUtf8(file: string): Promise<string> {
  return new TextDecoder().decode(await readFile(file));
}

export async function readJson<T>(file: string): Promise<T> {
  return JSON.parse(await readUtf8(file)) as T;
}

export async function* readLines(file: string): AsyncGenerator<string> {
  const source = createReadStream(file);
  // A failure of the pipeline surfaces in the loop, which reads its last stream.
  const bytes = file.endsWith('.gz') ? pipeline(source, createGunzip(), () => undefined) : source;
  const decoder = new TextDecoder();
  let rest = '';
  try {
    for await (const chunk of bytes) {
      const lines = decoder.decode(chunk as Buffer, { stream: true }).split('\n');
      lines[0] = rest + lines[0];
      rest = lines.pop() as string;
      yield* lines;
    }
  } catch (error) {
    throw new InputError(`cannot read ${file}: ${causeOf(error)}`);
  }
  yield rest;
}

/** Streams a JSON Lines file, gzipped or not, through `convert`, which returns `undefined` to leave a record out. */
export async function* readJsonLines<R, T>(
  file: string,
  options: ReadOptions,
  convert: (record: R) => T | undefined | Promise<T | undefined>,
): AsyncGenerator<T> {
  let number = 0;
  let isEmpty = true;
  for await (const line of readLines(file)) {
    number++;
    if (line.trim() === '') continue;
    isEmpty = false;
    yield* independentRecord(`${file}:${number}`, options, () => convert(JSON.parse(line) as R));
  }
  if (isEmpty) throw new InputError(`${file} is empty`);
}
