import { isDoubtful, type Box, type Segment, type Slots, type Table } from '@legr/table';
import { batch } from '@preact/signals-core';
import { cutOut, emptyCells, pasteCells, pasteText } from '../edit/block';
import { moveSegment } from '../edit/cells';
import { changedSlot } from '../edit/change';
import { record, type History } from '../edit/history';
import { relocate } from '../edit/layout';
import { linesOf, retype } from '../edit/merge';
import { cellAt, type Slot } from '../edit/slots';
import { placeTable, takenWords } from '../edit/tables';
import type { Clip } from '../export/clipboard';
import { fail, remark, runJob } from './jobs';
import { keep } from './keeping';
import { select, showPage, showTable } from './navigation';
import type { Step } from './storage';
import { corrected, doc, draft, field, history, notice, page, pageIndex, picked, range } from './store';
import { selection, table, tableIndex, tables, upright, type Field } from './store';

/** Every correction goes through here, and so can be undone and is kept in the browser. */
export function correct(next: Table[], model?: string): void {
  batch(() => {
    history.value = record(history.value, { tables: next, ...(model && { model }) });
    corrected.value = true;
    keep();
  });
}

/** Undoes or redoes, and shows the table and the cell that changed. */
export function travel(step: (from: History<Step>) => History<Step>): void {
  const [before, focus] = [tables.value, selection.value?.focus];
  batch(() => {
    history.value = step(history.value);
    keep();
    picked.value = notice.value = undefined;
    const changed = tables.value.findIndex((other, index) => other !== before[index]);
    if (changed < 0) return showPage(pageIndex.value);
    const here = changed === tableIndex.value ? focus : undefined;
    showTable(changed);
    if (tables.value.length !== before.length) return;
    const slot = changedSlot(before[changed], tables.value[changed], here?.row) ?? here;
    if (slot) select(slot);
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
      correct(next);
      select(slots);
    });
  } catch (error) {
    fail(error);
  }
}

/** Starts to type in the selected cell or in a side text: with its own text, or with `text` in its place. */
export function startTyping(target: Field, text?: string): void {
  const [shown, focus] = [table.value, selection.value?.focus];
  const cell = shown && focus && cellAt(shown, focus);
  const own =
    target === 'cell' ? cell && linesOf(cell, upright.value).join('\n') : shown && (shown[target] ?? '');
  if (own === undefined) return;
  batch(() => {
    if (target === 'cell' && focus) select(focus);
    draft.value = text ?? own;
    field.value = target;
  });
}

/** Entering a doubtful cell's text unchanged marks the cell as checked. */
export function finishTyping(): void {
  const [target, shown, text] = [field.value, table.value, draft.value.trim()];
  if (!target || !shown) return;
  batch(() => {
    field.value = undefined;
    if (target === 'cell') {
      applyEdit((_, slots, segments) => {
        const cell = cellAt(shown, slots);
        const isSame = linesOf(cell, segments).join('\n') === draft.value;
        return isSame && !isDoubtful(cell) ? shown : retype(shown, slots, draft.value, segments);
      });
    } else if (text !== (shown[target] ?? '')) {
      correct(tables.value.with(tableIndex.value, { ...shown, [target]: text || undefined }));
    }
  });
}

/** The selected cells. To `cut` them takes them out of the table, with their words. */
export function takeCells(cut: boolean): Clip | undefined {
  if (!table.value || !range.value) return undefined;
  const block = cutOut(table.value, range.value);
  if (!cut) return { block };
  applyEdit(emptyCells);
  return { block, cutFrom: doc.value?.id };
}

/** Cells that were cut from this file bring their words along, unless those are in a table again. */
export function putCells({ block, cutFrom }: Clip): void {
  const [words, taken] = [[...takenWords([block])], takenWords(tables.value)];
  const moves = cutFrom === doc.value?.id && words.length > 0 && !words.some((index) => taken.has(index));
  applyEdit((shown, slots) => (moves ? pasteCells : pasteText)(shown, slots, block));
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
    correct(tables.value.toSpliced(tableIndex.value, 1));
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
    if (doc.value?.id !== open.id) return;
    finishTyping();
    const placed = placeTable(tables.value, added, upright.value, open.result);
    const cutInto = placed.tables.findIndex(
      (other, i) => i !== placed.index && !tables.value.includes(other),
    );
    batch(() => {
      if (cutInto >= 0)
        remark(`The words outside the region stay in table ${cutInto + 1}. Check or remove it.`);
      correct(placed.tables);
      showTable(placed.index);
    });
  } catch (error) {
    fail(error);
  }
}
