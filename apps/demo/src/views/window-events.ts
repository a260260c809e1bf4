import { readCells, writeCells } from '../export/clipboard';
import { commandFor } from '../state/commands';
import { openFile } from '../state/documents';
import { putCells, takeCells } from '../state/editing';
import { fail, tasks } from '../state/jobs';
import { rescueCorrections } from '../state/session';
import { doc, drawing, field, notice, picked, range, sketch, tab, unkept } from '../state/store';
import { gridHasFocus, inGrid } from './focus';

const isTyping = ({ target }: Event): boolean =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;

function keydown(event: KeyboardEvent): void {
  if (event.key === 'Escape') {
    picked.value = sketch.value = undefined;
    drawing.value = false;
  }
  // Alt and a letter ends the typing, unless it makes another sign, as on a Mac or with AltGr.
  const endsTyping = event.altKey && /^[a-z]$/i.test(event.key);
  if ((isTyping(event) && !endsTyping) || event.defaultPrevented || !doc.value || tab.value !== 'table')
    return;
  const command = commandFor(event);
  if (!command) return;
  event.preventDefault();
  if (command.enabled()) inGrid(command.run);
}

function take(event: Event, data: DataTransfer | null): void {
  if (!data?.files.length) return;
  event.preventDefault();
  if (data.files.length === 1) void openFile(data.files[0]);
  else
    notice.value = { kind: 'error', text: 'Open one file at a time. The legr command takes whole folders.' };
}

function copy(event: ClipboardEvent): void {
  const clip = gridHasFocus() && takeCells(event.type === 'cut');
  if (!clip || !event.clipboardData) return;
  event.preventDefault();
  writeCells(event.clipboardData, clip);
}

/** A spreadsheet puts a picture of its cells on the clipboard too, so in the grid text comes before files. */
function paste(event: ClipboardEvent): void {
  const data = event.clipboardData;
  if (!data || isTyping(event)) return;
  try {
    const clip = gridHasFocus() && range.value && readCells(data);
    if (!clip) return take(event, data);
    event.preventDefault();
    putCells(clip);
  } catch (error) {
    fail(error);
  }
}

/** Makes the browser ask, where leaving would lose work. */
function beforeLeaving(event: Event): void {
  if (tasks.value.length > 0 || (doc.value && (unkept.value || field.value))) event.preventDefault();
}

function drag(event: DragEvent): void {
  const over = event.type === 'dragover' && event.dataTransfer?.types.includes('Files') === true;
  document.body.classList.toggle('dragging', over);
  if (over) event.preventDefault();
  if (event.type === 'drop') take(event, event.dataTransfer);
}

function closeMenus({ target }: Event): void {
  for (const open of document.querySelectorAll('.menu[open]')) {
    if (!open.contains(target as Node)) open.removeAttribute('open');
  }
}

/** What works anywhere on the page: shortcuts, the clipboard and dropping. */
export function listen(): void {
  addEventListener('keydown', keydown);
  addEventListener('paste', paste);
  addEventListener('beforeunload', beforeLeaving);
  addEventListener('pagehide', rescueCorrections);
  for (const type of ['copy', 'cut'] as const) addEventListener(type, copy);
  for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, drag);
  for (const type of ['pointerdown', 'focusin']) addEventListener(type, closeMenus);
}
