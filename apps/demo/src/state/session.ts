import { batch, effect } from '@preact/signals-core';
import type { Slot } from '../edit/slots';
import { reopen } from './documents';
import { correct, startTyping } from './editing';
import { refreshList, shapeOf } from './keeping';
import { select, showPage, showTable } from './navigation';
import { loadWeights, type Step } from './storage';
import {
  corrected,
  doc,
  draft,
  field,
  history,
  pageIndex,
  selection,
  tableIndex,
  tables,
  unkept,
  weights,
  type Field,
} from './store';

/** The id of the open document, and the place in it. They last as long as the browser tab, over a reload too. */
const [OPEN, PLACE] = ['legr:open', 'legr:place'];

interface Place {
  page: number;
  table: number;
  focus?: Slot;
  /** `shape` is that of the tables that it was typed in. */
  typing?: { field: Field; text: string; shape?: string };
  /** Corrections that were still on their way to the storage. */
  step?: Step;
}

function returnTo({ page, table, focus, typing, step }: Place): void {
  batch(() => {
    if (step && JSON.stringify(step.tables) !== JSON.stringify(tables.value))
      correct(step.tables, step.model);
    showPage(page);
    if (!tables.value[table]) return;
    showTable(table);
    if (focus) select(focus);
    // Text must not land in another cell than the one that it was typed in.
    const shape = shapeOf(tables.value);
    if (typing && (typing.shape ?? shape) === shape) startTyping(typing.field, typing.text);
  });
}

function remember(step?: Step): void {
  if (!doc.value) return sessionStorage.removeItem(OPEN);
  sessionStorage.setItem(OPEN, doc.value.id);
  // Typed text is remembered until the edit that it became has been stored.
  if (unkept.value && !field.value && !step) return;
  const typing = field.value && { field: field.value, text: draft.value, shape: shapeOf(tables.value) };
  const place: Place = {
    page: pageIndex.value,
    table: tableIndex.value,
    focus: selection.value?.focus,
    typing,
    step,
  };
  sessionStorage.setItem(PLACE, JSON.stringify({ id: doc.value.id, ...place }));
}

/** A page that goes away loses the writes to IndexedDB that are under way. The session's storage writes at once. */
export function rescueCorrections(): void {
  if (unkept.value && corrected.value) remember(history.value.present);
}

/** Brings back what the browser has kept, and from then on remembers where the user is. */
export async function restore(): Promise<void> {
  const id = sessionStorage.getItem(OPEN) ?? '';
  const place = JSON.parse(sessionStorage.getItem(PLACE) ?? '{}') as Place & { id?: string };
  try {
    weights.value = await loadWeights();
    await reopen(id);
    if (!doc.value) await refreshList();
    else if (place.id === id) returnTo(place);
  } finally {
    effect(() => remember());
  }
}
