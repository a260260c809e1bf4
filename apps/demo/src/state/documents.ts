import { batch } from '@preact/signals-core';
import { begin, insert } from '../edit/history';
import { download } from '../engine/download';
import { finishTyping } from './editing';
import { confirmDone, fail, opening, remark, runJob } from './jobs';
import { adopt, keep, mayLeave, refreshList } from './keeping';
import { showTable } from './navigation';
import { lastCorrected, loadDocument, saveWeights, type Stored } from './storage';
import { corrected, doc, history, idOf, isOutdated, modelId, notice, pageIndex, tab } from './store';
import { tableIndex, weights, wholePage } from './store';

function show(stored: Stored): void {
  finishTyping();
  batch(() => {
    adopt(stored);
    tab.value = 'table';
    wholePage.value = false;
    pageIndex.value = 0;
    showTable(0);
  });
}

/** Where the model's tables have taken the place of corrections, says how to get those back. */
function pointToCorrections(): void {
  const { present, future } = history.value;
  if (present.model === undefined) return;
  if (lastCorrected(history.value))
    remark('These are the model’s tables. Undo brings back your corrections.');
  else if (future.some(({ model }) => !model))
    remark('These are the model’s tables. Redo brings back your corrections.');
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
  if (!(await mayLeave())) return;
  try {
    const id = idOf(original);
    const [stored, file] = await Promise.all([loadDocument(id), copyOf(original)]);
    opening.value?.stop.abort();
    if (stored?.corrected) {
      show(stored);
      if (!stored.history.present.model) confirmDone('Your earlier corrections of this file are back.');
      return pointToCorrections();
    }
    const reading = await runJob(file.name, (remote, report) => remote.read(file, password, report), true);
    const read = { id, file, locked: password !== undefined, ...reading };
    const first = begin({ tables: reading.result.tables, model: modelId.value });
    show({ doc: read, history: first, truths: stored?.truths ?? [], corrected: false, changed: 0 });
    keep();
  } catch (error) {
    fail(error, original.name, { locked: original, retry: () => openFile(original, password) });
  }
}

export async function openSample(name: string, url: string): Promise<void> {
  await openFile(new File([await download(url, name)], name, { lastModified: 0 }));
}

/** Shows a stored file as it was left. */
export async function reopen(id: string): Promise<void> {
  const stored = await loadDocument(id);
  if (!stored) return;
  opening.value?.stop.abort();
  show(stored);
}

/** Shows a stored file. One without corrections is brought up to the weights in use. */
export async function openSaved(id: string): Promise<void> {
  await reopen(id);
  if (doc.value?.id !== id) return;
  pointToCorrections();
  if (isOutdated.value) await recognizeAgain({ spareCorrections: true });
}

export async function closeDocument(): Promise<void> {
  finishTyping();
  if (!(await mayLeave())) return;
  doc.value = notice.value = undefined;
  await refreshList();
}

/** Recognizes the open document with the present weights. It can be undone, and ends no redo. */
export async function recognizeAgain({ spareCorrections = false } = {}): Promise<void> {
  const open = doc.value;
  const spared = (): boolean => spareCorrections && corrected.value;
  if (!open || spared()) return;
  const tables = await runJob(open.file.name, (remote, report) => remote.recognize(open.pages, report));
  finishTyping();
  if (doc.value?.id !== open.id || spared()) return;
  history.value = insert(history.value, { tables, model: modelId.value });
  showTable(tableIndex.value);
  keep();
  pointToCorrections();
}

/** Changes to fine-tuned weights, or without any to the shipped ones. Corrected tables are left as they are. */
export async function useWeights(original?: File): Promise<void> {
  try {
    const file = original && (await copyOf(original));
    await runJob('Loading the weights', (remote) => remote.useWeights(file));
    weights.value = file;
    await saveWeights(file);
    await recognizeAgain({ spareCorrections: true });
    const hint =
      doc.value && corrected.value ? ' Your corrections stay until you choose “Recognize again”.' : '';
    confirmDone(`Now using ${file?.name ?? 'the shipped weights'}.${hint}`);
  } catch (error) {
    fail(error, original?.name, { retry: () => useWeights(original) });
  }
}
