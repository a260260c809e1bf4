// Cheap tests of whether text lies as a table's does. They spare the cost of the finder, of OCR and of drawing.
import { boxAround, type Box } from './box';
import { readingLines, splitAtGaps } from './reading-order';
import { medianHeight, textHeight } from './text-size';
import type { Rule, Segment } from './types';

/** The least share of a row's phrases that line up with another row's. */
const LEAST_FILLED = 0.5;
/** The most rows back that a row's match is looked for: the lines of a wrapped cell lie between. */
const LOOK_BACK = 6;
const LEAST_INKED = 0.15;
// All in text heights.
/** The furthest apart that two rows are, and how exactly the cells of a column line up. */
const [MOST_ROW_GAP, ALIGNED] = [6, 0.8];
/** The least gap between two cells, the least length of a line of prose, and the most from that to the next line. */
const [GUTTER, PROSE, LEADING] = [0.8, 13, 1.6];

const widthOf = (box: Box): number => box[2] - box[0];

/** Whether two boxes share their left edge, their right edge or their centre, within `slack`. */
export function linesUp(a: Box, b: Box, slack: number): boolean {
  const [left, right] = [a[0] - b[0], a[2] - b[2]];
  return Math.min(Math.abs(left), Math.abs(right), Math.abs(left + right) / 2) < slack;
}

/** Whether `least` rows share two columns. Two that share three count as three. */
function rowsLineUp(rows: readonly Box[][], height: number, least: number): boolean {
  // For each row, the length of the longest chain of matching rows that ends in it.
  const chains: number[] = [];
  return rows.some((row, at) => {
    chains[at] = 1;
    for (let back = Math.max(0, at - LOOK_BACK); back < at; back++) {
      const above = rows[back];
      if (row[0][1] - above[0][3] > MOST_ROW_GAP * height) continue;
      const shared = row.filter((box) => above.some((other) => linesUp(box, other, ALIGNED * height))).length;
      if (shared < 2 || shared < LEAST_FILLED * Math.min(row.length, above.length)) continue;
      chains[at] = Math.max(chains[at], chains[back] + (shared > 2 ? 2 : 1));
    }
    return chains[at] >= least;
  });
}

/** Whether two phrases fill little of their row, as the ticks of a chart's two axes do. */
const isSparse = ([a, b]: readonly Box[]): boolean => widthOf(a) + widthOf(b) < LEAST_INKED * (b[2] - a[0]);

/**
 * Whether phrases are worth the cost of reading or turning them: three rows that share two columns, or two rows that
 * share three. The labels of a chart, a diagram or a logo seldom do.
 */
export function hasColumns(phrases: readonly Box[]): boolean {
  const bare = phrases.map((box) => ({ text: '', box }));
  const rows = readingLines(bare)
    .map((line) => line.map(({ box }) => box))
    .filter((row) => row.length > 2 || (row.length === 2 && !isSparse(row)));
  return rowsLineUp(rows, textHeight(bare), 3);
}

/** Whether three rules start and end together, as those round two rows or two columns do. */
function hasGrid(rules: readonly Rule[], height: number): boolean {
  return [0, 1].some((axis) => {
    const long = rules
      .map(({ box }) => box)
      .filter((box) => box[axis + 2] - box[axis] > Math.max(height, box[3 - axis] - box[1 - axis]));
    return long.some((own) => {
      const places = long
        .filter((box) => Math.abs(box[axis] - own[axis]) + Math.abs(box[axis + 2] - own[axis + 2]) < height)
        .map((box) => box[1 - axis] - own[1 - axis]);
      return places.some((place) => place > height) && places.some((place) => place < -height);
    });
  });
}

/** Whether a page has a drawn grid, or two rows that share two columns and are not prose. Most pages have neither. */
export function mayHoldTable(segments: readonly Segment[], rules: readonly Rule[]): boolean {
  // A segment of several words may cover several columns.
  if (segments.some(({ text }) => text.includes(' '))) return true;
  const height = medianHeight(segments);
  if (hasGrid(rules, height)) return true;
  const lines = readingLines(segments).map((line) => splitAtGaps(line, GUTTER).map(boxAround));
  const rows = lines.filter((line, at) => {
    if (line.length < 2) return false;
    const prose = lines
      .slice(Math.max(0, at - 2), at + 3)
      .flatMap((near) => near.filter((box) => widthOf(box) > PROSE * height));
    const isInParagraph = (box: Box): boolean =>
      prose.some(
        (long) =>
          long[0] < box[0] + height && long[2] >= box[2] && Math.abs(long[1] - box[1]) < LEADING * height,
      );
    return !line.every(isInParagraph);
  });
  // A lone row of figures may stand well off its headings.
  return rowsLineUp(rows, 2 * height, 2);
}
