import { commandFor } from '../state/commands';
import { openFile } from '../state/documents';
import { doc, drawing, notice, picked, sketch, tab } from '../state/store';

const isTyping = ({ target }: Event): boolean =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;

function keydown(event: KeyboardEvent): void {
  if (event.key === 'Escape') {
    picked.value = sketch.value = undefined;
    drawing.value = false;
  }
  if (isTyping(event) || event.defaultPrevented || !doc.value || tab.value !== 'table') return;
  const command = commandFor(event);
  if (!command) return;
  event.preventDefault();
  if (command.enabled()) command.run();
}

function take(event: Event, data: DataTransfer | null): void {
  if (!data?.files.length) return;
  event.preventDefault();
  if (data.files.length === 1) void openFile(data.files[0]);
  else
    notice.value = { kind: 'error', text: 'Open one file at a time. The legr command takes whole folders.' };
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

/** What works anywhere on the page: shortcuts, dropping and pasting. */
export function listen(): void {
  addEventListener('keydown', keydown);
  addEventListener('paste', (event) => isTyping(event) || take(event, event.clipboardData));
  for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, drag);
  for (const type of ['pointerdown', 'focusin']) addEventListener(type, closeMenus);
}
