import type { Table } from '@legr/table';
import { batch } from '@preact/signals-core';
import { cellAt, type Slot } from '../edit/slots';
import { draft, drawing, hovered, pageIndex, picked, selection, table, tableIndex, tables } from './store';

const isOnPage = ({ regions = [] }: Table, number: number): boolean =>
  regions.some(({ page }) => page === number);

function clearSelection(): void {
  batch(() => {
    selection.value = hovered.value = draft.value = picked.value = undefined;
    drawing.value = false;
  });
}

/** Shows a table, and its first page unless one of its pages is in view. */
export function showTable(index: number): void {
  batch(() => {
    clearSelection();
    tableIndex.value = Math.max(0, Math.min(tables.value.length - 1, index));
    const shown = table.value;
    if (shown && !isOnPage(shown, pageIndex.value + 1)) pageIndex.value = (shown.regions?.[0].page ?? 1) - 1;
  });
}

/** Shows a page, and its first table unless the one in view goes on there. */
export function showPage(index: number): void {
  batch(() => {
    pageIndex.value = index;
    if (table.value && isOnPage(table.value, index + 1)) return;
    clearSelection();
    tableIndex.value = tables.value.findIndex((other) => isOnPage(other, index + 1));
  });
}

/** Selects a cell, or with `extend` all cells up to it, and turns to its page. */
export function select(slot: Slot, extend = false): void {
  if (!table.value) return;
  const { rows, cols } = table.value;
  const focus = {
    row: Math.max(0, Math.min(rows - 1, slot.row)),
    col: Math.max(0, Math.min(cols - 1, slot.col)),
  };
  const { page = 1 } = cellAt(table.value, focus);
  batch(() => {
    selection.value = { anchor: (extend && selection.value?.anchor) || focus, focus };
    pageIndex.value = page - 1;
  });
}
