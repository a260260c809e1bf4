import { isDoubtful, type Cell, type Table } from '@legr/table';
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { Keyboard, Plus, SquareDashedMousePointer, X } from 'lucide';
import { isGuess } from '../edit/cells';
import { linesOf } from '../edit/merge';
import { cellAt } from '../edit/slots';
import { SIDE_TEXTS, type SideText } from '../edit/tables';
import { COMMANDS, CONFIRM, NEXT_DOUBTFUL, TOOLBAR, type Command } from '../state/commands';
import { removeTable, startTyping } from '../state/editing';
import { select } from '../state/navigation';
import { extending, field, picked, selection, tables, upright } from '../state/store';
import { cellMouse, cellStates, gridKey } from './cell-events';
import { FOCUS_ID, focusGrid, GRID_ID, inGrid } from './focus';
import { button, count, icon, percent, type View } from './parts';
import { baseClasses, classesOf, tableBody } from './table-markup';
import { textField } from './text-field';

const GRID_KEYS = [
  ['Move, or with Shift select more', 'Arrows'],
  ['Edit text, or put down a picked word', 'Enter'],
  ['Start a line while typing', 'Shift+Enter'],
  ['Clear text', 'Delete'],
  ['Copy, cut and paste cells', 'Ctrl+C, X, V'],
  ['Cancel', 'Escape'],
];

export function commandButton(command: Command, text = command.short): View {
  const options = { icon: command.icon, keys: command.keys, disabled: !command.enabled() };
  return button(command.label, () => inGrid(command.run), { ...options, kind: 'quiet', text });
}

function toolbar(): View {
  const groups = Object.entries(TOOLBAR).map(
    ([name, commands]) =>
      html`<div role="group" aria-label=${name}>
        <small aria-hidden="true">${name}</small>
        <div>${commands.map((command) => commandButton(command))}</div>
      </div>`,
  );
  return html`<div class="toolbar">${groups}</div>`;
}

function gridCell(table: Table, cell: Cell, isFocused: boolean, typing: boolean): View {
  const [states, mouse] = [cellStates(cell), cellMouse(cell)];
  return html`<td
    id=${isFocused ? FOCUS_ID : nothing}
    role=${cell.row < table.headerRows ? 'columnheader' : 'gridcell'}
    class=${classesOf({ ...baseClasses(table, cell), ...states })}
    rowspan=${cell.rowSpan}
    colspan=${cell.colSpan}
    dir="auto"
    data-page=${cell.page ?? nothing}
    aria-selected=${states.selected}
    aria-description=${states.doubtful ? 'To check' : nothing}
    @mousedown=${mouse}
    @mouseenter=${mouse}
    @mouseleave=${mouse}
    @dblclick=${mouse}
  >
    <span>${cell.text}</span>${typing ? textField('Text of the cell') : nothing}
  </td>`;
}

function grid(table: Table, focused?: Cell): View {
  // In a long table, drawing every cell anew would slow each key press.
  const drawCell = (cell: Cell): unknown => {
    const { lit, selected } = cellStates(cell);
    const [isFocused, typing] = [cell === focused, cell === focused && field.value === 'cell'];
    return guard([cell, table.headerRows, lit, selected, isFocused, typing], () =>
      gridCell(table, cell, isFocused, typing),
    );
  };
  return html`<div class="scroller">
    <table
      id=${GRID_ID}
      class=${classesOf({ sheet: true, placing: picked.value !== undefined })}
      role="grid"
      tabindex="0"
      aria-label="Recognized table"
      aria-multiselectable="true"
      aria-activedescendant=${focused ? FOCUS_ID : nothing}
      @keydown=${gridKey}
      @keyup=${(event: KeyboardEvent) => event.key === 'Tab' && !selection.value && select({ row: 0, col: 0 })}
    >
      ${tableBody(table, drawCell)}
    </table>
  </div>`;
}

