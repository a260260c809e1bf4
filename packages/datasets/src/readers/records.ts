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
    return onDamaged(record, causeOf(error));
  }
  yield result;
}

/** The sorted paths under `folder`, relative to it, that end in `suffix`. Refuses a folder that has none. */
export async function listFiles(folder: string, suffix: string, recursive = false): Promise<string[]> {
  const names = await readdir(folder, { recursive }).catch((error: unknown) => {
    throw new InputError(`cannot list ${folder}: ${causeOf(error)}`);
  });
  // macOS leaves a "._" twin of each file in the archives that it packs.
  const found = names.filter((name) => name.endsWith(suffix) && !/(^|[\\/])\._/.test(name));
  if (found.length === 0) throw new InputError(`${folder} holds no *${suffix} file`);
  return found.sort();
}

export async function readUtf8(file: string): Promise<string> {
  return new TextDecoder().decode(await readFile(file));
}

export async function readJson<T>(file: string): Promise<T> {
  return JSON.parse(await readUtf8(file)) as T;
}

async function* readLines(file: string): AsyncGenerator<string> {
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
    const read = (): ReturnType<typeof convert> => convert(JSON.parse(line) as R);
    for await (const item of unlessDamaged(`${file}:${number}`, options, read)) if (item) yield item;
  }
  if (isEmpty) throw new InputError(`${file} is empty`);
}
