import {
  centreX,
  centreY,
  enclose,
  gridLines,
  linesUp,
  mapBox,
  padBox,
  type Box,
} from '@legr/table/internal';
import { boxOf, isFilled, located } from '../cells';
import { withColumns } from '../overrides';
import type { PageTable } from '../page-result';
import { overlapsInX, type PageText, type Part, type Side } from '../page-text';

/** The end of a table that faces a break. */
export interface End extends Part {
  side: Side;
  /** Its text height. */
  size: number;
  /** The upright lines of its frame there. */
  walls: Box[];
}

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

/** The upright lines of the frame round `boxes`, from the left, where it has the most. A double line counts once. */
export function wallsAt({ strokes }: PageText, boxes: readonly Box[], size: number): Box[] {
  const { upright } = strokes;
  if (upright.length === 0 || boxes.length === 0) return [];
  let frame = enclose(boxes) as Box;
  const inFrame = (walls: Box[]): Box[] => walls.filter((wall) => overlapsInX(wall, padBox(frame, size / 4)));
  const walls = boxes
    .map((box) => upright.filter((wall) => wall[1] < centreY(box) && wall[3] > centreY(box)))
    .reduce((most, next) =>
      (inFrame(next).length - inFrame(most).length || next.length - most.length) > 0 ? next : most,
    );
  // The frame reaches as far as the lines across it do, and so not to the page's border or to a table beside it.
  const [top, bottom] = [
    Math.max(...walls.map((wall) => wall[1])),
    Math.min(...walls.map((wall) => wall[3])),
  ];
  const across = strokes.across
    .filter((box) => box[3] > top - size && box[1] < bottom + size)
    .sort((a, b) => Math.abs(centreX(a) - centreX(frame)) - Math.abs(centreX(b) - centreX(frame)));
  for (const line of across)
    if (overlapsInX(line, padBox(frame, size / 4))) frame = enclose([frame, line]) as Box;
  return (across.length > 0 ? inFrame(walls) : walls).filter(
    (wall, i, all) => i === 0 || wall[0] - all[i - 1][0] > size,
  );
}

export function endOf({ text, table }: Part, side: Side): End {
  const size = text.sizeOf(table);
  return { text, table, side, size, walls: wallsAt(text, boxesAt(table, side), size) };
}

/** How `boxes` on `other` stand to a table that they would continue. */
export function lineUp(known: End, other: PageText, boxes: readonly Box[]): Fit {
  const { text, table, side, size } = known;
  const { width } = text.page;
  const scale = width / other.page.width;
  const shiftOnto = (own: readonly Box[], given: readonly Box[], least: number): number | undefined => {
    if (own.length === 0) return undefined;
    const others = given.map((box) => mapBox(box, scale));
    const [a, b] = [own, others].map((all) => enclose(all) as Box);
    // A table moves far only from one column of text to the next.
    const isNextColumn = other === text || (side === 'below' ? b[2] < a[0] : a[2] < b[0]);
    const countAt = (shift: number): number =>
      others
        .map((box) => mapBox(box, 1, shift))
        .filter((moved) => own.some((box) => linesUp(moved, box, size / 2))).length;
    return [0, a[0] - b[0], a[2] - b[2]]
      .filter((shift) => isNextColumn || Math.abs(shift) < MOST_SHIFT * width)
      .map((shift) => ({ shift, count: countAt(shift) }))
      .filter(({ count }) => count >= least)
      .sort((p, q) => q.count - p.count)[0]?.shift;
  };
  const walls = [known.walls, wallsAt(other, boxes, size / scale)];
  // A row with a span has fewer lines than the others, and one that holds a table has more.
  const fewest = Math.min(walls[0].length, walls[1].length);
  const isWalled = fewest > 2;
  const shift = isWalled
    ? shiftOnto(walls[0], walls[1], Math.max(3, ALIGNED * fewest))
    : shiftOnto(boxesAt(table, side), boxes, ALIGNED * boxes.length);
  const isAligned = shift !== undefined;
  return { scale, shift: shift ?? 0, isFramed: isWalled && isAligned, isAligned };
}

/** Whether each column of `table` stands under the same one of the `known` table. */
export function hasColumnsOf(known: PageTable, table: PageTable, { scale, shift }: Fit): boolean {
  const columns = columnBoxes(known);
  const isUnder = (box: Box, col: number): boolean =>
    box[2] === 0 || columns[col][2] === 0 || overlapsInX(mapBox(box, scale, shift), columns[col]);
  return table.cols === known.cols && columnBoxes(table).every(isUnder);
}

/**
 * A part in the columns of the `known` table. Where drawn lines part just those, they part its words too. Otherwise it
 * fits only if no cell is cut or meets another.
 */
export function inColumnsOf(known: End, { text, table }: Part, fit: Fit): Part | undefined {
  const { segments } = text.page;
  const { walls } = known;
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
