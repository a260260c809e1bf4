import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { getSystemErrorMap } from 'node:util';
import { InputError, LimitError } from '@legr/table';

/** A path, a `file:` URL, or the file's content. */
export type FileInput = string | URL | Uint8Array | ArrayBuffer;

/** The path of a file that was given by path or URL. */
export function pathOf(input: FileInput): string | undefined {
  if (typeof input === 'string' && !/^(?:file|https?):\/\//.test(input)) return input;
  if (typeof input !== 'string' && !('href' in input)) return undefined;
  const url = String(input);
  if (url.startsWith('file:')) return fileURLToPath(url);
  throw new InputError(`${url}: LEGR reads local files only. Download it first.`);
}

/** What went wrong, without the code and the system call that Node puts into a file error's message. */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno)?.[1];
  return reason ? `${reason[0].toUpperCase()}${reason.slice(1)}.` : (message ?? String(error));
}

export async function readBytes(input: FileInput): Promise<Uint8Array> {
  const path = pathOf(input);
  if (path === undefined) return ArrayBuffer.isView(input) ? input : new Uint8Array(input as ArrayBuffer);
  return readFile(path).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === 'ERR_FS_FILE_TOO_LARGE')
      throw new LimitError('The file is over the limit of 2 GB.', { cause });
    throw new InputError(cause.code === 'EISDIR' ? 'This is a folder, not a file.' : causeOf(cause), {
      cause,
    });
  });
}

/** The same fault, said of a file. Errors that are no fault of the input pass unchanged. */
export function aboutFile(name: string | undefined, error: unknown): unknown {
  if (name === undefined || !(error instanceof InputError)) return error;
  return new (error instanceof LimitError ? LimitError : InputError)(`${name}: ${error.message}`, {
    cause: error,
  });
}
