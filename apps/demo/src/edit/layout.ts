import { enclose, gridLines, locateCells, slotBox } from '@legr/table/internal';
import type { Box, Cell, GridLines, Segment, Slots, Table } from '@legr/table/internal';
import { after } from './slots';

/** The part of a table that stands on one page, or in one column of a page. */
export interface Part {
  /** Its rows in the whole table, over all the columns. */
  range: Slots;
  /** Counted from the part's first row. */
  lines: GridLines;
}

/** A row that a page break cuts has words on two pages. */
export const wordsOn = (cell: Cell, page: number, segments: readonly Segment[]): number[] =>
  cell.segments.filter((index) => segments[index].page === page);

const boxOn = (page: number, cells: readonly Cell[], segments: readonly Segment[]): Box | undefined =>
  enclose(cells.flatMap((cell) => wordsOn(cell, page, segments)).map((index) => segments[index].box));

/** Parts `cells` at each row with which the table starts again, higher up and in the next column of the page. */
function runsOn(page: number, cells: readonly Cell[], segments: readonly Segment[]): Cell[][] {
  const rows: Cell[][] = [];
  for (const cell of cells) (rows[cell.row] ??= []).push(cell);
  const runs: Cell[][] = [];
  let reach: Box | undefined;
  for (const row of rows.filter(Boolean)) {
    const box = boxOn(page, row, segments);
    const restarts = box && reach && box[3] < reach[3] && (box[0] > reach[2] || box[2] < reach[0]);
    const isCrossed = (): boolean => runs[runs.length - 1].some((cell) => after(cell, 'row') > row[0].row);
    if (runs.length === 0 || (restarts && !isCrossed())) {
      runs.push([]);
      reach = undefined;
    }
    runs[runs.length - 1].push(...row);
    reach = enclose([reach, box].filter((each) => each !== undefined));
  }
  return runs;
}

/** `segments` are on the upright pages. There is no part where none of the table's words is on `page`. */
export function partsOn(table: Table, page: number, segments: readonly Segment[]): Part[] {
  const onPage = table.cells.filter((cell) => cell.page === page);
  return runsOn(page, onPage, segments).flatMap((own) => {
    const { row } = own[0];
    const rows = own.reduce((end, cell) => Math.max(end, after(cell, 'row')), 0) - row;
    const cells = own.map((cell) => ({
      ...cell,
      row: cell.row - row,
      segments: wordsOn(cell, page, segments),
    }));
    const located = locateCells({ rows, cols: table.cols, headerRows: 0, cells }, segments);
    const lines = gridLines({ ...located, cells: located.cells.filter((cell) => cell.segments.length > 0) });
    return lines ? { range: { row, col: 0, rowSpan: rows, colSpan: table.cols }, lines } : [];
  });
}

export function boxOf({ range, lines }: Part, slots: Slots): Box {
  return slotBox(lines, { ...slots, row: slots.row - range.row });
}

/** The page of each row. One whose cells do not say is on the page of the row above. */
export function pagesOfRows({ rows, cells, regions }: Table): number[] {
  const stated = new Map(cells.flatMap(({ row, page }) => (page ? [[row, page]] : [])));
  let page = regions?.[0]?.page ?? 1;
  return Array.from({ length: rows }, (_, row) => (page = stated.get(row) ?? page));
}

/**
 * Brings an edited table's pages, boxes and regions in line with its words. `segments` are the result's. A cell that
 * is in line stays the same object, so that it is stored once for all the steps to undo, and not drawn again.
 */
export function relocate(table: Table, segments: readonly Segment[]): Table {
  const pageOfRow = pagesOfRows(table);
  const cellsOn: Cell[][] = [];
  const cells = table.cells.map((cell): Cell => {
    const page = pageOfRow[cell.row];
    const pages = cell.segments.map((index) => segments[index].page ?? 1);
    for (const number of new Set(pages)) (cellsOn[number] ??= []).push(cell);
    const lastPage = pages.some((number) => number > page) ? Math.max(...pages) : undefined;
    const box = cell.box ?? boxOn(page, [cell], segments);
    const isInLine = cell.page === page && cell.lastPage === lastPage && cell.box === box;
    return isInLine ? cell : { ...cell, page, lastPage, box };
  });
  const regions = cellsOn.flatMap((own, number) =>
    runsOn(number, own, segments).map((run) => ({ page: number, box: boxOn(number, run, segments) as Box })),
  );
  // The model's confidence was in a table that no longer stands.
  return { ...table, cells, regions: regions.length > 0 ? regions : table.regions, confidence: undefined };
}
