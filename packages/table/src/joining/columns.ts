import type { Table } from '../types';

/** From where to where a column's text reaches, as fractions of the page's width. */
export type ColumnExtent = readonly [left: number, right: number] | undefined;

export function columnExtents({ cols, cells }: Table, pageWidth: number): ColumnExtent[] {
  const extents = new Array<ColumnExtent>(cols).fill(undefined);
  for (const { col, colSpan, text, box } of cells) {
    if (colSpan > 1 || text === '' || !box) continue;
    const [left, right] = extents[col] ?? [Infinity, -Infinity];
    extents[col] = [Math.min(left, box[0] / pageWidth), Math.max(right, box[2] / pageWidth)];
  }
  return extents;
}

function matchAt(
  known: readonly ColumnExtent[],
  part: readonly ColumnExtent[],
  shift: number,
): number[] | undefined {
  const columns: number[] = [];
  for (const [i, extent] of part.entries()) {
    const next = (columns.at(-1) ?? -1) + 1;
    let [best, most] = [extent && known[next] ? -1 : next, 0];
    // Columns keep their order, and leave room for those that follow.
    for (let col = next; extent && col <= known.length - part.length + i; col++) {
      const [left, right] = known[col] ?? [0, 0];
      const shared = Math.min(right, extent[1] + shift) - Math.max(left, extent[0] + shift);
      if (shared > most) [best, most] = [col, shared];
    }
    if (best < 0) return undefined;
    columns.push(best);
  }
  return columns;
}

/**
 * For each column of a later part, the known column that it stands under, or `undefined` if they do not line up.
 * A part lacks the columns that are empty on its page, and facing pages or scans may shift it sideways.
 */
export function matchColumns(
  known: readonly ColumnExtent[],
  part: readonly ColumnExtent[],
): { columns: number[]; shift: number } | undefined {
  if (part.length > known.length || 2 * part.length < known.length) return undefined;
  const shifts = [
    0,
    (known[0]?.[0] ?? NaN) - (part[0]?.[0] ?? NaN),
    (known.at(-1)?.[1] ?? NaN) - (part.at(-1)?.[1] ?? NaN),
  ];
  for (const shift of shifts.filter((value) => Math.abs(value) <= 0.08)) {
    const columns = matchAt(known, part, shift);
    if (columns) return { columns, shift };
  }
  return undefined;
}
