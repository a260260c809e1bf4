import { checkTable, enclose, InputError, readText, tile } from '@legr/table/internal';
import type { Box, Segment, Slots, Table } from '@legr/table';

/** A cell as a data set labels it, with the segments that belong to it. */
export interface LabelledCell extends Slots {
  segments: number[];
}

export function checkedBox(values: unknown): Box {
  if (!Array.isArray(values) || values.length !== 4 || !values.every(Number.isFinite)) {
    throw new InputError(`a box must be four numbers, not ${JSON.stringify(values)}`);
  }
  return values as unknown as Box;
}

export function checkedSegment(text: unknown, box: unknown): Segment {
  if (typeof text !== 'string') throw new InputError('a word has no text');
  return { text, box: checkedBox(box) };
}

/** Makes a valid table in which each cell's text is that of its segments. */
export function labelledTable(
  { rows, cols, headerRows }: Pick<Table, 'rows' | 'cols' | 'headerRows'>,
  labelled: readonly LabelledCell[],
  segments: readonly Segment[],
): Table {
  const cells = labelled.map(({ row, col, rowSpan, colSpan, segments: indices }) => {
    const box = enclose(indices.map((index) => segments[index].box));
    return { row, col, rowSpan, colSpan, ...readText(segments, indices), ...(box && { box }) };
  });
  const table = tile(rows, cols, headerRows, cells);
  checkTable(table);
  return table;
}

/** Moves the cells so that rows and columns count from 0, which the labels do not always do. */
export function fromZero<C extends Slots>(cells: readonly C[]): { rows: number; cols: number; cells: C[] } {
  if (cells.length === 0) throw new InputError('the table has no cells');
  const [left, top, right, bottom] = enclose(
    cells.map(({ row, col, rowSpan, colSpan }) => [col, row, col + colSpan, row + rowSpan]),
  ) as Box;
  const moved = cells.map((cell) => ({ ...cell, row: cell.row - top, col: cell.col - left }));
  return { rows: bottom - top, cols: right - left, cells: moved };
}

/** For comparing a label's text with what is printed, which differ in spaces and case. */
export const squeeze = (text: string): string => text.replace(/\s/g, '').toLowerCase();
