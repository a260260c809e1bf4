import { batch, effect } from '@preact/signals-core';
import type { Slot } from '../edit/slots';
import { reopen } from './documents';
import { startTyping } from './editing';
import { refreshList } from './keeping';
import { select, showPage, showTable } from './navigation';
import { loadWeights } from './storage';
import {
  doc,
  draft,
  field,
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
  typing?: { field: Field; text: string };
}

function returnTo({ page, table, focus, typing }: Place): void {
  batch(() => {
    showPage(page);
    if (!tables.value[table]) return;
    showTable(table);
    if (focus) select(focus);
    if (typing) startTyping(typing.field, typing.text);
  });
}

function remember(): void {
  if (!doc.value) return sessionStorage.removeItem(OPEN);
  sessionStorage.setItem(OPEN, doc.value.id);
  // Typed text is remembered until the edit that it became has been stored.
  if (unkept.value && !field.value) return;
  const typing = field.value && { field: field.value, text: draft.value };
  const place: Place = {
    page: pageIndex.value,
    table: tableIndex.value,
    focus: selection.value?.focus,
    typing,
  };
  sessionStorage.setItem(PLACE, JSON.stringify({ id: doc.value.id, ...place }));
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
    effect(remember);
  }
}
