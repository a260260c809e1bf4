import type { Slots, Table } from '@legr/table';

/** A cell of the grid and its nodes. */
export interface NodeCell extends Slots {
  nodes: number[];
}

/**
 * Shrinks the spans of `cells` until no two overlap, and none crosses the header's edge. No two start in the same slot,
 * and each keeps that slot. Returns those of the `empty` spans that still fit whole.
 */
export function resolveOverlaps(
  cells: readonly Slots[],
  empty: readonly Slots[],
  { rows, cols, headerRows }: Pick<Table, 'rows' | 'cols' | 'headerRows'>,
): Slots[] {
  const taken = new Uint8Array(rows * cols);
  /** The part of a span that is free: as wide as its first row allows, and then as high. */
  const freePart = ({ row, col, rowSpan, colSpan }: Slots): Slots => {
    const start = row * cols + col;
    const highest = row < headerRows ? Math.min(rowSpan, headerRows - row) : rowSpan;
    let [width, height] = [0, 1];
    while (width < colSpan && !taken[start + width]) width++;
    while (
      height < highest &&
      !taken.subarray(start + height * cols, start + height * cols + width).includes(1)
    )
      height++;
    return { row, col, rowSpan: height, colSpan: width };
  };
  const take = ({ row, col, rowSpan, colSpan }: Slots): void => {
    for (let line = row; line < row + rowSpan; line++)
      taken.fill(1, line * cols + col, line * cols + col + colSpan);
  };

  for (const { row, col } of cells) taken[row * cols + col] = 1;
  for (const cell of cells.filter(({ rowSpan, colSpan }) => rowSpan * colSpan > 1)) {
    taken[cell.row * cols + cell.col] = 0;
    take(Object.assign(cell, freePart(cell)));
  }
  return empty.filter((span) => {
    const { rowSpan, colSpan } = freePart(span);
    const fits = rowSpan === span.rowSpan && colSpan === span.colSpan;
    if (fits) take(span);
    return fits;
  });
}