function cellDetails(cell?: Cell): View {
  if (picked.value !== undefined) {
    return html`<span
        >Click the cell for <b>${upright.value[picked.value].text}</b>, or go there and press Enter.</span
      >
      ${button('Cancel', () => (picked.value = undefined), { kind: 'quiet', keys: 'Escape' })}`;
  }
  if (!cell) return html`<span class="muted">Click a cell to correct it. Drag to select several.</span>`;
  if (field.value === 'cell' && linesOf(cell, upright.value).length > 1) {
    return html`<span class="muted">A line for each merged cell. Split gives each cell its line.</span>`;
  }
  const structure = isGuess(cell)
    ? 'its text was placed by a guess'
    : `structure ${percent(cell.confidence ?? 1)}`;
  const figures = [
    `Row ${cell.row + 1}, column ${cell.col + 1}`,
    cell.confidence === undefined ? '' : structure,
    cell.textConfidence === undefined ? '' : `text ${percent(cell.textConfidence)}`,
  ];
  const word = (index: number): View => {
    const pick = (): void => {
      picked.value = index;
      focusGrid();
    };
    return html`<button type="button" class="chip" @click=${pick}>${upright.value[index].text}</button>`;
  };
  return html`<span class="muted">${figures.filter(Boolean).join(' · ')}</span>
    <span class="touch-only">
      ${button('Select up to…', () => (extending.value = !extending.value), {
        icon: SquareDashedMousePointer,
        pressed: extending.value,
      })}
    </span>
    ${
      cell.segments.length > 0
        ? html`<span class="inline words"
            ><span class="muted">Move a word</span>${cell.segments.map(word)}</span
          >`
        : nothing
    }`;
}

function shortcuts(): View {
  const rows = [...GRID_KEYS, ...COMMANDS.map(({ label, keys }) => [label, keys.replace('Control', 'Ctrl')])];
  return html`<details class="shortcuts">
    <summary>${icon(Keyboard)}Keyboard shortcuts</summary>
    <dl>
      ${rows.map(
        ([label, keys]) =>
          html`<div>
            <dt>${label}</dt>
            <dd><kbd>${keys}</kbd></dd>
          </div>`,
      )}
    </dl>
  </details>`;
}

/** How many cells a person should look at, for their text or their place, and the way to them. */
function checkBar(table: Table): View {
  const doubtful = ({ cells }: Table): number => cells.filter(isDoubtful).length;
  const here = doubtful(table);
  const elsewhere = tables.value.reduce((sum, each) => sum + doubtful(each), 0) - here;
  const more = elsewhere > 0 ? `, ${elsewhere} in other tables` : '';
  return html`<div class=${classesOf({ inline: true, checks: true, warning: here > 0 })}>
    <span class="grow" role="status"
      >${here > 0 ? `${count(here, 'cell')} to check` : 'No cell is marked to check'}${more}</span
    >
    ${here + elsewhere > 0 ? [commandButton(CONFIRM), commandButton(NEXT_DOUBTFUL, 'Next (Alt+N)')] : nothing}
  </div>`;
}

const SIDE_LABELS: Record<SideText, [name: string, invitation: string]> = {
  introduction: ['Introduction', 'Add an introduction'],
  caption: ['Caption', 'Add a caption'],
  units: ['Units', 'Add units'],
  notes: ['Notes', 'Add notes'],
};

/** A click opens it for typing. */
function sideText(table: Table, name: SideText): View {
  if (field.value === name) return textField(SIDE_LABELS[name][0]);
  if (!table[name]) return nothing;
  const edit = (): void => startTyping(name);
  return html`<button
    type="button"
    class="side-text ${name}"
    dir="auto"
    title="Edit the ${name}"
    @click=${edit}
  >
    <span>${table[name]}</span>
  </button>`;
}

function missingSideTexts(table: Table): View {
  const add = (name: SideText): View =>
    button(SIDE_LABELS[name][1], () => startTyping(name), { icon: Plus, kind: 'quiet' });
  const missing = SIDE_TEXTS.filter((name) => !table[name]);
  return missing.length > 0 ? html`<div class="inline muted additions">${missing.map(add)}</div>` : nothing;
}

export function editor(table: Table): View {
  const focused = selection.value && cellAt(table, selection.value.focus);
  return html`${toolbar()} ${checkBar(table)} ${sideText(table, 'introduction')} ${sideText(table, 'caption')}
    ${sideText(table, 'units')} ${grid(table, focused)} ${sideText(table, 'notes')}
    <div class="inline details" aria-live="polite">${cellDetails(focused)}</div>
    ${missingSideTexts(table)}
    <div class="inline facts">
      <span class="muted grow">${count(table.rows, 'row')} · ${count(table.cols, 'column')}</span>
      ${button('Remove table', removeTable, { icon: X, kind: 'quiet' })}
    </div>
    ${shortcuts()}`;
}
