import { isDoubtful, type Cell } from '@legr/table';
import { after, cellAt, overlap, unit, type Slot } from '../edit/slots';
import { applyEdit, dropWord, finishTyping, startTyping } from '../state/editing';
import { setText } from '../edit/cells';
import { select } from '../state/navigation';
import { extending, field, hovered, picked, range, selection, table } from '../state/store';
import { focusGrid } from './focus';

/** What a cell looks like on the page and in the table alike. */
export function cellStates(cell: Cell): Record<'doubtful' | 'lit' | 'selected', boolean> {
  return {
    doubtful: isDoubtful(cell),
    lit: hovered.value !== undefined && overlap(cell, unit(hovered.value)),
    selected: range.value !== undefined && overlap(cell, range.value),
  };
}

/** The mouse does the same to a cell on the page as to one in the table. */
export function cellMouse(cell: Cell): (event: MouseEvent) => void {
  return (event) => {
    if (event.type === 'mouseleave') hovered.value = undefined;
    else if (event.target instanceof HTMLTextAreaElement) return;
    else if (event.type === 'dblclick') startTyping('cell');
    else if (event.type === 'mouseenter') {
      hovered.value = cell;
      if (event.buttons === 1 && !field.value && selection.value) select(cell, true);
    } else if (event.button === 0) {
      event.preventDefault();
      // This ends any typing, before the selection moves on.
      focusGrid();
      select(cell, event.shiftKey || extending.value);
      extending.value = false;
      dropWord(cell);
    }
  };
}

/** The slot that an arrow key leads to, past the whole of a merged cell. */
function stepFrom(focus: Slot, key: string): Slot | undefined {
  if (!table.value) return undefined;
  const cell = cellAt(table.value, focus);
  const steps: Record<string, Partial<Slot>> = {
    ArrowUp: { row: cell.row - 1 },
    ArrowDown: { row: after(cell, 'row') },
    ArrowLeft: { col: cell.col - 1 },
    ArrowRight: { col: after(cell, 'col') },
    Home: { col: 0 },
    End: { col: table.value.cols - 1 },
  };
  return steps[key] && { ...focus, ...steps[key] };
}

export function gridKey(event: KeyboardEvent): void {
  const typesText =
    event.key.length === 1 && (event.getModifierState('AltGraph') || !(event.ctrlKey || event.altKey));
  const focus = selection.value?.focus;
  if (!focus || event.metaKey || event.target !== event.currentTarget) return;
  const step = event.altKey ? undefined : stepFrom(focus, event.key);
  if (step) select(step, event.shiftKey);
  else if (event.key === 'Enter' && picked.value !== undefined) dropWord(focus);
  else if (event.key === 'Enter') startTyping('cell');
  else if (event.key === 'Delete' || event.key === 'Backspace')
    applyEdit((shown, slots) => setText(shown, slots, ''));
  else if (typesText) startTyping('cell', event.key);
  else return;
  event.preventDefault();
}

export function fieldKey(event: KeyboardEvent): void {
  if (event.isComposing || !['Enter', 'Tab', 'Escape'].includes(event.key)) return;
  if (event.key === 'Enter' && event.shiftKey) return;
  event.preventDefault();
  const focus = field.value === 'cell' && selection.value?.focus;
  if (event.key === 'Escape') field.value = undefined;
  else finishTyping();
  focusGrid();
  const next = event.key === 'Tab' && focus && stepFrom(focus, event.shiftKey ? 'ArrowLeft' : 'ArrowRight');
  if (next) select(next);
}
