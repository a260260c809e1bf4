import { existsSync, readdirSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, isAbsolute, join, parse, relative } from 'node:path';
import { causeOf } from '../files';
import { UsageError } from './usage';

export interface Input {
  path: string;
  /** The file with its text boxes. */
  segments?: string;
  /** Why it cannot be read. It fails in its turn, and the rest of the batch goes on. */
  fault?: string;
}

const READABLE = /\.(?:pdf|png|jpe?g|webp|tiff?)$/i;
const SEGMENT_ENDINGS = ['.segments.json', '.tsv', '.hocr', '.alto.xml', '.xml', '.json'];

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Puts page-2 before page-10, in the same way under every locale. */
const sortKey = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(20, '0')) + name;

/** Hidden entries are passed over, and so are links to folders, which may form a loop. */
function walk(folder: string): Input[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith('.'));
    return entries
      .map((entry) => ({ entry, key: sortKey(entry.name) }))
      .sort((a, b) => (a.key < b.key ? -1 : 1))
      .flatMap(({ entry }) => {
        const path = join(folder, entry.name);
        return entry.isDirectory() ? walk(path) : READABLE.test(entry.name) ? [{ path }] : [];
      });
  } catch (error) {
    return [{ path: folder, fault: causeOf(error) }];
  }
}

/** Looks where `folder` mirrors the input's own subfolder, then in `folder` itself. */
function paired(input: Input, root: string, folder: string): Input {
  if (input.fault || !existsSync(input.path)) return input;
  const { name, base, dir } = parse(input.path);
  const places = [relative(folder, dir), relative(root, dir), ''].filter(
    (sub) => !sub.startsWith('..') && !isAbsolute(sub),
  );
  const names = SEGMENT_ENDINGS.flatMap((ending) => [base + ending, name + ending]);
  const segments = names.flatMap((file) => places.map((sub) => join(folder, sub, file))).find(existsSync);
  return segments
    ? { ...input, segments }
    : { ...input, fault: `There is no ${name}.segments.json in ${folder}.` };
}

/** The files that `paths` name or hold, in order, each with its segments file. */
export function listInputs(paths: readonly string[], segments?: string): Input[] {
  const given = segments === undefined ? undefined : statOf(segments);
  if (segments !== undefined && !given) throw new Error(`${segments}: No such file or directory.`);
  const inputs = paths.flatMap((path) => {
    const isFolder = statOf(path)?.isDirectory();
    const files = isFolder ? walk(path) : [{ path }];
    if (files.length === 0)
      return [{ path, fault: 'The folder holds no PDF, PNG, JPEG, WebP or TIFF file.' }];
    if (segments === undefined) return files;
    const root = isFolder ? path : dirname(path);
    return files.map((file) => (given?.isDirectory() ? paired(file, root, segments) : { ...file, segments }));
  });
  if (segments !== undefined && !given?.isDirectory() && inputs.length > 1) {
    throw new UsageError(
      `${basename(segments)} holds the boxes of one input. For several, give --segments a folder.`,
    );
  }
  return inputs;
}
