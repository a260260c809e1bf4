import type { DocumentPage } from '@legr/documents';
import { medianHeight, type Segment, type Table } from '@legr/table/internal';
import { labelledTable, type LabelledCell } from './labels';

export type TaggedRows = NonNullable<DocumentPage['tags']>['tables'][number]['rows'];

/** Places the cells as HTML does. Gives `undefined` unless they fill a rectangle; a row of one cell spans it. */
function placeCells(rows: TaggedRows): { cols: number; cells: LabelledCell[] } | undefined {
  const cols = Math.max(...rows.map((row) => row.reduce((sum, { colSpan }) => sum + colSpan, 0)));
  const freeFrom = new Int32Array(cols);
  const cells: LabelledCell[] = [];
  for (const [row, tagged] of rows.entries()) {
    let col = 0;
    for (const cell of tagged) {
      while (freeFrom[col] > row) col++;
      const alone = tagged.length === 1 && freeFrom.every((from) => from <= row);
      const [rowSpan, colSpan] = [Math.min(cell.rowSpan, rows.length - row), alone ? cols : cell.colSpan];
      if (col + colSpan > cols || freeFrom.subarray(col, col + colSpan).some((from) => from > row))
        return undefined;
      freeFrom.fill(row + rowSpan, col, col + colSpan);
      cells.push({ row, col, rowSpan, colSpan, segments: cell.segments });
    }
    if (freeFrom.some((from) => from <= row)) return undefined;
  }
  return { cols, cells };
}

/** Whether the text of each row and column ends before that of the next one starts, within `slack` pixels. */
function isInOrder(table: Table, slack: number): boolean {
  return (['col', 'row'] as const).every((axis, side) => {
    const size = table[`${axis}s`];
    const [starts, ends] = [
      new Float64Array(size + 1).fill(Infinity),
      new Float64Array(size + 1).fill(-Infinity),
    ];
    for (const cell of table.cells) {
      if (!cell.box) continue;
      const end = cell[axis] + cell[`${axis}Span`];
      starts[cell[axis]] = Math.min(starts[cell[axis]], cell.box[side]);
      ends[end] = Math.max(ends[end], cell.box[side + 2]);
    }
    let reached = -Infinity;
    return starts.every((start, line) => start + slack >= (reached = Math.max(reached, ends[line])));
  });
}

/** The leading rows that are headers, where the tags and the type agree on it. `TH` alone is unreliable. */
function headerRowsOf(rows: TaggedRows, segments: readonly Segment[]): number | undefined {
  const standsOut = (row: TaggedRows[number]): boolean => {
    const words = row.flatMap((cell) => cell.segments.map((index) => segments[index]));
    return words.filter(({ bold, shaded }) => bold || shaded).length >= 0.9 * words.length;
  };
  const tagged = rows.findIndex((row) => row.some((cell) => !cell.header && cell.segments.length > 0));
  const styled = rows.findIndex((row) => !standsOut(row));
  if (tagged === styled && tagged >= 0) return tagged;
  return styled === 1 && rows[0].length > 1 && rows.length > 2 ? 1 : undefined;
}

/** A tagged table with only its own segments, or `undefined` if its tags give no grid or contradict the page. */
export function taggedTable(
  allRows: TaggedRows,
  words: readonly Segment[],
): { table: Table; segments: Segment[]; marksHeader: boolean } | undefined {
  const segments: Segment[] = [];
  const rows = allRows.map((row) =>
    row.map((cell) => ({ ...cell, segments: cell.segments.map((index) => segments.push(words[index]) - 1) })),
  );
  const placed = placeCells(rows);
  if (!placed) return undefined;
  const headerRows = headerRowsOf(rows, segments);
  const cut = placed.cells.some(
    ({ row, rowSpan }) => row < (headerRows ?? 0) && row + rowSpan > (headerRows ?? 0),
  );
  const marksHeader = headerRows !== undefined && !cut;
  const size = { rows: rows.length, cols: placed.cols, headerRows: marksHeader ? headerRows : 0 };
  const table = labelledTable(size, placed.cells, segments);
  return isInOrder(table, 0.4 * medianHeight(segments)) ? { table, segments, marksHeader } : undefined;
}

export const membersOf = (rows: TaggedRows): number[] => [
  ...new Set(rows.flat().flatMap((cell) => cell.segments)),
];
