import { batch } from '@preact/signals-core';
import { begin, record } from '../edit/history';
import { setHistory } from './editing';
import { confirmDone, engine, fail, runJob } from './jobs';
import { showTable } from './navigation';
import { deleteDocument, listDocuments, loadDocument, loadWeights, saveWeights } from './storage';
import type { Stored } from './storage';
import {
  doc,
  history,
  notice,
  pageIndex,
  progress,
  saved,
  tab,
  tableIndex,
  weights,
  wholePage,
} from './store';

/** The id of the open document, kept for this browser tab so that a reload returns to it. */
const OPEN = 'legr:open';

function show(stored: Stored): void {
  batch(() => {
    doc.value = stored.doc;
    history.value = stored.history;
    tab.value = 'table';
    wholePage.value = false;
    pageIndex.value = 0;
    showTable(0);
  });
  sessionStorage.setItem(OPEN, stored.doc.id);
  scrollTo(0, 0);
}

/** A copy in memory, since a stored file from the disk cannot be read once the original is moved. */
async function copyOf(file: File): Promise<File> {
  return new File([await file.arrayBuffer()], file.name, {
    type: file.type,
    lastModified: file.lastModified,
  });
}

/** Reads a file, or returns to its corrections if it has been corrected here before. */
export async function openFile(original: File, password?: string): Promise<void> {
  if (original.name.endsWith('.safetensors')) return useWeights(original);
  try {
    const id = [original.name, original.size, original.lastModified].join(':');
    const stored = await loadDocument(id);
    if (stored) {
      if (progress.value) engine.cancel();
      show(stored);
      return confirmDone('Your earlier corrections of this file are back.');
    }
    const file = await copyOf(original);
    const reading = await runJob(file.name, (remote, report) => remote.read(file, password, report));
    show({ doc: { id, file, ...reading }, history: begin(reading.result.tables) });
  } catch (error) {
    fail(error, original.name);
    if (notice.value && /password/.test((error as Error).message)) {
      notice.value = { ...notice.value, locked: original };
    }
  }
}

export async function openSample(name: string, url: string): Promise<void> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${name}: the server answered ${response.status}.`);
  const blob = await response.blob();
  await openFile(new File([blob], name, { type: blob.type, lastModified: 0 }));
}

export async function openSaved(id: string): Promise<void> {
  const stored = await loadDocument(id);
  if (stored) show(stored);
}

export async function closeDocument(): Promise<void> {
  sessionStorage.removeItem(OPEN);
  doc.value = notice.value = undefined;
  saved.value = await listDocuments();
}

export async function forgetDocument(id: string): Promise<void> {
  await deleteDocument(id);
  saved.value = await listDocuments();
}

/** Recognizes the open document with the present weights. If it has corrections, undo brings them back. */
export async function recognizeAgain(): Promise<void> {
  const open = doc.value;
  if (!open) return;
  const tables = await runJob(open.file.name, (remote, report) => remote.recognize(open.pages, report));
  if (doc.value !== open) return;
  const { past, future } = history.value;
  batch(() => {
    if (past.length + future.length > 0) setHistory(record(history.value, tables));
    else history.value = begin(tables);
    showTable(tableIndex.value);
  });
}

/** Changes to fine-tuned weights, or without any to the shipped ones. Corrected tables are left as they are. */
export async function useWeights(original?: File): Promise<void> {
  try {
    const file = original && (await copyOf(original));
    await runJob('Loading the weights', (remote) => remote.useWeights(file));
    weights.value = file;
    await saveWeights(file);
    const corrected = doc.value && history.value.past.length > 0;
    if (!corrected) await recognizeAgain();
    const hint = corrected ? ' Your corrections stay until you choose “Recognize again”.' : '';
    confirmDone(`Now using ${file?.name ?? 'the shipped weights'}.${hint}`);
  } catch (error) {
    fail(error, original?.name);
  }
}

/** Brings back what the browser has kept. */
export async function restore(): Promise<void> {
  weights.value = await loadWeights();
  await openSaved(sessionStorage.getItem(OPEN) ?? '');
  if (!doc.value) saved.value = await listDocuments();
}
