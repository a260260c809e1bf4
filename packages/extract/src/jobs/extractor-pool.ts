import { resolve } from 'node:path';
import { InputError, LimitError, type Result } from '@legr/table';
import { pathOf, readNamed, type FileInput } from '../files';
import { checkEachOption, checkOptions, refuse, type ExtractOptions, type OcrMode } from '../options';
import { createPool } from './pool';
import type { JobError } from './types';

/** Functions and objects with methods cannot go to another process. */
const IN_PROCESS_ONLY = ['onTable', 'recognizer', 'finder', 'ocr'] as const;

/** The options of `extract()` that a pool takes. The call waits for `onProgress`, but its worker does not. */
export interface PoolExtractOptions extends Omit<
  ExtractOptions,
  (typeof IN_PROCESS_ONLY)[number] | 'threads'
> {
  ocr?: OcrMode | false;
}

export interface ExtractorPoolOptions extends PoolExtractOptions {
  /** The most worker processes. The default is one for every core, and at most one for each gigabyte of memory. */
  workers?: number;
  /** Threads for each worker's networks. The default is 1. */
  threads?: number;
}

export interface ExtractorPool {
  extract(input: FileInput, options?: PoolExtractOptions): Promise<Result>;
  /** Lets the calls that were made finish, and ends the workers. An idle pool does not keep the program alive. */
  close(): Promise<void>;
}

function checkPortable(options: ExtractOptions): void {
  const name = IN_PROCESS_ONLY.find((option) => options[option] && typeof options[option] !== 'string');
  if (name) refuse(`The option "${name}" cannot go to a worker process. Use createExtractor().`);
  if (options.threads) refuse('The option "threads" belongs to createExtractorPool(), not to one call.');
}

/** A worker keeps the working directory that it started in, so it gets absolute paths. */
async function portable(file: FileInput, signal?: AbortSignal, name?: string): Promise<string | Uint8Array> {
  const path = pathOf(file);
  return path === undefined ? readNamed(file, name, signal) : resolve(path);
}

function errorFrom({ code, message }: JobError): Error {
  if (code === 'INTERNAL') return new Error(message);
  return code === 'LIMIT_EXCEEDED' ? new LimitError(message) : new InputError(message, { code });
}

/**
 * An extractor that works in other processes, for a service. The caller's event loop stays free, an abort or a time
 * limit acts at once, and a file that crashes native code fails alone. `defaults` apply to each file.
 */
export function createExtractorPool({
  workers,
  threads,
  ...defaults
}: ExtractorPoolOptions = {}): ExtractorPool {
  checkEachOption({ ...defaults, threads });
  checkPortable(defaults);
  if (workers !== undefined && !(Number.isInteger(workers) && workers >= 1))
    refuse(`The option "workers" takes a whole number from 1, not ${workers}.`);
  const pool = createPool({ size: workers, threads, graceful: true });
  const calls = new Set<Promise<Result>>();
  let closed = false;
  /** A stream of weights can be read only once. */
  let defaultModel: Promise<string | Uint8Array> | undefined;

  async function extract(file: FileInput, options: PoolExtractOptions = {}): Promise<Result> {
    if (closed) throw new Error('The pool is closed.');
    checkEachOption(options);
    const all = { ...defaults, ...options };
    checkOptions(all);
    checkPortable(all);
    const { source = pathOf(file), segments, model, password, timeout, signal, onProgress, ...rest } = all;
    const boxes = Array.isArray(segments) ? Buffer.from(JSON.stringify(segments)) : (segments as FileInput);
    const weights =
      model && (model === defaults.model ? (defaultModel ??= portable(model)) : portable(model));
    const [input, givenSegments, givenModel] = await Promise.all([
      portable(file, signal, source),
      boxes && portable(boxes, signal),
      weights,
    ]);
    const recipe = {
      ...rest,
      ocr: all.ocr === false ? ('never' as const) : (all.ocr as OcrMode),
      format: 'json' as const,
      model: givenModel,
    };
    const { error, result } = await pool.run(
      { source: source ?? '', input, segments: givenSegments, recipe, password, timeout, output: 'result' },
      { signal, onProgress },
    );
    if (error) throw errorFrom(error);
    return result as Result;
  }

  return {
    extract(file, options) {
      const call = extract(file, options).finally(() => calls.delete(call));
      calls.add(call);
      return call;
    },
    async close() {
      closed = true;
      await Promise.allSettled(calls);
      await pool.close();
    },
  };
}
