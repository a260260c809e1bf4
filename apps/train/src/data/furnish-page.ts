/** What is added to a page and is no table, though it may look like a part of one. */
import {
  boxAround,
  mapBox,
  padBox,
  readingLines,
  splitAtGaps,
  type Box,
  type Segment,
} from '@legr/table/internal';
import { blockOf, movePage, overlay, type Change } from './cut-page';

/** Draws a frame round a table with its title and notes, or round the page. */
export const framed: Change = (page, random, unit) => {
  const inside = random.pick([...page.tables.map((table) => blockOf(page, table)), boxAround(page.segments)]);
  const [x0, y0, x1, y1] = padBox(inside, random.between(0.3, 1) * unit);
  const sides: Box[] = [
    [x0, y0, x1, y0 + 0.5],
    [x0, y1, x1, y1 + 0.5],
    [x0, y0, x0 + 0.5, y1],
    [x1, y0, x1 + 0.5, y1],
  ];
  return { ...page, rules: [...(page.rules ?? []), ...sides.map((box) => ({ box, kind: 'line' as const }))] };
};

/** Numbers the page in its margin, at a pitch of its own. */
export const numbered: Change = (page, random, unit) => {
  const [left, top, , bottom] = boxAround(page.segments);
  const [pitch, first] = [random.between(1.2, 2.4) * unit, random.pick([1, random.integer(1, 400)])];
  const segments = Array.from({ length: Math.min(60, (bottom - top) / pitch) }, (_, line) => {
    const [text, y] = [String(first + line), top + line * pitch];
    return { text, box: [unit * (2 - 0.45 * text.length), y, 2 * unit, y + unit] as Box };
  });
  const moved = movePage(page, (box) => mapBox(box, 1, 4.5 * unit - left));
  return overlay(moved, { ...page, segments, rules: [], graphics: [], tables: [] });
};

/** Sets a few words of a page of prose in its left margin, as side headings and notes are. */
export const annotated: Change = (page, random, unit) => {
  if (page.tables.length > 0) return undefined;
  const [left] = boxAround(page.segments);
  const lines = readingLines(page.segments).map((line) => splitAtGaps(line, 1.5)[0]);
  const prose = lines.filter((line) => line.length >= 8 && line[0].box[0] < left + 4 * unit);
  if (prose.length < 0.4 * lines.length) return undefined;
  const [share, scale, edge] = [random.between(0.05, 0.25), random.between(0.75, 1), 9 * unit];
  const isFlushRight = random.chance(0.6);
  const notes = new Map<Segment, Segment[]>();
  for (const line of prose.filter(() => random.chance(share))) {
    const first = random.integer(0, line.length - 3);
    const words = line.slice(first, first + random.integer(1, 2));
    const [x0, , x1, y1] = boxAround(words);
    const dx = isFlushRight ? edge - scale * x1 : -scale * x0;
    const placed = words.map((word) => ({ ...word, box: mapBox(word.box, scale, dx, (1 - scale) * y1) }));
    if (scale * (x1 - x0) <= edge) notes.set(line[0], placed);
  }
  const shift = edge + random.between(0.7, 2) * unit - left;
  const moved = movePage(page, (box) => mapBox(box, 1, shift));
  // A note is drawn with its line, or after all the text.
  const segments = random.chance(0.6)
    ? moved.segments.flatMap((word, index) => [...(notes.get(page.segments[index]) ?? []), word])
    : [...moved.segments, ...[...notes.values()].flat()];
  return { ...moved, segments };
};
