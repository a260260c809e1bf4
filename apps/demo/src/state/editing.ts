import { isDoubtful, type Box, type Segment, type Slots, type Table } from '@legr/table';
import { batch } from '@preact/signals-core';
import { moveSegment, setText } from '../edit/cells';
import { record, type History } from '../edit/history';
import { relocate } from '../edit/layout';
import { cellAt, type Slot } from '../edit/slots';
import { placeTable } from '../edit/tables';
import { fail, runJob } from './jobs';
import { select, showPage, showTable } from './navigation';
import { saveDocument } from './storage';
import { doc, draft, history, notice, page, pageIndex, picked, range, selection } from './store';
import { table, tableIndex, tables, upright } from './store';

/** Every change of the tables goes through here, and so is kept in the browser. */
export function setHistory(next: History<Table[]>): void {
  if (!doc.value) return;
  history.value = next;
  saveDocument({ doc: doc.value, history: next }).catch((error: unknown) =>
    fail(error, 'This browser did not keep the corrections, so save them before you leave'),
  );
}

/** Undoes or redoes, and shows the table that changed. */
export function travel(step: (from: History<Table[]>) => History<Table[]>): void {
  const before = tables.value;
  batch(() => {
    setHistory(step(history.value));
    picked.value = undefined;
    const changed = tables.value.findIndex((other, index) => other !== before[index]);
    if (changed < 0) showPage(pageIndex.value);
    else if (changed !== tableIndex.value) showTable(changed);
    else if (selection.value) select(selection.value.focus);
  });
}

export type Edit = (table: Table, range: Slots, segments: readonly Segment[]) => Table;

/** Applies `edit` to the selected cells, or says why it cannot be done. */
export function applyEdit(edit: Edit): void {
  const [open, before, slots] = [doc.value, table.value, range.value];
  if (!open || !before || !slots) return;
  try {
    const edited = edit(before, slots, upright.value);
    if (edited === before) return;
    const next = tables.value.with(tableIndex.value, relocate(edited, open.result.segments));
    batch(() => {
      notice.value = undefined;
      setHistory(record(history.value, next));
      select(slots);
    });
  } catch (error) {
    fail(error);
  }
}

/** Starts to type in the selected cell: with its own text, or with `text` in place of that. */
export function startTyping(text?: string): void {
  if (!table.value || !selection.value) return;
  select(selection.value.focus);
  draft.value = text ?? cellAt(table.value, selection.value.focus).text;
}

/** Entering a doubtful cell's text unchanged marks the cell as checked. */
export function finishTyping(text: string): void {
  if (draft.value === undefined) return;
  batch(() => {
    draft.value = undefined;
    applyEdit((shown, slots) => {
      const cell = cellAt(shown, slots);
      return cell.text === text.trim() && !isDoubtful(cell) ? shown : setText(shown, slots, text.trim());
    });
  });
}

/** Puts the picked word, if there is one, into the cell at `slot`. */
export function dropWord(slot: Slot): void {
  const index = picked.value;
  if (index === undefined) return;
  picked.value = undefined;
  applyEdit((shown, _, segments) => moveSegment(shown, index, slot, segments));
}

export function removeTable(): void {
  batch(() => {
    setHistory(record(history.value, tables.value.toSpliced(tableIndex.value, 1)));
    tableIndex.value = -1;
    showPage(pageIndex.value);
  });
}

/** Makes a table of the words in `box` on the page in view. */
export async function addRegion(box: Box): Promise<void> {
  const [open, view] = [doc.value, page.value];
  if (!open || !view) return;
  try {
    const added = await runJob('Recognizing the region', (engine) => engine.recognizeRegion(view, box));
    if (doc.value !== open) return;
    batch(() => {
      setHistory(record(history.value, placeTable(tables.value, added, open.result.segments)));
      showTable(tables.value.indexOf(added));
    });
  } catch (error) {
    fail(error);
  }
}
