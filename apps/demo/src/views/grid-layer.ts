import { enclose, median, type Box, type GridLines, type Segment, type Table } from '@legr/table/internal';
import { computed } from '@preact/signals-core';
import { nothing, svg } from 'lit-html';
import { boxOf, partsOn, type Part } from '../edit/layout';
import { overlap } from '../edit/slots';
import { takenWords } from '../edit/tables';
import { showTable } from '../state/navigation';
import { page, picked, table, tableIndex, tables, upright } from '../state/store';
import { cellMouse, cellStates } from './cell-events';
import { focusGrid } from './focus';
import type { View } from './parts';
import { classesOf } from './table-markup';

/** The height of a line of text on the page in view. */
export const textHeight = computed(() =>
  median((page.value?.segments ?? []).map(({ box }) => box[3] - box[1])),
);

/** The outer lines run along the text, and look better a little way off it. */
export function roomy({ xs, ys }: GridLines): GridLines {
  const out = (lines: number[], by: number): number[] =>
    lines.with(0, lines[0] - by).with(-1, lines[lines.length - 1] + by);
  return { xs: out(xs, 0.6 * textHeight.value), ys: out(ys, 0.4 * textHeight.value) };
}

/** For each table, its parts on the page in view. */
const parts = computed(() =>
  tables.value.map((each) =>
    partsOn(each, page.value?.number ?? 0, upright.value).map((part) => ({
      ...part,
      lines: roomy(part.lines),
    })),
  ),
);

const shownParts = computed(() => parts.value[tableIndex.value] ?? []);
const outline = (part: Part): Box => boxOf(part, part.range);

/** Where the table in view stands on the page in view. */
export const tableBox = computed(() => enclose(shownParts.value.map(outline)));

/** Words near the table that are in no table, and so can be picked and put into it. */
const strays = computed(() => {
  const [view, box, taken] = [page.value, tableBox.value, takenWords(tables.value)];
  if (!view || !box) return [];
  const reach = 3 * textHeight.value;
  const isNear = (segment: Segment): boolean =>
    (enclose([box, segment.box]) as Box).every((side, i) => Math.abs(side - box[i]) < reach);
  return view.segments.flatMap((segment, i) =>
    !taken.has(view.first + i) && isNear(segment) ? view.first + i : [],
  );
});

/** A rectangle that passes the mouse's events to `mouse`. */
export function rectangle([x0, y0, x1, y1]: Box, classes: string, mouse?: (event: MouseEvent) => void): View {
  return svg`<rect class=${classes} x=${x0} y=${y0} width=${x1 - x0} height=${y1 - y0}
    @mousedown=${mouse} @mouseenter=${mouse} @mouseleave=${mouse} @dblclick=${mouse}></rect>`;
}

export const onPress =
  (action: () => void) =>
  (event: MouseEvent): void => {
    if (event.type !== 'mousedown') return;
    event.preventDefault();
    action();
  };

function cells(shown: Table, part: Part): View[] {
  return shown.cells
    .filter((cell) => overlap(cell, part.range))
    .map((cell) => {
      const classes = classesOf({ cell: true, head: cell.row < shown.headerRows, ...cellStates(cell) });
      return rectangle(boxOf(part, cell), classes, cellMouse(cell));
    });
}

/** The grid of the table in view, and an outline of each other table on the page. */
export function gridLayer(): View {
  const turnTo = (index: number) => (): void => {
    // This ends any typing, before the table changes.
    focusGrid();
    showTable(index);
  };
  const others = parts.value.map((own, index) =>
    own === shownParts.value
      ? nothing
      : own.map((part) => rectangle(outline(part), 'other', onPress(turnTo(index)))),
  );
  const stray = (index: number): View => {
    const pick = (): void => {
      picked.value = index;
      focusGrid();
    };
    return rectangle(upright.value[index].box, 'stray', onPress(pick));
  };
  const word = upright.value[picked.value ?? -1];
  return svg`${others}${shownParts.value.map((part) => cells(table.value as Table, part))}
    ${strays.value.map(stray)}${word && word.page === page.value?.number ? rectangle(word.box, 'picked') : nothing}`;
}
