/** Puts a table on another document's page, so that the finder learns tables and not their publishers' pages. */
import type { PageSample } from '@legr/datasets';
import { enclose, mapBox, padBox, textHeight, type Box, type Random } from '@legr/table/internal';
import { blockOf, cutOut, keeping, movePage, overlay } from './cut-page';

/** How much of the page is kept above and below the table, in text heights. */
const AROUND = [3, 25] as const;
/** A table of at most this many text heights across may get a column beside it. */
const NARROW = 38;

const shifted = (page: PageSample, dx: number, dy: number, scale = 1): PageSample =>
  movePage(page, (box) => mapBox(box, scale, dx, dy));

/** Encloses the words and the rules. */
const extentOf = ({ segments, rules = [] }: PageSample): Box =>
  enclose([...segments, ...rules].map(({ box }) => box)) ?? [0, 0, 0, 0];

/** One of the page's tables, alone but for its title, notes and frame. */
function oneTable(page: PageSample, random: Random): PageSample | undefined {
  const table = random.pick(page.tables);
  const own = new Set([...table.segments, ...table.caption, ...table.notes]);
  const unit = textHeight(page.segments);
  const [x0, y0, x1, y1] = padBox(blockOf(page, table), unit);
  const alone = keeping(page, (index) => own.has(index));
  return alone && cutOut(alone, [x0 - 2 * unit, y0, x1 + 2 * unit, y1]);
}

/** Opens the page between two lines, often right under one of its own tables, and sets `guest` there. */
function between(host: PageSample, guest: PageSample, unit: number, random: Random): PageSample | undefined {
  const blocks = host.tables.map((table) => padBox(blockOf(host, table), 0.7 * unit));
  const line = random.pick(host.segments).box[3];
  const y =
    (blocks.find((block) => (block[1] < line && line < block[3]) || random.chance(0.3)) ?? [])[3] ?? line;
  if (blocks.some((block) => block[1] < y && y < block[3])) return undefined;
  const reach = (): number => random.between(...AROUND) * unit;
  const gap = (): number => random.between(blocks.length > 0 ? 1.2 : 0.5, 2.6) * unit;
  const above = cutOut(host, [-Infinity, y - reach(), Infinity, y]);
  const below = cutOut(host, [-Infinity, y + 0.01, Infinity, y + reach()]);
  if (!above || !below) return undefined;
  const [page, table] = [extentOf(host), extentOf(guest)];
  const spare = page[2] - page[0] - (table[2] - table[0]);
  const top = Math.max(y, extentOf(above)[3]) + gap();
  const placed = shifted(guest, page[0] - table[0] + random.pick([0, 0.5]) * spare, top - table[1]);
  const rest = shifted(below, 0, top + table[3] - table[1] + gap() - Math.min(y, extentOf(below)[1] || y));
  return overlay(overlay(above, placed), rest);
}

/** Sets `guest` beside one of the page's tables, or beside a column cut from its text. */
function beside(host: PageSample, guest: PageSample, unit: number, random: Random): PageSample | undefined {
  const [page, table] = [extentOf(host), extentOf(guest)];
  const y = random.pick(host.segments).box[1];
  const height = table[3] - table[1];
  const column: Box = [page[0], y - height, page[0] + random.between(14, 28) * unit, y + height];
  const other = host.tables.length > 0 ? oneTable(host, random) : cutOut(host, column);
  if (!other || other.segments.length === 0) return undefined;
  const [x0, y0, x1, y1] = extentOf(other);
  const gap = random.between(other.tables.length > 0 ? 2 : 1, 4) * unit;
  const dx = random.chance(0.5) ? x1 + gap - table[0] : x0 - gap - table[2];
  return overlay(
    other,
    shifted(guest, dx, y0 - table[1] + random.pick([0, random.next()]) * (y1 - y0 - height)),
  );
}

/** A part of `host` with one of the tables of `source` on it, or `undefined` where that does not work out. */
export function collage(host: PageSample, source: PageSample, random: Random): PageSample | undefined {
  const cut = oneTable(source, random);
  if (!cut) return undefined;
  const unit = textHeight(host.segments);
  const guest = shifted(cut, 0, 0, (unit * random.between(0.8, 1.05)) / textHeight(cut.segments));
  const [left, , right] = extentOf(guest);
  const place = host !== source && right - left < NARROW * unit && random.chance(0.5) ? beside : between;
  const page = place(host, guest, unit, random);
  if (!page) return undefined;
  const [x0, y0] = extentOf(page);
  return { ...shifted(page, unit - x0, unit - y0), image: undefined };
}
