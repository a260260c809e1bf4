import type { Page } from '@legr/documents';
import { enclose, holdsCentre, InputError, type FoundTable, type Segment } from '@legr/table/internal';
import { inReadingOrder } from './reading-order';
import type { PageRegion, PipelineOptions } from './types';

/** A table's place and segments. `box` is in the page's pixels. */
export type Located = FoundTable;

function around(segments: readonly Segment[], members: number[]): Located[] {
  const box = enclose(members.map((index) => segments[index].box));
  return box ? [{ box, segments: members, caption: [], notes: [], confidence: 1 }] : [];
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

/** Any finder may be plugged in, and none may put a word into two tables. */
function checkPartition(tables: readonly FoundTable[], segments: readonly Segment[]): void {
  const seen = new Set<number>();
  for (const index of tables.flatMap((table) => table.segments)) {
    if (!(index in segments)) throw new Error(`The finder named segment ${index} of ${segments.length}.`);
    if (seen.has(index)) throw new Error(`The finder put "${segments[index].text}" in two tables.`);
    seen.add(index);
  }
}

/** The tables of a page, in reading order. */
export async function locateTables(
  page: Page,
  { cropped, regions, finder }: PipelineOptions,
): Promise<Located[]> {
  const { segments } = page;
  if (cropped) return around(segments, [...segments.keys()]);
  if (regions) return inRegions(page, regions);
  if (!finder) throw new InputError('Finding tables needs a finder. Give one, or regions, or set cropped.');
  if (segments.length === 0) return [];
  const tables = await finder.find(segments, () => page.image(), page.rules, page.graphics);
  checkPartition(tables, segments);
  return inReadingOrder(tables, segments);
}
