import {
  isUpright,
  mapBox,
  median,
  type Box,
  type GrayImage,
  type Rule,
  type Segment,
} from '@legr/table/internal';
import { boxOf, filledRows, isFilled, wordsIn } from '../cells';
import type { PageResult, PageTable } from '../page-result';
import type { Part, Side } from '../page-text';
import type { End, Fit } from './columns';

/** What the networks see of a break. The loose words come first. The pixels, for a caller's own model, are blank. */
export interface Stack {
  segments: Segment[];
  rules?: Rule[];
  image: () => GrayImage;
}

/** The networks see at least this many rows of a table beside the break. */
const ROWS_SEEN = 4;

/** The usual blank between two rows. */
export function rowGap({ text, table }: Part): number {
  const boxes = filledRows(table)
    .map((cells) => cells.filter(({ rowSpan }) => rowSpan === 1))
    .filter((cells) => cells.length > 0)
    .map(boxOf);
  const gaps = boxes.slice(1).map((box, i) => box[1] - boxes[i][3]);
  return gaps.length > 0 ? Math.max(0, median(gaps)) : text.sizeOf(table) / 2;
}

/** The words of the rows at one end of a table. At its foot they are enough to show each column. */
function wordsAt({ rows, cells }: PageTable, side: Side): number[] {
  if (side === 'above') return wordsIn(cells.filter(({ row }) => row < 2 * ROWS_SEEN));
  const lowest = new Map(cells.filter(isFilled).map(({ col, row }) => [col, row]));
  const from = Math.min(rows - ROWS_SEEN, ...lowest.values());
  return wordsIn(cells.filter(({ row, rowSpan }) => row + rowSpan > from));
}

/** The rules between two heights. Those up to `slack` outside, as a cell's padding may be, move onto the edge. */
function clipped(rules: readonly Rule[], top: number, bottom: number, slack: number): Rule[] {
  return rules.flatMap(({ box, ...rule }): Rule[] => {
    const [x0, y0, x1, y1] = box;
    if (isUpright({ box })) {
      const [from, to] = [y0 < top + slack / 4 ? top : y0, y1 > bottom - slack / 4 ? bottom : y1];
      return y0 < bottom && y1 > top && to > from ? [{ ...rule, box: [x0, from, x1, to] }] : [];
    }
    const y = Math.max(top, Math.min(bottom, y0));
    return Math.abs(y - y0) < slack ? [{ ...rule, box: [x0, y, x1, y + y1 - y0] }] : [];
  });
}

/** Loose `words` of a page set against one `side` of a table, as if no break parted them. */
export function stack(known: End, page: PageResult, words: number[], fit: Fit): Stack {
  const own = wordsAt(known.table, known.side).map((index) => known.text.page.segments[index]);
  const loose = words.map((index) => page.segments[index]);
  const gap = rowGap(known);
  const [rows, lines] = [boxOf(own), mapBox(boxOf(loose), fit.scale)];
  const drop = known.side === 'below' ? rows[3] + gap - lines[1] : rows[1] - gap - lines[3];
  // Lines over a table at the head of its page would otherwise leave the view.
  const margin = Math.max(0, gap - lines[1] - drop);
  const moved = <T extends { box: Box }>(item: T): T => ({
    ...item,
    box: mapBox(item.box, fit.scale, fit.shift, drop + margin),
  });
  const kept = <T extends { box: Box }>(item: T): T => ({ ...item, box: mapBox(item.box, 1, 0, margin) });
  const strips = [
    { words: loose.map(moved), rules: page.rules?.map(moved) },
    { words: own.map(kept), rules: known.text.page.rules?.map(kept) },
  ];
  const [upper, lower] = known.side === 'below' ? strips.toReversed() : strips;
  // Each page counts its order of drawing from the start.
  const later = upper.words.reduce((most, { drawn = 0 }) => Math.max(most, drawn + 1), 0);
  for (const word of lower.words) if (word.drawn !== undefined) word.drawn += later;
  const segments = strips.flatMap((strip) => strip.words);
  const slack = gap + known.size;
  const rules = strips.map((strip) => {
    const [, top, , bottom] = boxOf(strip.words);
    return strip.rules && clipped(strip.rules, top - gap / 2, bottom + gap / 2, slack);
  });
  const [, , width, height] = boxOf(segments).map(Math.ceil);
  return {
    segments,
    rules: rules[0] && rules[1] && [...rules[0], ...rules[1]],
    image: () => ({ width, height, data: new Uint8Array(width * height).fill(255) }),
  };
}
