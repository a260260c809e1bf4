// Cheap tests of whether text lies as a table's does. They spare the cost of the finder, of OCR and of drawing.
import { boxAround, enclose, isUpright, padBox, type Box } from './box';
import { runsOf } from './collections';
import { indexBoxes } from './box-index';
import { readingLines, splitAtGaps } from './reading-order';
import { medianHeight, textHeight } from './text-size';
import type { Rule, Segment } from './types';

/** The least share of a row's phrases that line up with another row's. */
const LEAST_FILLED = 0.5;
/** The most rows back that a row's match is looked for: the lines of a wrapped cell lie between. */
const LOOK_BACK = 6;
/** A running head has fewer phrases. */
const MANY_CELLS = 4;
const LEAST_INKED = 0.15;
// All in text heights.
/** The furthest apart that two rows are, and how exactly the cells of a column line up. */
const [MOST_ROW_GAP, ALIGNED] = [6, 0.8];
/** The least gap between two cells, the least length of a line of prose, and the most from that to the next line. */
const [GUTTER, PROSE, LEADING] = [0.6, 13, 1.6];
/** The furthest that a header's rules are from its words. */
const RULED = 2;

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

/** The boxes in groups whose `side` is at about one place. */
const alikeIn = (boxes: readonly Box[], side: number, slack: number): Box[][] =>
  runsOf(
    boxes.toSorted((a, b) => a[side] - b[side]),
    (a, b) => Math.abs(b[side] - a[side]) < slack,
  );

/** Whether three rules start and end together, as those round two rows or two columns do. */
function hasGrid(rules: readonly Rule[], height: number): boolean {
  return [0, 1].some((axis) => {
    const long = rules
      .map(({ box }) => box)
      .filter((box) => box[axis + 2] - box[axis] > Math.max(height, box[3 - axis] - box[1 - axis]));
    return alikeIn(long, axis, height)
      .flatMap((starting) => alikeIn(starting, axis + 2, height))
      .some((together) => {
        const places = together.map((box) => box[1 - axis]).sort((a, b) => a - b);
        return places.some(
          (place) => place > places[0] + height && place < places[places.length - 1] - height,
        );
      });
  });
}

/** Whether a page has a drawn grid, two rows that share two columns and are not prose, or what may be a header. */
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
  const rulesAt = indexBoxes(rules, 8 * height);
  const isHeader = (row: readonly Box[]): boolean => {
    const whole = enclose(row) as Box;
    const around = rulesAt(padBox(whole, RULED * height));
    return (
      row.length >= MANY_CELLS ||
      around.filter((rule) => isUpright(rule) || widthOf(rule.box) > widthOf(whole) / 2).length > 1
    );
  };
  // A lone row of figures may stand well off its headings.
  return rowsLineUp(rows, 2 * height, 2) || rows.some(isHeader);
}
