import type { PageSample } from '@legr/datasets';
import { tightenBoxes } from '@legr/synth';
import { intersectionArea, padBox, textHeight, type Box, type Random } from '@legr/table/internal';

/** The shares of pages that each change is made to. */
const SHARES = { strip: 0.15, untitled: 0.12, unruled: 0.2, inkBoxes: 0.12, noGraphics: 0.08 };

const middle = (box: Box): number => (box[1] + box[3]) / 2;

/** Keeps some of the words. A table that is left with one line or less is too little to judge, so it gives `undefined`. */
function keeping(page: PageSample, keeps: (index: number) => boolean): PageSample | undefined {
  const kept = [...page.segments.keys()].filter(keeps);
  const places = new Map(kept.map((index, place) => [index, place]));
  const moved = (indices: number[]): number[] => indices.flatMap((index) => places.get(index) ?? []);
  const segments = kept.map((index) => page.segments[index]);
  const tables = page.tables
    .map(({ box, ...parts }) => ({
      box,
      segments: moved(parts.segments),
      caption: moved(parts.caption),
      notes: moved(parts.notes),
    }))
    .filter((table) => table.segments.length > 0);
  const unit = textHeight(page.segments);
  const isScrap = (members: number[]): boolean =>
    members.every(
      (index) => Math.abs(middle(segments[index].box) - middle(segments[members[0]].box)) < 1.6 * unit,
    );
  return kept.length < 4 || tables.some((table) => isScrap(table.segments))
    ? undefined
    : { ...page, segments, tables };
}

/** A band across the page, as a screenshot or a page break cuts it. */
function strip(page: PageSample, random: Random): PageSample | undefined {
  const centre = middle(random.pick(page.segments).box);
  const reach = random.between(4, 16) * textHeight(page.segments);
  const [top, bottom] = [centre - reach, centre + reach];
  const cut = <T extends { box: Box }>(items?: T[]): T[] | undefined =>
    items
      ?.filter(({ box }) => box[3] > top && box[1] < bottom)
      .map((item) => ({
        ...item,
        box: [item.box[0], Math.max(top, item.box[1]), item.box[2], Math.min(bottom, item.box[3])],
      }));
  const band = keeping(page, (index) => Math.abs(middle(page.segments[index].box) - centre) < reach);
  return band && { ...band, rules: cut(page.rules), graphics: cut(page.graphics) };
}

/** Takes the upright rules out of the tables, and now and then the level ones too. Most real labels are of full grids. */
function unruled(page: PageSample, random: Random): PageSample {
  const [unit, keepsLevel] = [textHeight(page.segments), random.chance(0.6)];
  const rules = page.rules?.filter(({ box }) => {
    if (keepsLevel && box[2] - box[0] > box[3] - box[1]) return true;
    return page.tables.every((table) => intersectionArea(padBox(table.box, 3 * unit), padBox(box, 1)) === 0);
  });
  return { ...page, rules };
}

/** Varies what a page shows, so that no one sign, such as a grid or a title, becomes the finder's only test. */
export function varyPage(original: PageSample, random: Random): PageSample {
  let page = original;
  if (!page.rules || page.segments.length === 0) return page;
  if (random.chance(SHARES.untitled)) {
    const titles = new Set(page.tables.flatMap(({ caption }) => caption));
    page = keeping(page, (index) => !titles.has(index)) ?? page;
  }
  if (random.chance(SHARES.strip)) page = strip(page, random) ?? page;
  if (random.chance(SHARES.unruled) && page.tables.every(({ segments }) => segments.length >= 20))
    page = unruled(page, random);
  if (random.chance(SHARES.inkBoxes)) page = tightenBoxes(page);
  return random.chance(SHARES.noGraphics) ? { ...page, graphics: [] } : page;
}
