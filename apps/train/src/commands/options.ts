import { readFile } from 'node:fs/promises';
import { readModel, type Model, type ModelConfig } from '@legr/model';
import { readShippedWeights } from '@legr/model/node';
import { InputError } from '@legr/table';
import { InvalidArgumentError, Option } from 'commander';
import { DEVICES } from '../device/open';

export const log = (line: string): void => console.log(line);

export const tableRow = (title: string, cells: readonly string[]): string =>
  [title.padEnd(16), ...cells.map((cell) => cell.padEnd(19))].join(' ').trimEnd();

const numberParser =
  (kind: string, fits: (value: number) => boolean) =>
  (text: string): number => {
    if (text.trim() === '' || !fits(Number(text))) throw new InvalidArgumentError(`It must be ${kind}.`);
    return Number(text);
  };

const wholeNumber = numberParser('a whole number', (value) => Number.isInteger(value) && value >= 0);
export const positiveWholeNumber = numberParser(
  'a whole number above 0',
  (value) => Number.isInteger(value) && value > 0,
);
export const positiveNumber = numberParser(
  'a number above 0',
  (value) => Number.isFinite(value) && value > 0,
);
export const share = numberParser('above 0 and at most 1', (value) => value > 0 && value <= 1);

export const deviceOption = (): Option =>
  new Option('--device <device>', 'auto takes a GPU where there is one; gpu is CUDA')
    .choices(DEVICES)
    .default('auto');

export const dataOption = (): Option =>
  new Option('--data <folder>', "what the config's paths are relative to").default('.');

export const workersOption = (): Option =>
  new Option('--workers <n>', 'threads that prepare batches').argParser(wholeNumber).default(1);

export const threadsOption = (): Option =>
  new Option('--threads <n>', 'CPU threads for the training step (default: all)').argParser(
    positiveWholeNumber,
  );

/** Reads the file that an option names, if it was given. An error names the file. */
export async function readOptionalFile<T>(
  file: string | undefined,
  parse: (bytes: Uint8Array) => T,
): Promise<T | undefined> {
  if (file === undefined) return undefined;
  try {
    return parse(await readFile(file));
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    throw new InputError(`${file}: ${code === 'ENOENT' ? 'no such file' : message}`, { cause });
  }
}

/** The weights that an option names, or else the shipped ones. */
export async function readWeights<Kind extends ModelConfig['kind']>(
  kind: Kind,
  file: string | undefined,
): Promise<Model<Extract<ModelConfig, { kind: Kind }>>> {
  const parse = (bytes: Uint8Array): Model<Extract<ModelConfig, { kind: Kind }>> => readModel(bytes, kind);
  return (await readOptionalFile(file, parse)) ?? parse(await readShippedWeights(kind));
}
