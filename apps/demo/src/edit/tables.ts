import type { Segment, Table } from '@legr/table';
import { partOn, relocate } from './layout';
import { deleteTracks } from './tracks';

const wordsOf = (table: Table): number[] => table.cells.flatMap((cell) => cell.segments);

/** The indices of the segments that are in one of the tables. */
export function takenWords(tables: readonly Table[]): Set<number> {
  return new Set(tables.flatMap(wordsOf));
}

/** Adds a table of one page, in reading order. It replaces that page's part of any table that it shares words with. */
export function placeTable(tables: readonly Table[], added: Table, segments: readonly Segment[]): Table[] {
  const words = takenWords([added]);
  const page = added.cells[0].page as number;
  const kept = tables.flatMap((table) => {
    if (!wordsOf(table).some((index) => words.has(index))) return [table];
    const range = partOn(table, page, segments)?.range;
    return !range || range.rowSpan === table.rows
      ? []
      : [relocate(deleteTracks(table, 'row', range), segments)];
  });
  const start = (table: Table): number[] => [table.regions?.[0].page ?? 1, table.regions?.[0].box[1] ?? 0];
  return [...kept, added].sort((a, b) => start(a)[0] - start(b)[0] || start(a)[1] - start(b)[1]);
}
