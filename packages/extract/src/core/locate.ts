import type { Page } from '@legr/documents';
import {
  enclose,
  holdsCentre,
  InputError,
  intersectionArea,
  median,
  padBox,
  phrases,
  readingLines,
  type Box,
  type FoundTable,
  type Segment,
} from '@legr/table';
import type { PageRegion, PipelineOptions } from './types';

/** A table's place and segments. `box` is in the page's pixels. */
export type Located = Omit<FoundTable, 'confidence'>;

/** The share of an image's words from which the image may be nothing but one table. */
const NEARLY_ALL = 0.8;
const PROSE_WORDS = 7;

function around(segments: readonly Segment[], members: number[]): Located[] {
  const box = enclose(members.map((index) => segments[index].box));
  return box ? [{ box, segments: members, caption: [], notes: [] }] : [];
}

/** A word in two regions goes to the first. */
function inRegions(page: Page, regions: readonly PageRegion[]): Located[] {
  const here = regions.filter((region) => (region.page ?? page.number) === page.number);
  const members = here.map((): number[] => []);
  page.segments.forEach((segment, index) => {
    const box = page.toSource(segment.box);
    members[here.findIndex((region) => holdsCentre(region.box, box))]?.push(index);
  });
  return members.flatMap((indices) => around(page.segments, indices));
}

/** Gives every word whose centre is in a table's box to exactly one table. A table within another joins it. */
function completed(segments: readonly Segment[], found: readonly FoundTable[]): Located[] {
  const tables: Located[] = [];
  const owners = new Int32Array(segments.length).fill(-1);
  for (const candidate of found.toSorted((a, b) => b.segments.length - a.segments.length)) {
    const free = candidate.segments.filter((index) => owners[index] < 0);
    const [own] = around(segments, free);
    if (!own) continue;
    const holds = ({ box }: Located): boolean =>
      2 * free.filter((index) => holdsCentre(box, segments[index].box)).length > free.length;
    let owner = tables.findIndex(holds);
    if (owner < 0) owner = tables.push({ ...candidate, box: own.box }) - 1;
    else tables[owner].box = enclose([tables[owner].box, own.box]) as Box;
    for (const index of free) owners[index] = owner;
  }
  const members = tables.map((): number[] => []);
  segments.forEach((segment, index) => {
    if (owners[index] < 0) owners[index] = tables.findIndex(({ box }) => holdsCentre(box, segment.box));
    members[owners[index]]?.push(index);
  });
  const outside = (indices: number[]): number[] => indices.filter((index) => owners[index] < 0);
  return tables.map(({ box, caption, notes }, i) => ({
    box,
    segments: members[i],
    caption: outside(caption),
    notes: outside(notes),
  }));
}

/** Whether what the finder left out of `table` is a few stray cells at its edge: no caption, prose or page number. */
function isWholePage(segments: readonly Segment[], table: Located): boolean {
  const members = new Set(table.segments);
  const rest = segments.filter(({ text }, index) => !members.has(index) && text.trim() !== '');
  if (table.caption.length + table.notes.length > 0) return false;
  if (members.size < NEARLY_ALL * (members.size + rest.length)) return false;
  const [x0, y0, x1, y1] = table.box;
  const height = median(table.segments.map((index) => segments[index].box[3] - segments[index].box[1]));
  const reach = padBox([x0 - (x1 - x0), y0, x1 + (x1 - x0), y1], 3 * height);
  return phrases(rest).every(
    ({ text, box }) => text.split(/\s+/).length < PROSE_WORDS && intersectionArea(reach, padBox(box, 1)) > 0,
  );
}

/** The tables of a page, in reading order. */
export async function locateTables(
  page: Page,
  { cropped, regions, finder }: PipelineOptions,
): Promise<Located[]> {
  const { segments } = page;
  const whole = (): Located[] => around(segments, [...segments.keys()]);
  if (cropped) return whole();
  if (regions) return inRegions(page, regions);
  if (!finder) throw new InputError('Finding tables needs a finder. Give one, or regions, or set cropped.');
  if (segments.every(({ text }) => text.trim() === '')) return [];
  const tables = completed(segments, await finder.find(segments, () => page.image()));
  if (tables.length === 1 && page.textSource !== 'pdf' && isWholePage(segments, tables[0])) return whole();
  return readingLines(tables.map((table) => ({ ...table, text: '' }))).flat();
}
