import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { WeightsError, type Runtime } from '@legr/nn';
import { onnxRuntime } from '@legr/nn/onnx';
import { InputError } from '@legr/table';
import type { ModelConfig } from '../config';
import { Finder } from '../finder/finder';
import { Recognizer } from '../recognizer';
import type { Stages } from '../stages';
import { readModel } from '../weights';

export interface LoadOptions {
  /** A weights file, as a path or bytes. The default is the shipped one. */
  weights?: string | Uint8Array;
  /** Threads for one table. The default is every core, up to four: the network is too small to use more. */
  threads?: number;
}

const load = createRequire(import.meta.url);

/** ONNX Runtime's native build, on the CPU. */
export function nodeRuntime(threads = Math.min(4, availableParallelism())): Runtime {
  // onnxruntime-node in the repository, and its copy once packed: see scripts/onnxruntime.js.
  const ort = load('#onnxruntime') as typeof import('onnxruntime-node');
  return onnxRuntime(ort, {
    intraOpNumThreads: threads,
    // Every table has its own shapes, so remembered allocation plans would only pile up.
    enableMemPattern: false,
    extra: { session: { force_spinning_stop: '1' } },
  });
}

export function readShippedWeights(name: ModelConfig['kind']): Promise<Uint8Array> {
  return readFile(load.resolve(`@legr/model/weights/${name}.safetensors`));
}

/** `stages` replace the standard ones, and must include those that the weights were trained with. */
export function loadRecognizer({
  weights,
  threads,
  stages,
}: LoadOptions & { stages?: Partial<Stages> } = {}): Promise<Recognizer> {
  return withWeights('recognizer', weights, async (bytes) => {
    const recognizer = new Recognizer(readModel(bytes, 'recognizer'), nodeRuntime(threads), stages);
    await recognizer.warmUp();
    return recognizer;
  });
}

export function loadFinder({ weights, threads }: LoadOptions = {}): Promise<Finder> {
  return withWeights(
    'finder',
    weights,
    async (bytes) => new Finder(readModel(bytes, 'finder'), nodeRuntime(threads)),
  );
}

/** Reads the weights and uses them. A fault in them becomes an `InputError` that names the file. */
async function withWeights<T>(
  kind: ModelConfig['kind'],
  weights: LoadOptions['weights'],
  use: (bytes: Uint8Array) => Promise<T>,
): Promise<T> {
  try {
    return await use(
      typeof weights === 'string' ? await readFile(weights) : (weights ?? (await readShippedWeights(kind))),
    );
  } catch (cause) {
    const { code, message, syscall } = cause as NodeJS.ErrnoException;
    if (!(cause instanceof WeightsError) && !syscall) throw cause;
    const name = weights ?? `the shipped ${kind}`;
    const fault = code === 'ENOENT' ? 'no such file' : message;
    throw new InputError(typeof name === 'string' ? `${name}: ${fault}` : fault, { cause });
  }
}
