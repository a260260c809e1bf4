import { enclose, median, type Box, type GridLines, type Segment, type Table } from '@legr/table/internal';
import { computed } from '@preact/signals-core';
import { nothing, svg } from 'lit-html';
import { boxOf, partOn, type Part } from '../edit/layout';
import { takenWords } from '../edit/tables';
import { showTable } from '../state/navigation';
import { page, picked, table, tables, upright } from '../state/store';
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

/** For each table, its part on the page in view. */
const parts = computed(() =>
  tables.value.map((each) => {
    const part = page.value && partOn(each, page.value.number, upright.value);
    return part && { ...part, lines: roomy(part.lines) };
  }),
);

const shownPart = computed(() => parts.value[tables.value.indexOf(table.value as Table)]);

/** Where the table in view stands on the page in view. */
export const tableBox = computed(() => shownPart.value && boxOf(shownPart.value, shownPart.value.range));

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
    .filter((cell) => cell.page === page.value?.number)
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
  const others = parts.value.map((part, index) =>
    part && part !== shownPart.value
      ? rectangle(boxOf(part, part.range), 'other', onPress(turnTo(index)))
      : nothing,
  );
  const stray = (index: number): View => {
    const pick = (): void => {
      picked.value = index;
      focusGrid();
    };
    return rectangle(upright.value[index].box, 'stray', onPress(pick));
  };
  const word = upright.value[picked.value ?? -1];
  return svg`${others}${table.value && shownPart.value && cells(table.value, shownPart.value)}
    ${strays.value.map(stray)}${word && word.page === page.value?.number ? rectangle(word.box, 'picked') : nothing}`;
}
