import { enclose, joinLines, tile, type Box, type Cell, type Region, type Table } from '@legr/table/internal';
import { overlapsInX } from '../page-text';
import type { JoinedPart } from './joiner';

/** A part of a table with its one region, in the whole table's columns and without a repeated header. */
export interface TablePart extends Pick<JoinedPart, 'cut' | 'showsHeader'> {
  table: Table;
}

/** A cell with the rest of its text and its rows, from the other side of a break. */
function withRest(cell: Cell, rest: Cell): Cell {
  const rowSpan = Math.max(cell.rowSpan, rest.row + rest.rowSpan - cell.row);
  if (rest.segments.length === 0) return { ...cell, rowSpan };
  if (cell.segments.length === 0)
    return { ...rest, row: cell.row, rowSpan, col: cell.col, colSpan: cell.colSpan };
  const whole: Cell = {
    ...cell,
    ...joinLines([cell, rest].flatMap(({ text, lines }) => lines ?? text)),
    rowSpan,
    segments: [...cell.segments, ...rest.segments],
    ...(rest.page !== cell.page && { lastPage: rest.page }),
  };
  for (const key of ['confidence', 'textConfidence'] as const) {
    if (rest[key] !== undefined) whole[key] = Math.min(cell[key] ?? 1, rest[key]);
  }
  return whole;
}

/**
 * The geometric mean of the parts' confidences, weighted by their rows. Unlike their product it does not fall with the
 * table's length, so one threshold serves for short and long tables.
 */
function meanConfidence(tables: readonly Table[]): number | undefined {
  let [sum, weight] = [0, 0];
  for (const { confidence, rows } of tables) {
    if (confidence === undefined) continue;
    sum += rows * Math.log(Math.max(confidence, 1e-4));
    weight += rows;
  }
  return weight > 0 ? Math.exp(sum / weight) : undefined;
}

/** One region for each page or column, with the lowest confidence of the parts in it. */
function regionsOf(tables: readonly Table[]): Region[] {
  const regions: Region[] = [];
  for (const { regions: [{ page, box }] = [], confidence } of tables) {
    const last = regions.at(-1);
    const before = last?.page === page && overlapsInX(last.box, box) ? regions.pop() : undefined;
    const known = [confidence ?? [], before?.confidence ?? []].flat();
    regions.push({
      page,
      box: enclose([box, before?.box ?? box]) as Box,
      ...(known.length > 0 && { confidence: Math.min(...known) }),
    });
  }
  return regions;
}

/** One table from its parts. Their cells must index the same segments. */
export function joinTables(parts: readonly TablePart[]): Table {
  const tables = parts.map(({ table }) => table);
  const [first] = tables;
  if (parts.length === 1) return first;
  const cells: Cell[] = [];
  /** For each column, the index of its lowest cell so far. */
  const lowest = new Array<number>(first.cols);
  let rows = 0;
  for (const { table, cut = [] } of parts) {
    const top = rows - Number(cut === 'row');
    for (const own of table.cells) {
      const cell = { ...own, row: top + own.row };
      const above = lowest[cell.col];
      if (own.row === 0 && (cut === 'row' || cut.includes(cell.col)))
        cells[above] = withRest(cells[above], cell);
      else lowest.fill(cells.push(cell) - 1, cell.col, cell.col + cell.colSpan);
    }
    rows = top + table.rows;
  }
  const isHeaded =
    parts.some((part) => part.showsHeader) && cells.every((cell) => cell.row > 0 || cell.rowSpan === 1);
  const notes = [...new Set(tables.flatMap((table) => table.notes ?? []))].join('\n');
  return {
    ...first,
    ...tile(rows, first.cols, first.headerRows || Number(isHeaded), cells),
    regions: regionsOf(tables),
    confidence: meanConfidence(tables),
    ...(notes && { notes }),
  };
}
