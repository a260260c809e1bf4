import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import { InputError, LimitError } from '@legr/table';
import { parseJson, type Document } from './parse-json';

const MAX_FILE_BYTES = 500_000_000;
const TABLE_FILE = /(?<!\.segments)\.(html?|jsonl?)$/i;
const HIDDEN = /(^|\/)\./;

/** The documents in a file, or in all the HTML and JSON files below a folder. */
export async function readDocuments(path: string): Promise<{ documents: Document[]; isFolder: boolean }> {
  try {
    const isFolder = (await stat(path)).isDirectory();
    return { documents: await (isFolder ? readFolder(path) : readOne(path, basename(path))), isFolder };
  } catch (error) {
    throw new InputError(explain(error, path));
  }
}

async function readFolder(folder: string): Promise<Document[]> {
  const files = (await readdir(folder, { recursive: true }))
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => TABLE_FILE.test(file) && !HIDDEN.test(file))
    .sort();
  const found: Document[][] = [];
  for (const file of files) {
    const [path, name] = [join(folder, file), file.replace(TABLE_FILE, '')];
    try {
      found.push((await readOne(path, name)).map((each) => (each.wholeFile ? { ...each, name } : each)));
    } catch (error) {
      found.push([{ name, tables: [], error: explain(error, path) }]);
    }
  }
  return found.flat();
}

async function readOne(path: string, name: string): Promise<Document[]> {
  if ((await stat(path)).size > MAX_FILE_BYTES) {
    throw new LimitError(`the file is too large: the limit is ${MAX_FILE_BYTES / 1e6} MB`);
  }
  const text = new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path));
  const isJson = /\.jsonl?$/i.test(path) || (!TABLE_FILE.test(path) && /^\s*\{/.test(text));
  return isJson ? parseJson(text, name) : [{ name, tables: [text], wholeFile: true }];
}

/** Words a fault of the input or the file system, and rethrows any other. */
function explain(error: unknown, path: string): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return `${path}: no such file or folder`;
  if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') return `${path}: not UTF-8 text; save it as UTF-8`;
  if (code || error instanceof InputError) return `${path}: ${message}`;
  throw error;
}
