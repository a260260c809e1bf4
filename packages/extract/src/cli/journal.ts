import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fold } from './output-files';

const VERSION = 1;

/** What one input's run left in the output folder. */
export interface Entry {
  /** The input's path, relative to the output folder. */
  source: string;
  name: string;
  format: string;
  /** Changes with the input, its segments, the weights and the options. */
  stamp: string;
  files: string[];
}

const isPlainName = (name: unknown): boolean =>
  typeof name === 'string' && name !== '' && basename(name) === name;

/** A line that a kill cut short reads as no entry, and its input is done again. */
function parseEntry(line: string): (Entry & { version: number }) | undefined {
  try {
    const entry = JSON.parse(line);
    return entry.version > VERSION || [entry.name, ...entry.files].every(isPlainName) ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** The record, in an output folder, of which input each result came from. It lets later runs resume and keep names apart. */
export class Journal {
  /** The name that each source's results have. */
  readonly names = new Map<string, string>();
  private readonly entries = new Map<string, Entry>();
  private readonly owners = new Map<string, string>();
  private readonly path: string;

  constructor(folder: string) {
    this.path = join(folder, '.legr-journal');
    const lines = existsSync(this.path) ? readFileSync(this.path, 'utf8').split('\n') : [];
    for (const entry of lines.filter(Boolean).flatMap((line) => parseEntry(line) ?? [])) {
      if (entry.version > VERSION) {
        throw new Error(
          `${this.path} has format version ${entry.version}, and this release reads up to ${VERSION}. Update LEGR.`,
        );
      }
      // Results that were deleted give their name up.
      if (entry.files.length === 0 || entry.files.some((file) => existsSync(join(folder, file))))
        this.remember(entry);
    }
  }

  find(source: string, format: string): Entry | undefined {
    return this.entries.get(`${format} ${source}`);
  }

  add(entry: Entry): void {
    const known = this.find(entry.source, entry.format);
    if (known?.stamp === entry.stamp && String(known.files) === String(entry.files)) return;
    // The line end comes first, so that an entry never runs on from a line that was cut short.
    appendFileSync(this.path, `\n${JSON.stringify({ version: VERSION, ...entry })}`);
    this.remember(entry);
  }

  private remember(entry: Entry): void {
    this.entries.set(`${entry.format} ${entry.source}`, entry);
    if (entry.files.length === 0) return;
    // A name that was given up may have gone to another source since.
    const earlier = this.owners.get(fold(entry.name));
    if (earlier !== undefined && fold(this.names.get(earlier) ?? '') === fold(entry.name))
      this.names.delete(earlier);
    this.owners.set(fold(entry.name), entry.source);
    this.names.set(entry.source, entry.name);
  }
}
