import { enclose, gridLines, locateCells, slotBox } from '@legr/table/internal';
import type { Box, Cell, GridLines, Segment, Slots, Table } from '@legr/table/internal';
import { after } from './slots';

/** The part of a table that stands on one page. */
export interface Part {
  /** Its rows in the whole table, over all the columns. */
  range: Slots;
  /** Counted from the part's first row. */
  lines: GridLines;
}

/** A row that a page break cuts has words on two pages. */
export const wordsOn = (cell: Cell, page: number, segments: readonly Segment[]): number[] =>
  cell.segments.filter((index) => segments[index].page === page);

/** `segments` are on the upright pages. There is no part where none of the table's words is on `page`. */
export function partOn(table: Table, page: number, segments: readonly Segment[]): Part | undefined {
  const own = table.cells.filter((cell) => cell.page === page);
  if (own.length === 0) return undefined;
  const { row } = own[0];
  const rows = own.reduce((end, cell) => Math.max(end, after(cell, 'row')), 0) - row;
  const cells = own.map((cell) => ({
    ...cell,
    row: cell.row - row,
    segments: wordsOn(cell, page, segments),
  }));
  const located = locateCells({ rows, cols: table.cols, headerRows: 0, cells }, segments);
  const lines = gridLines({ ...located, cells: located.cells.filter((cell) => cell.segments.length > 0) });
  return lines && { range: { row, col: 0, rowSpan: rows, colSpan: table.cols }, lines };
}

export function boxOf({ range, lines }: Part, slots: Slots): Box {
  return slotBox(lines, { ...slots, row: slots.row - range.row });
}

/** Brings an edited table's pages, boxes and regions in line with its words. `segments` are the result's. */
export function relocate(table: Table, segments: readonly Segment[]): Table {
  const boxOn = (page: number, cells: readonly Cell[]): Box | undefined =>
    enclose(cells.flatMap((cell) => wordsOn(cell, page, segments)).map((index) => segments[index].box));
  const pageOfRow = new Map(table.cells.flatMap(({ row, page }) => (page ? [[row, page]] : [])));
  let page = table.regions?.[0]?.page ?? 1;
  const cells = table.cells.map((cell): Cell => {
    page = pageOfRow.get(cell.row) ?? page;
    const last = cell.segments.reduce((most, index) => Math.max(most, segments[index].page ?? 1), page);
    return { ...cell, page, lastPage: last > page ? last : undefined, box: cell.box ?? boxOn(page, [cell]) };
  });
  const pages = new Set(cells.flatMap((cell) => cell.segments.map((index) => segments[index].page ?? 1)));
  const regions = [...pages]
    .sort((a, b) => a - b)
    .map((number) => ({ page: number, box: boxOn(number, cells) as Box }));
  // The model's confidence was in a table that no longer stands.
  return { ...table, cells, regions: regions.length > 0 ? regions : table.regions, confidence: undefined };
}
