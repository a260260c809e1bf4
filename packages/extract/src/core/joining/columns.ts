import { centreX, centreY, gridLines, mapBox, padBox, type Box, type Rule } from '@legr/table/internal';
import { boxOf, isFilled, located } from '../cells';
import { withColumns } from '../overrides';
import type { PageResult, PageTable } from '../page-result';
import { overlapsInX, type Part, type Side } from '../page-text';

/** How text across a break stands to a table. */
export interface Fit {
  /** The text lies under or over the table's columns once it is scaled and then moved sideways by these. */
  scale: number;
  shift: number;
  /** It stands between the same drawn lines. */
  isFramed: boolean;
  /** Most of it shares an edge or its centre with one of the table's cells. */
  isAligned: boolean;
}

export const IN_PLACE: Fit = { scale: 1, shift: 0, isFramed: true, isAligned: true };

/** How far facing pages or a scanner may move a table sideways, as a share of the page's width. */
const MOST_SHIFT = 0.08;
/** The share of the text, or of the drawn lines, that must line up. */
const ALIGNED = 0.7;
/** This many cells show how a table is set. */
const CELLS_SEEN = 60;
/** A line that runs down this share of a page is the page's border. */
const BORDER = 0.9;

/** The boxes of the cells with text at one end of a table. */
export function boxesAt({ cells }: PageTable, side: Side): Box[] {
  const boxes = cells.filter(isFilled).map(({ box }) => box as Box);
  return side === 'above' ? boxes.slice(0, CELLS_SEEN) : boxes.slice(-CELLS_SEEN);
}

/** For each column, the box round its text. That of an empty one has no width. */
export const columnBoxes = ({ cols, cells }: PageTable): Box[] =>
  Array.from({ length: cols }, (_, col) =>
    boxOf(cells.filter((cell) => cell.col === col && cell.colSpan === 1 && isFilled(cell))),
  );

/** The drawn lines that run down past whichever of `boxes` has the most, from the left. A double line counts once. */
export function wallsAt({ rules = [], height }: PageResult, boxes: readonly Box[], size: number): Box[] {
  const isUpright = ({ box }: Rule): boolean => box[2] - box[0] < box[3] - box[1];
  const lines = rules.filter(({ kind }) => kind === 'line');
  // A line in the margin, which no other meets, is no part of a frame.
  const across = padBox(boxOf(lines.filter((line) => !isUpright(line))), size);
  const upright = lines
    .filter(isUpright)
    .map(({ box }) => box)
    .filter((box) => box[3] - box[1] < BORDER * height && overlapsInX(box, across))
    .sort((a, b) => a[0] - b[0]);
  return [...new Set(boxes.map(centreY))]
    .map((y) =>
      upright
        .filter((wall) => wall[1] < y && wall[3] > y)
        .filter((wall, i, all) => i === 0 || wall[0] - all[i - 1][0] > size),
    )
    .reduce((most, walls) => (walls.length > most.length ? walls : most), []);
}

/** How `boxes` on `page` stand to a table that they would continue on its `side`. */
export function lineUp({ text, table }: Part, side: Side, page: PageResult, boxes: readonly Box[]): Fit {
  const { width } = text.page;
  const scale = width / page.width;
  const size = text.sizeOf(table);
  const shiftOnto = (own: readonly Box[], given: readonly Box[], least: number): number | undefined => {
    const others = given.map((box) => mapBox(box, scale));
    const [a, b] = [own, others].map((all) => boxOf(all.map((box) => ({ box }))));
    // A table moves far only from one column of text to the next.
    const isNextColumn = page === text.page || (side === 'below' ? b[2] < a[0] : a[2] < b[0]);
    const countAt = (shift: number): number =>
      others.filter(([x0, , x1]) =>
        own.some((box) => {
          const [left, right] = [x0 + shift - box[0], x1 + shift - box[2]];
          return Math.min(Math.abs(left), Math.abs(right), Math.abs(left + right) / 2) < size / 2;
        }),
      ).length;
    return [0, a[0] - b[0], a[2] - b[2]]
      .filter((shift) => isNextColumn || Math.abs(shift) < MOST_SHIFT * width)
      .map((shift) => ({ shift, count: countAt(shift) }))
      .filter(({ count }) => count >= least)
      .sort((p, q) => q.count - p.count)[0]?.shift;
  };
  const cells = boxesAt(table, side);
  const walls = [wallsAt(text.page, cells, size), wallsAt(page, boxes, size / scale)];
  // A row with a span has fewer lines than the others, and one that holds a table has more.
  const fewest = Math.min(walls[0].length, walls[1].length);
  const isWalled = fewest > 2;
  const shift = isWalled
    ? shiftOnto(walls[0], walls[1], Math.max(3, ALIGNED * fewest))
    : shiftOnto(cells, boxes, ALIGNED * boxes.length);
  const isAligned = shift !== undefined;
  return { scale, shift: shift ?? 0, isFramed: isWalled && isAligned, isAligned };
}

/** Whether each column of `table` stands under the same one of the `known` table. */
export function linesUp(known: PageTable, table: PageTable, { scale, shift }: Fit): boolean {
  const columns = columnBoxes(known);
  const isUnder = (box: Box, col: number): boolean =>
    box[2] === 0 || columns[col][2] === 0 || overlapsInX(mapBox(box, scale, shift), columns[col]);
  return table.cols === known.cols && columnBoxes(table).every(isUnder);
}

/**
 * A part in the columns of the `known` table. Where drawn lines part just those, they part its words too. Otherwise it
 * fits only if no cell is cut or meets another.
 */
export function inColumnsOf(known: Part, { text, table }: Part, fit: Fit): Part | undefined {
  const { segments } = text.page;
  const walls = wallsAt(known.text.page, boxesAt(known.table, 'below'), known.text.sizeOf(known.table));
  const isGrid =
    fit.isFramed &&
    walls.length === known.table.cols + 1 &&
    columnBoxes(known.table).every(
      (box, col) => box[2] === 0 || (walls[col][0] < centreX(box) && centreX(box) < walls[col + 1][0]),
    );
  const borders = (isGrid ? walls.map(centreX) : (gridLines(known.table)?.xs ?? []))
    .slice(1, -1)
    .map((x) => (x - fit.shift) / fit.scale);
  const grid = withColumns(table, segments, borders);
  const texts = new Set(table.cells.map((cell) => cell.text));
  const fits = isGrid || grid.cells.filter(isFilled).every((cell) => texts.has(cell.text));
  return fits ? { text, table: located({ ...table, ...grid }, segments) } : undefined;
}
