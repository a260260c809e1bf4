import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { InputError } from '@legr/table';

const load = createRequire(import.meta.url);

export const VERSION: string = load('@legr/extract/package.json').version;

/** The recognizer's weights: those in the file `model`, or the shipped ones. */
export async function readWeights(model?: string): Promise<Buffer> {
  try {
    return await readFile(model ?? load.resolve('@legr/model/weights/recognizer.safetensors'));
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const fault = code === 'ENOENT' ? 'no such file' : message;
    throw new InputError(`${model ?? 'The shipped weights'}: ${fault}`, { cause, code: 'INVALID_WEIGHTS' });
  }
}

/** Names the release and all its weights, such as `0.2.0+3fa2b19c04de`. Equal names give equal results. */
export async function fingerprint(recognizer: Uint8Array): Promise<string> {
  const hash = createHash('sha256').update(recognizer);
  for (const name of ['@legr/model/weights/finder.safetensors', '@legr/ocr/weights/ocr.safetensors'])
    hash.update(await readFile(load.resolve(name)));
  return `${VERSION}+${hash.digest('hex').slice(0, 12)}`;
}
