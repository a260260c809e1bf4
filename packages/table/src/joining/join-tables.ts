import { tile } from '../grid';
import type { Cell, Table } from '../types';
import type { Continuation } from './continuation';
import { saysContinued } from './surroundings';

export interface TablePart extends Continuation {
  table: Table;
}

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

/** One table from its parts, whose cells must index the same segments. Repeated headers are dropped. */
export function joinTables(first: Table, rest: readonly TablePart[]): Table {
  if (rest.length === 0) return first;
  const cells = [first.cells];
  const pageOfRow = new Array<number | undefined>(first.rows);
  for (const part of rest) {
    cells.push(movedCells(part, pageOfRow.length));
    for (let row = part.repeatedRows; row < part.table.rows; row++)
      pageOfRow.push(part.table.regions?.[0].page);
  }
  const repeated = Math.min(first.rows, rest[0].repeatedRows);
  const crossed = first.cells.some(({ row, rowSpan }) => row < repeated && row + rowSpan > repeated);
  const grid = tile(pageOfRow.length, first.cols, first.headerRows || (crossed ? 0 : repeated), cells.flat());
  const tables = [first, ...rest.map(({ table }) => table)];
  const notes = new Set(tables.flatMap(({ notes }) => (notes && !isBareRemark(notes) ? [notes] : [])));
  const joined: Table = {
    ...first,
    ...grid,
    cells: grid.cells.map((cell) => (pageOfRow[cell.row] ? { ...cell, page: pageOfRow[cell.row] } : cell)),
    regions: tables.flatMap(({ regions = [] }) => regions),
    notes: [...notes].join('\n') || undefined,
  };
  if (first.confidence !== undefined) {
    joined.confidence = tables.reduce((product, { confidence = 1 }) => product * confidence, 1);
  }
  return joined;
}

/** "Continued on next page" is no note of the whole table. */
function isBareRemark(notes: string): boolean {
  return notes.length <= 40 && saysContinued(notes);
}
