import { computed, effect } from '@preact/signals-core';
import { doc, drawing, field, pageIndex, selection, tab, tableIndex, tables } from '../state/store';

export const GRID_ID = 'grid';
export const FOCUS_ID = 'focused-cell';
export const FIELD_ID = 'field';
export const PANEL_ID = 'panel';

export function focusGrid(): void {
  document.getElementById(GRID_ID)?.focus({ preventScroll: true });
}

/** Runs `action` once any typing has ended, and gives the keyboard to the grid that it leaves in view. */
export function inGrid(action: () => void): void {
  focusGrid();
  action();
  focusGrid();
}

export const gridHasFocus = (): boolean => document.activeElement?.id === GRID_ID;

/** Runs `draw`. If that removes the element that has the focus, the nearest part that is left gets it. */
export function keepingFocus(draw: () => void): void {
  const before = document.activeElement;
  draw();
  if (!before || before.isConnected) return;
  const heir = document.getElementById(GRID_ID) ?? document.getElementById(PANEL_ID);
  (heir ?? document.querySelector('main'))?.focus({ preventScroll: true });
}

const documentId = computed(() => doc.value?.id);
/** Changes when another table, or another page of it, comes into view. */
const shown = computed(() =>
  [documentId.value, tableIndex.value, tables.value.length, pageIndex.value, tab.value].join(),
);

/** Scrolls the table to its first row on the page in view. */
function scrollToPage(): void {
  const scroller = document.querySelector(`#${PANEL_ID} .scroller`);
  const first = scroller?.querySelector<HTMLElement>(`td[data-page="${pageIndex.value + 1}"]`);
  scroller?.scrollTo(0, first?.offsetTop ?? 0);
}

function revealFocus(): void {
  const [x, y] = [scrollX, scrollY];
  document.getElementById(FOCUS_ID)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  // The page must not move under a mouse that is selecting on it.
  if (document.querySelector('.canvas:hover')) scrollTo(x, y);
}

function focusField(): void {
  const input = document.getElementById(FIELD_ID) as HTMLTextAreaElement | null;
  input?.focus();
  // The last lines of a merged cell may be those of empty parts.
  const end = input?.value.replace(/\n+$/, '').length ?? 0;
  input?.setSelectionRange(end, end);
}

/** Calls `action` whenever `source` changes, once the page has been drawn. */
function after(source: { value: unknown }, action: () => void): void {
  effect(() => {
    void source.value;
    queueMicrotask(action);
  });
}

/** Keeps what the user is working on in view, and puts the caret into a field as it opens. */
export function followUser(): void {
  after(documentId, () => {
    scrollTo(0, 0);
    if (selection.value) focusGrid();
  });
  after(shown, () => (document.getElementById(FOCUS_ID) ? revealFocus() : scrollToPage()));
  after(selection, revealFocus);
  after(field, focusField);
  after(drawing, () => document.querySelector('.canvas.drawing')?.scrollIntoView({ block: 'nearest' }));
}
