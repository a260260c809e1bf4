import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { getSystemErrorMap, inspect, types } from 'node:util';
import { InputError, LimitError, type ErrorCode } from '@legr/table';
import { untilAborted } from './deadline';
import { onDisk } from './file-names';

/** A path, a `file:` URL, or the file's content: bytes, a `Blob`, or a Node or web stream of bytes. */
export type FileInput =
  string | URL | Uint8Array | ArrayBuffer | Blob | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array>;

export const FILE_KINDS = 'a path, a file: URL, bytes, a Blob or a stream';

/** What `readFile` can read, and so the limit for every kind of input. */
const MAX_BYTES = 2 ** 31 - 1;

const tooLarge = (cause?: unknown): LimitError =>
  new LimitError('The file is over the limit of 2 GB.', { cause });
const isUrl = (value: unknown): value is URL => typeof Object(value).href === 'string';
const isBlob = (value: unknown): value is Blob => typeof Object(value).stream === 'function';

export function isFileInput(value: unknown): value is FileInput {
  const isBytes = ArrayBuffer.isView(value) || types.isAnyArrayBuffer(value);
  return (
    typeof value === 'string' ||
    isUrl(value) ||
    isBytes ||
    isBlob(value) ||
    Symbol.asyncIterator in Object(value)
  );
}

export function checkInput(input: unknown): void {
  if (isFileInput(input)) return;
  throw new InputError(`The input must be ${FILE_KINDS}, not ${inspect(input, { depth: -1 })}.`);
}

/** The path of a file that was given by path or URL. */
export function pathOf(input: FileInput): string | undefined {
  if (typeof input === 'string' && !/^(?:file|https?):\/\//.test(input)) return input;
  if (typeof input !== 'string' && !isUrl(input)) return undefined;
  const url = String(input);
  if (url.startsWith('file:')) return fileURLToPath(url);
  throw new InputError(`${url}: LEGR reads local files only. Download it first.`, {
    code: 'UNREADABLE_FILE',
  });
}

/** What went wrong, without the code and the system call that Node puts into a file error's message. */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno)?.[1];
  return reason ? `${reason[0].toUpperCase()}${reason.slice(1)}.` : (message ?? String(error));
}

/** Runs a step on the file system, and says of its failure: "Cannot `what`", and why. */
export function attempt<T>(what: string, step: () => T): T {
  try {
    return step();
  } catch (cause) {
    throw new Error(`Cannot ${what}: ${causeOf(cause)}`, { cause });
  }
}

async function readStream(stream: AsyncIterable<unknown>, signal?: AbortSignal): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    signal?.throwIfAborted();
    if (!types.isUint8Array(chunk))
      throw new InputError('The stream gives text or objects, not bytes. Open it without an encoding.');
    if ((size += chunk.length) > MAX_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readBytes(input: FileInput, signal?: AbortSignal): Promise<Uint8Array> {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (types.isAnyArrayBuffer(input)) return new Uint8Array(input);
  if (isBlob(input) && input.size > MAX_BYTES) throw tooLarge();
  const path = pathOf(input);
  try {
    if (path !== undefined) return await readFile(onDisk(path), { signal });
    const reading = readStream((isBlob(input) ? input.stream() : input) as AsyncIterable<unknown>, signal);
    return await untilAborted(reading, signal);
  } catch (cause) {
    signal?.throwIfAborted();
    if (cause instanceof InputError) throw cause;
    const { code } = cause as NodeJS.ErrnoException;
    if (code === 'ERR_FS_FILE_TOO_LARGE') throw tooLarge(cause);
    const message = code === 'EISDIR' ? 'This is a folder, not a file.' : causeOf(cause);
    throw new InputError(message, { cause, code: 'UNREADABLE_FILE' });
  }
}

/** As `readBytes`, with the file's name before the message of a fault. */
export function readNamed(input: FileInput, name = pathOf(input), signal?: AbortSignal): Promise<Uint8Array> {
  return readBytes(input, signal).catch((error: unknown) => Promise.reject(aboutFile(name, error)));
}

/**
 * The same error with the file's name before its message, and with `code` if it had only the general one. Errors that
 * are no fault of the input pass unchanged.
 */
export function aboutFile(name: string | undefined, error: unknown, code?: ErrorCode): unknown {
  if (name === undefined || !(error instanceof InputError)) return error;
  const Kind = error instanceof LimitError ? LimitError : InputError;
  return new Kind(`${name}: ${error.message}`, {
    cause: error,
    code: error.code === 'INVALID_INPUT' ? code : error.code,
  });
}
