import { InputError, type Table } from '@legr/table';
import { del, delMany, entries, get, getMany, set, setMany } from 'idb-keyval';
import type { History } from '../edit/history';
import type { Reading } from '../reading';

/** The version of what this release keeps in the browser. */
const VERSION = 1;

/** An open file. */
export interface Doc extends Reading {
  id: string;
  file: File;
}

export interface Stored {
  doc: Doc;
  history: History<Table[]>;
}

/** What the start page lists. */
export interface Summary {
  id: string;
  name: string;
  tables: number;
  changed: number;
}

/** Written at each edit. The document, which is large, has an entry of its own that is written once. */
interface Corrections extends Summary {
  version: number;
  history: History<Table[]>;
}

const keysOf = (id: string): [string, string] => [`legr:document:${id}`, `legr:corrections:${id}`];
const WEIGHTS = 'legr:weights';
const written = new WeakSet<Doc>();

export async function saveDocument({ doc, history }: Stored): Promise<void> {
  const { id, file } = doc;
  const [docKey, key] = keysOf(id);
  const tables = history.present.length;
  const corrections: Corrections = {
    version: VERSION,
    id,
    name: file.name,
    tables,
    changed: Date.now(),
    history,
  };
  await setMany([[key, corrections], ...(written.has(doc) ? [] : [[docKey, doc] as [string, Doc]])]);
  written.add(doc);
}

export async function loadDocument(id: string): Promise<Stored | undefined> {
  // A browser that forbids storage has nothing stored, and can still read files.
  const [doc, corrections] = (await getMany(keysOf(id)).catch(() => [])) as [Doc?, Corrections?];
  if (!doc || !corrections) return undefined;
  if (corrections.version > VERSION) {
    throw new InputError('These corrections were made in a newer release of LEGR. Open them there.');
  }
  return { doc, history: corrections.history };
}

export const deleteDocument = (id: string): Promise<void> => delMany(keysOf(id));

/** The latest first. */
export async function listDocuments(): Promise<Summary[]> {
  return (await entries<string, Corrections>())
    .filter(([key]) => String(key).startsWith(keysOf('')[1]))
    .map(([, { id, name, tables, changed }]) => ({ id, name, tables, changed }))
    .sort((a, b) => b.changed - a.changed);
}

export const loadWeights = (): Promise<File | undefined> => get(WEIGHTS);
export const saveWeights = (file?: File): Promise<void> => (file ? set(WEIGHTS, file) : del(WEIGHTS));
