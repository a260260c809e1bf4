import { constants } from 'node:fs';
import { open, readdir, realpath, stat } from 'node:fs/promises';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { InputError } from '@legr/table';

/** A file that lies inside the folders. */
export interface FolderFile {
  /** Changes when the file does. */
  version: string;
  read(): Promise<Uint8Array>;
}

const READABLE = /\.(?:pdf|png|jpe?g|webp|tiff?)$/i;

function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Passes over links, hidden entries and folders that may not be read. */
async function* walk(folder: string): AsyncGenerator<string> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (entry.name.startsWith('.')) continue;
    if (entry.isDirectory()) yield* walk(join(folder, entry.name));
    else if (entry.isFile() && READABLE.test(entry.name)) yield join(folder, entry.name);
  }
}

/** The only way in which the tools reach the disk. */
export class Folders {
  private constructor(
    readonly paths: readonly string[],
    private readonly realPaths: readonly string[],
  ) {}

  static async open(names: readonly string[]): Promise<Folders> {
    for (const name of names) {
      const stats = await stat(name).catch(() => undefined);
      if (!stats?.isDirectory()) throw new InputError(`${name}: There is no such folder.`);
    }
    const paths = names.map((name) => resolve(name));
    return new Folders(paths, await Promise.all(paths.map((path) => realpath(path))));
  }

  async *files(): AsyncGenerator<string> {
    for (const path of this.paths) yield* walk(path);
  }

  /** A relative `name` is looked for in each folder. One outside them gets the same answer as one that is missing. */
  async find(name: string): Promise<FolderFile> {
    const found = await Promise.all(
      [...new Set(this.paths.map((path) => resolve(path, name)))].map((path) => this.fileAt(path)),
    );
    const [file, ...others] = found.filter((file) => file !== undefined);
    if (others.some(({ version }) => version !== file.version))
      throw new InputError(`${name} is in several of the folders. Give its whole path.`);
    if (!file) throw new InputError(`${name} is not a file in ${this.paths.join(' or ')}.`);
    return file;
  }

  private async fileAt(path: string): Promise<FolderFile | undefined> {
    // Even to look at a path can reach another machine, as a Windows share does.
    if (![...this.paths, ...this.realPaths].some((folder) => isInside(folder, path))) return undefined;
    const real = await realpath(path).catch(() => undefined);
    if (!real || !this.realPaths.some((folder) => isInside(folder, real))) return undefined;
    const stats = await stat(real);
    if (!stats.isFile()) return undefined;
    return {
      version: [real, stats.ino, stats.size, stats.ctimeMs].join('\n'),
      async read() {
        const handle = await open(real, constants.O_RDONLY | constants.O_NONBLOCK);
        try {
          const { dev, ino } = await handle.stat();
          if (dev !== stats.dev || ino !== stats.ino)
            throw new InputError(`${path} was replaced. Try again.`);
          return await handle.readFile();
        } finally {
          await handle.close();
        }
      },
    };
  }
}
