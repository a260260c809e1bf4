import { enclose, joinLines, tile, type Cell, type Region, type Table } from '@legr/table/internal';
import type { Continuation } from './continuation';
import { saysContinued } from './surroundings';

export interface TablePart extends Continuation {
  table: Table;
}

const isFilled = ({ text, segments }: Cell): boolean => text !== '' || segments.length > 0;

/** The part's cells under its repeated header, moved to their place in the whole table. */
function movedCells({ table, columns, repeatedRows, indents }: TablePart, firstRow: number): Cell[] {
  return table.cells
    .filter(({ row }) => row >= repeatedRows)
    .map(({ indent, ...cell }) => {
      const level = indents && cell.col === 0 ? indents.get(cell.row) : indent;
      return {
        ...cell,
        row: cell.row - repeatedRows + firstRow,
        col: columns[cell.col],
        colSpan: columns[cell.col + cell.colSpan - 1] - columns[cell.col] + 1,
        ...(level ? { indent: level } : {}),
      };
    });
}

/** A cell with the rest of its text, from the next page. */
function withRest(cell: Cell, rest: Cell): Cell {
  const whole: Cell = {
    ...cell,
    ...joinLines([cell, rest].flatMap(({ text, lines }) => lines ?? text)),
    segments: [...cell.segments, ...rest.segments],
    lastPage: rest.page,
  };
  for (const key of ['confidence', 'textConfidence'] as const) {
    if (rest[key] !== undefined) whole[key] = Math.min(cell[key] ?? 1, rest[key]);
  }
  return whole;
}

/** The cells that reach a cut row, with the rest of that row added. Empty slots are left for `tile` to fill. */
function completed(cells: readonly Cell[], rest: readonly Cell[]): Cell[] {
  const overlap = (a: Cell, b: Cell): boolean => a.col < b.col + b.colSpan && b.col < a.col + a.colSpan;
  const whole = cells.filter((cell) => isFilled(cell) || !rest.some((other) => overlap(cell, other)));
  for (const cell of rest) {
    const index = whole.findIndex((other) => overlap(cell, other));
    if (index < 0) whole.push(cell);
    else whole[index] = withRest(whole[index], cell);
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

/** One region for each page, with the lowest confidence of the parts on it. */
function regionsOf(tables: readonly Table[]): Region[] {
  const regions = new Map<number, Region>();
  for (const { regions: [{ page, box }] = [], confidence } of tables) {
    const before = regions.get(page);
    const known = [confidence ?? [], before?.confidence ?? []].flat();
    regions.set(page, {
      page,
      box: enclose([box, before?.box ?? box]) ?? box,
      ...(known.length > 0 && { confidence: Math.min(...known) }),
    });
  }
  return [...regions.values()];
}

/** "Continued on next page" is no note of the whole table. */
function isBareRemark(notes: string): boolean {
  return notes.length <= 40 && saysContinued(notes);
}

/** One table from its parts, each with its one region. Their cells must index the same segments. */
export function joinTables(first: Table, rest: readonly TablePart[]): Table {
  if (rest.length === 0) return first;
  const done: Cell[][] = [];
  const pageOfRow = new Array<number | undefined>(first.rows).fill(first.regions?.[0].page);
  // The cells that reach the last row so far, which the next part may complete.
  let open = first.cells;
  for (const part of rest) {
    const lastRow = pageOfRow.length - 1;
    const reaches = ({ row, rowSpan }: Cell): boolean => row + rowSpan > lastRow;
    done.push(open.filter((cell) => !reaches(cell)));
    const moved = movedCells(part, part.cutRow ? lastRow : lastRow + 1);
    const tail = moved.filter((cell) => cell.row === lastRow && isFilled(cell));
    open = [...completed(open.filter(reaches), tail), ...moved.filter(({ row }) => row > lastRow)];
    for (let row = part.repeatedRows + Number(part.cutRow); row < part.table.rows; row++)
      pageOfRow.push(part.table.regions?.[0].page);
  }
  const repeated = Math.min(first.rows, rest[0].repeatedRows);
  const crossed = first.cells.some(({ row, rowSpan }) => row < repeated && row + rowSpan > repeated);
  const headerRows = first.headerRows || (crossed ? 0 : repeated);
  const grid = tile(pageOfRow.length, first.cols, headerRows, [...done, open].flat());
  const tables = [first, ...rest.map(({ table }) => table)];
  const notes = new Set(tables.flatMap(({ notes }) => (notes && !isBareRemark(notes) ? [notes] : [])));
  return {
    ...first,
    ...grid,
    cells: grid.cells.map((cell) => ({ ...cell, page: cell.page ?? pageOfRow[cell.row] })),
    regions: regionsOf(tables),
    confidence: meanConfidence(tables),
    notes: [...notes].join('\n') || undefined,
  };
}
