import { tile, type Box, type Cell, type Table } from '@legr/table/internal';
import { boxOf, isFilled } from '../cells';
import type { PageTable } from '../page-result';
import { overlapsInX } from '../page-text';

/** How far facing pages or a scanner may move a table sideways, as a share of the page's width. */
const MOST_SHIFT = 0.08;

const isSingle = (cell: Cell): boolean => isFilled(cell) && cell.colSpan === 1;

/** For each column, the box round its text. That of an empty one has no width. */
export const columnBoxes = ({ cols, cells }: PageTable): Box[] =>
  Array.from({ length: cols }, (_, col) => boxOf(cells.filter((cell) => cell.col === col && isSingle(cell))));

/**
 * By how much to move the `lower` boxes so that most share an edge or their centre with one of the `upper`, and the
 * share that then do. They may move far only from one column of text to the next.
 */
export function alignment(
  upper: readonly Box[],
  lower: readonly Box[],
  pageWidth: number,
  tolerance: number,
  isSamePage: boolean,
): { shift: number; share: number } {
  const [a, b] = [upper, lower].map((boxes) => boxOf(boxes.map((box) => ({ box }))));
  const reach = isSamePage || b[2] < a[0] ? pageWidth : MOST_SHIFT * pageWidth;
  const shareAt = (shift: number): number =>
    lower.filter(([x0, , x1]) =>
      upper.some((box) => {
        const [left, right] = [x0 + shift - box[0], x1 + shift - box[2]];
        return Math.min(Math.abs(left), Math.abs(right), Math.abs(left + right) / 2) < tolerance;
      }),
    ).length / lower.length;
  return [0, a[0] - b[0], a[2] - b[2]]
    .filter((shift) => Math.abs(shift) < reach)
    .map((shift) => ({ shift, share: shareAt(shift) }))
    .reduce((best, next) => (next.share > best.share ? next : best));
}

/** Whether each column of `lower`, once it is moved by `place`, stands under the same one of `upper`. */
export function linesUp(upper: PageTable, lower: PageTable, place: (box: Box) => Box): boolean {
  const above = columnBoxes(upper);
  const isUnder = (box: Box, col: number): boolean =>
    box[2] === 0 || above[col][2] === 0 || overlapsInX(place(box), above[col]);
  return upper.cols === lower.cols && columnBoxes(lower).every(isUnder);
}

/** For each column of `stacked`, the column of `known` that has the same words, or NaN. */
export function columnsIn(
  known: PageTable,
  stacked: Table,
  onPage: (indices: number[]) => number[],
): number[] {
  const columns = Array.from({ length: stacked.cols }, (_, col) => col);
  if (stacked.cols === known.cols) return columns;
  const columnOf = new Map(
    known.cells.filter(isSingle).flatMap(({ col, segments }) => segments.map((index) => [index, col])),
  );
  columns.fill(NaN);
  for (const { col, segments } of stacked.cells.filter(isSingle))
    columns[col] = columnOf.get(onPage(segments)[0]) ?? columns[col];
  return columns;
}

/** A part in `cols` columns, with each of its own at the place that `columns` gives. Absent if they do not fit there. */
export function inColumns(part: PageTable, columns: readonly number[], cols: number): PageTable | undefined {
  const cells = part.cells.filter(isFilled).map((cell) => {
    const covered = columns.slice(cell.col, cell.col + cell.colSpan).filter((col) => col >= 0);
    return { ...cell, col: covered[0], colSpan: covered[covered.length - 1] - covered[0] + 1 };
  });
  const slots = cells.flatMap(({ row, col, rowSpan, colSpan }) =>
    Array.from(
      { length: rowSpan * colSpan },
      (_, i) => (row + (i % rowSpan)) * cols + col + Math.floor(i / rowSpan),
    ),
  );
  const fits = cells.every(({ colSpan }) => colSpan > 0) && new Set(slots).size === slots.length;
  return fits ? { ...part, ...tile(part.rows, cols, part.headerRows, cells) } : undefined;
}
