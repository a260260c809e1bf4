import { groupBy, InputError, LimitError } from '@legr/table/internal';
import { unzipSync } from 'fflate';
import { readFile, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { listFiles } from '../readers/records';

/** The files of a folder or a ZIP archive. Names are relative to it, with `/` between folders. */
export interface Files {
  names: string[];
  read(name: string): Promise<Uint8Array>;
}

/** The files that share a name but for their endings. */
export interface Item {
  name: string;
  sources: string[];
  labels: string[];
  segments?: string;
}

const MAX_UNPACKED = 2 ** 30;

async function openZip(file: string): Promise<Files> {
  const bytes = await readFile(file);
  const sizes = new Map<string, number>();
  try {
    unzipSync(bytes, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
  } catch (cause) {
    throw new InputError(`${file} is neither a folder nor a whole ZIP archive`, { cause });
  }
  return {
    names: [...sizes.keys()].sort(),
    async read(name) {
      if ((sizes.get(name) as number) > MAX_UNPACKED)
        throw new LimitError(`${name} is past the limit of 1 GB`);
      return unzipSync(bytes, { filter: (entry) => entry.name === name })[name];
    },
  };
}

export async function openFiles(path: string): Promise<Files> {
  const found = await stat(path).catch(() => undefined);
  if (!found) throw new InputError(`${path}: no such folder or file`);
  if (!found.isDirectory()) return openZip(path);
  const names = (await listFiles(path, '', true)).map((name) => name.replaceAll(sep, '/'));
  return { names, read: (name) => readFile(join(path, name)) };
}

const SOURCE = /\.(png|jpe?g|webp|tiff?|pdf)$/i;
const LABEL = /\.(json|html?)$/i;
const SEGMENTS = /\.segments\.json$/i;
const HIDDEN = /(^|\/)(\.|__MACOSX\/)/;

/** Pairs `x.png` with `x.json`, or with `x.png.json` where there is one, which tells `x.png` from `x.pdf`. */
export function pairFiles(all: readonly string[]): Item[] {
  const names = all.filter((name) => !HIDDEN.test(name));
  const segments = new Map(
    names.filter((name) => SEGMENTS.test(name)).map((name) => [name.replace(SEGMENTS, ''), name]),
  );
  const labels = groupBy(
    names.filter((name) => LABEL.test(name) && !SEGMENTS.test(name)),
    (name) => name.replace(LABEL, ''),
  );
  const sources = groupBy(
    names.filter((name) => SOURCE.test(name)),
    (name) => (labels.has(name) ? name : name.replace(SOURCE, '')),
  );
  return [...new Set([...sources.keys(), ...labels.keys()])].sort().map((name) => ({
    name,
    sources: sources.get(name) ?? [],
    labels: labels.get(name) ?? [],
    segments: segments.get(name) ?? segments.get(name.replace(SOURCE, '')),
  }));
}
