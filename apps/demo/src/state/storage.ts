import { InputError, type Table } from '@legr/table';
import { createStore, del, delMany, get, getMany, keys, promisifyRequest, set } from 'idb-keyval';
import type { History } from '../edit/history';
import type { Reading } from '../reading';

/** The version of what this release keeps in the browser. */
const VERSION = 3;

/** An open file. */
export interface Doc extends Reading {
  id: string;
  file: File;
  /** It needed a password. */
  locked?: boolean;
}

/** A state of a document's tables. */
export interface Step {
  tables: Table[];
  /** The id of the weights that gave them. Absent once a person has changed them. */
  model?: string;
}

/** The true HTML of a table. It is tied to the table's words, since edits change its identity and its index. */
export interface Truth {
  words: number[];
  html: string;
}

export interface Stored {
  doc: Doc;
  history: History<Step>;
  truths: Truth[];
  /** Whether a person has ever changed the tables, even if that has been undone. */
  corrected: boolean;
  /** When the stored state that this one comes from was written. It is 0 for a file that has just been read. */
  changed: number;
}

/** What the start page lists. */
export interface Summary extends Pick<Stored, 'corrected' | 'changed'> {
  id: string;
  name: string;
  tables: number;
}

/** Read and written at each edit. The document and its history, which are large, have keys of their own. */
interface Entry extends Omit<Summary, 'corrected'> {
  version: number;
  /** Only in versions 1 and 2. */
  history?: History<Step>;
  /** Absent in version 1. */
  truths?: Truth[];
  /** Absent in the entries of the first release, which kept only corrected files. */
  corrected?: boolean;
  /** The tab that wrote it. */
  writer?: string;
}

const store = createStore('keyval-store', 'keyval');
const DOCUMENT = 'legr:document:';
const keysOf = (id: string): string[] => [DOCUMENT + id, `legr:corrections:${id}`, `legr:history:${id}`];
const WEIGHTS = 'legr:weights';
const written = new WeakSet<Doc>();

/** Tells this tab from the others. */
export const TAB = Math.random().toString(36).slice(2);

/** Resolves to false, and writes nothing, where that would erase corrections which `stored` does not come from. */
export function saveDocument({ doc, history, truths, corrected, changed }: Stored): Promise<boolean> {
  const [docKey, key, historyKey] = keysOf(doc.id);
  return store('readwrite', async (entries) => {
    const present = await promisifyRequest(entries.count(docKey));
    const old = present ? await promisifyRequest<Entry>(entries.get(key)) : undefined;
    const unseen = old && old.writer !== TAB && old.changed !== changed;
    if (old && (old.corrected ?? true) && (unseen || !corrected)) return false;
    const entry: Entry = {
      version: VERSION,
      id: doc.id,
      name: doc.file.name,
      tables: history.present.tables.length,
      changed: Math.max(Date.now(), (old?.changed ?? 0) + 1),
      truths,
      corrected,
      writer: TAB,
    };
    if (!old || unseen || !written.has(doc)) entries.put(doc, docKey);
    entries.put(entry, key);
    entries.put(history, historyKey);
    await promisifyRequest(entries.transaction);
    written.add(doc);
    return true;
  });
}

/** Version 1 kept bare tables, with no word of who had made them. */
function stepsOfVersion1(doc: Doc, { history, corrected = true }: Entry): History<Step> {
  const { past, present, future } = history as unknown as History<Table[]>;
  const first = JSON.stringify(doc.result.tables);
  const step = (tables: Table[]): Step =>
    corrected && JSON.stringify(tables) !== first ? { tables } : { tables, model: 'unknown' };
  return { past: past.map(step), present: step(present), future: future.map(step) };
}

export async function loadDocument(id: string): Promise<Stored | undefined> {
  // A browser that forbids storage has nothing stored, and can still read files.
  const found = await getMany(keysOf(id), store).catch(() => []);
  const [doc, entry, steps] = found as [Doc | undefined, Entry | undefined, History<Step>];
  if (!doc || !entry) return undefined;
  if (entry.version > VERSION) {
    throw new InputError('These corrections were made in a newer release of LEGR. Open them there.');
  }
  written.add(doc);
  const { version, truths = [], corrected = true, changed } = entry;
  const history = version === 1 ? stepsOfVersion1(doc, entry) : (entry.history ?? steps);
  return { doc, history, truths, corrected, changed };
}

/** The tables as a person last left them, unless every correction has been undone. */
export function lastCorrected({ past, present }: History<Step>): Table[] | undefined {
  return [...past, present].findLast(({ model }) => model === undefined)?.tables;
}

export const deleteDocument = (id: string): Promise<void> => delMany(keysOf(id), store);

/** The latest first. */
export async function listDocuments(): Promise<Summary[]> {
  const ids = (await keys<string>(store)).flatMap((key) =>
    key.startsWith(DOCUMENT) ? key.slice(DOCUMENT.length) : [],
  );
  const entries = await getMany<Entry | undefined>(
    ids.map((id) => keysOf(id)[1]),
    store,
  );
  return entries
    .filter((entry) => entry !== undefined)
    .map(({ id, name, tables, changed, corrected = true }) => ({ id, name, tables, changed, corrected }))
    .sort((a, b) => b.changed - a.changed);
}

export const loadWeights = (): Promise<File | undefined> => get(WEIGHTS, store);
export const saveWeights = (file?: File): Promise<void> =>
  file ? set(WEIGHTS, file, store) : del(WEIGHTS, store);
