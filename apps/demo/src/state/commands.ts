import { isDoubtful } from '@legr/table';
import * as icons from 'lucide';
import { setText } from '../edit/cells';
import { redo, undo } from '../edit/history';
import { mergeCells } from '../edit/merge';
import { after, cellAt, overlap, type Axis } from '../edit/slots';
import { splitCells } from '../edit/split';
import { deleteTracks, insertTrack, toggleHeader } from '../edit/tracks';
import { applyEdit, startTyping, travel, type Edit } from './editing';
import { selectDoubtful } from './navigation';
import { history, picked, range, selection, table, tables } from './store';

/** Something that both a button and a shortcut do. */
export interface Command {
  label: string;
  /** The word under its icon in the toolbar, where the label is too long. */
  short?: string;
  icon: icons.IconNode;
  /** As in `aria-keyshortcuts`. `Control` also stands for a Mac's Command key. */
  keys: string;
  enabled(): boolean;
  run(): void;
}

const hasSelection = (): boolean => range.value !== undefined;

function editing(short: string, label: string, icon: icons.IconNode, keys: string, edit: Edit): Command {
  return { short, label, icon, keys, enabled: hasSelection, run: () => applyEdit(edit) };
}

const split =
  (axis: Axis): Edit =>
  (shown, slots, segments) =>
    splitCells(shown, slots, axis, segments);
const insert =
  (axis: Axis, side: 'before' | 'after'): Edit =>
  (shown, slots) =>
    insertTrack(shown, axis, side === 'before' ? slots[axis] : after(slots, axis), side);
const remove =
  (axis: Axis): Edit =>
  (shown, slots) =>
    deleteTracks(shown, axis, slots);

function spansCells(): boolean {
  if (!table.value || !range.value) return false;
  const first = cellAt(table.value, range.value);
  return first.rowSpan < range.value.rowSpan || first.colSpan < range.value.colSpan;
}

/** The words of the cell that has the focus. */
const focusedWords = (): number[] =>
  table.value && selection.value ? cellAt(table.value, selection.value.focus).segments : [];

const UNDO: Command = {
  label: 'Undo',
  icon: icons.Undo2,
  keys: 'Control+Z',
  enabled: () => history.value.past.length > 0,
  run: () => travel(undo),
};

export const NEXT_DOUBTFUL: Command = {
  label: 'Next cell to check',
  icon: icons.TriangleAlert,
  keys: 'Alt+N',
  enabled: () => tables.value.some(({ cells }) => cells.some(isDoubtful)),
  run: selectDoubtful,
};

export const CONFIRM: Command = {
  label: 'Mark as right and go on',
  short: 'It is right',
  icon: icons.Check,
  keys: 'Alt+K',
  enabled() {
    const slots = range.value;
    return !!slots && !!table.value?.cells.some((cell) => overlap(cell, slots) && isDoubtful(cell));
  },
  run() {
    applyEdit((shown, slots) => setText(shown, slots));
    selectDoubtful();
  },
};

const PICK_WORD: Command = {
  label: 'Pick a word of the cell, to move it',
  icon: icons.Move,
  keys: 'Alt+W',
  enabled: () => focusedWords().length > 0,
  run() {
    const words = focusedWords();
    picked.value = words[(words.indexOf(picked.value ?? -1) + 1) % words.length];
  },
};

export const TOOLBAR: Record<string, Command[]> = {
  History: [
    UNDO,
    {
      label: 'Redo',
      icon: icons.Redo2,
      keys: 'Control+Shift+Z',
      enabled: () => history.value.future.length > 0,
      run: () => travel(redo),
    },
  ],
  Cells: [
    {
      label: 'Edit text',
      short: 'Edit',
      icon: icons.Pencil,
      keys: 'F2',
      enabled: hasSelection,
      run: () => startTyping('cell'),
    },
    { ...editing('Merge', 'Merge cells', icons.TableCellsMerge, 'Alt+M', mergeCells), enabled: spansCells },
  ],
  Header: [
    editing('Set', 'Set the header down to this row, or remove it', icons.PanelTop, 'Alt+H', toggleHeader),
  ],
  Rows: [
    editing('Above', 'Insert a row above', icons.ArrowUpFromLine, 'Alt+Shift+R', insert('row', 'before')),
    editing('Below', 'Insert a row below', icons.ArrowDownFromLine, 'Alt+R', insert('row', 'after')),
    editing('Split', 'Split into rows', icons.SquareSplitVertical, 'Alt+S', split('row')),
    editing('Delete', 'Delete rows', icons.Trash2, 'Alt+X', remove('row')),
  ],
  Columns: [
    editing(
      'Left',
      'Insert a column to the left',
      icons.ArrowLeftFromLine,
      'Alt+Shift+C',
      insert('col', 'before'),
    ),
    editing(
      'Right',
      'Insert a column to the right',
      icons.ArrowRightFromLine,
      'Alt+C',
      insert('col', 'after'),
    ),
    editing('Split', 'Split into columns', icons.SquareSplitHorizontal, 'Alt+Shift+S', split('col')),
    editing('Delete', 'Delete columns', icons.Trash2, 'Alt+Shift+X', remove('col')),
  ],
};

export const COMMANDS = [...Object.values(TOOLBAR).flat(), PICK_WORD, NEXT_DOUBTFUL, CONFIRM];

/** The command that a key press asks for. With Alt held a Mac types other letters, so the key's place counts. */
export function commandFor(event: KeyboardEvent): Command | undefined {
  const held = { Control: event.ctrlKey || event.metaKey, Alt: event.altKey, Shift: event.shiftKey };
  const key = /^([a-z]|F\d)$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
  const keys = [...Object.entries(held).flatMap(([name, down]) => (down ? [name] : [])), key].join('+');
  return COMMANDS.find((command) => command.keys === keys.replace('Control+Y', 'Control+Shift+Z'));
}
