import type { Table } from '@legr/table';
import { batch } from '@preact/signals-core';
import { fail } from './jobs';
import { select, showPage, showTable } from './navigation';
import { deleteDocument, listDocuments, loadDocument, saveDocument, TAB, type Stored } from './storage';
import {
  corrected,
  doc,
  field,
  history,
  notice,
  pageIndex,
  saved,
  selection,
  table,
  tableIndex,
  tables,
  truths,
  unkept,
} from './store';

/** How many files without corrections are kept. */
export const RECENT = 5;

/** Tells the other tabs the id of each document that is written or deleted. */
const channel = new BroadcastChannel('legr');

/** The `changed` of the stored state that the open document comes from. */
let base = 0;
let saving: Promise<void> = Promise.resolve();

/** Makes `stored` the open document. */
export function adopt(stored: Stored): void {
  base = stored.changed;
  batch(() => {
    doc.value = stored.doc;
    history.value = stored.history;
    truths.value = stored.truths;
    corrected.value = stored.corrected;
    unkept.value = stored.changed === 0;
  });
}

export async function refreshList(): Promise<void> {
  saved.value = await listDocuments();
}

export async function forgetDocument(id: string): Promise<void> {
  await deleteDocument(id);
  channel.postMessage(id);
  await refreshList();
}

export const shapeOf = (all: Table[]): string =>
  all.map(({ rows, cols, cells }) => [rows, cols, cells.length]).join();

/** Shows what another tab has made of the open document, unless this tab has corrections that are not stored. */
async function catchUp(id: string): Promise<void> {
  if (!doc.value) return refreshList();
  if (doc.value.id !== id) return;
  const stored = await loadDocument(id);
  if (doc.value?.id !== id || (unkept.value && corrected.value)) return;
  if (!stored) {
    unkept.value = true;
    return;
  }
  // Text that is being typed must not land in another cell. Once entered, it makes a second version.
  if (field.value && shapeOf(stored.history.present.tables) !== shapeOf(tables.value)) return;
  batch(() => {
    const count = tables.value.length;
    adopt(stored);
    if (!table.value) showPage(pageIndex.value);
    else if (tables.value.length !== count) showTable(tableIndex.value);
    else if (selection.value) select(selection.value.focus);
  });
}

channel.onmessage = ({ data }: MessageEvent<string>) => void catchUp(data).catch(fail);

async function save(stored: Stored): Promise<void> {
  const { id } = stored.doc;
  if (await saveDocument(stored)) {
    channel.postMessage(id);
    if (history.value === stored.history) unkept.value = false;
    if (stored.corrected) return;
    const recent = (await listDocuments()).filter((entry) => !entry.corrected);
    for (const old of recent.slice(RECENT)) await forgetDocument(old.id);
  } else if (stored.corrected) {
    // Two tabs have each corrected the same state, so this one goes on with a copy.
    const copy = { ...stored.doc, id: `${id}:${TAB}:${stored.changed}` };
    if (doc.value === stored.doc) doc.value = copy;
    await save({ ...stored, doc: copy });
    const text = 'Another tab has corrected this file too. The start page lists both versions.';
    notice.value = { kind: 'error', text };
  } else await catchUp(id);
}

/** Writes the open document to the browser's storage. A locked one is written only once it has corrections. */
export function keep(): void {
  if (!doc.value) return;
  const stored = {
    doc: doc.value,
    history: history.value,
    truths: truths.value,
    corrected: corrected.value,
    changed: base,
  };
  unkept.value = true;
  if (stored.doc.locked && !stored.corrected) return;
  saving = save(stored).catch((error: unknown) => {
    if (stored.corrected)
      fail(error, 'This browser did not keep the corrections, so save them before you leave');
  });
}

/** Whether the open document may give way to another. If it would be lost, the user is asked. */
export async function mayLeave(): Promise<boolean> {
  await saving;
  if (!doc.value || !unkept.value) return true;
  return confirm(`This browser has not kept ${doc.value.file.name}. Leave it anyway?`);
}
