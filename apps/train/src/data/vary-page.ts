import type { PageSample } from '@legr/datasets';
import { tightenBoxes } from '@legr/synth';
import {
  boxAround,
  centreX,
  centreY,
  enclose,
  intersectionArea,
  isUpright,
  mapBox,
  padBox,
  textHeight,
  type Box,
  type Random,
} from '@legr/table/internal';
import { cutOut, keeping, movePage, withWords, type Change } from './cut-page';
import { annotated, framed, numbered } from './furnish-page';
import { thinRules } from './thin-rules';

const untitled: Change = (page) => {
  const titles = new Set(page.tables.flatMap(({ caption }) => caption));
  return keeping(page, (index) => !titles.has(index));
};

/** A band across the page, as a screenshot or a page break cuts it. */
const strip: Change = (page, random, unit) => {
  const [centre, reach] = [centreY(random.pick(page.segments).box), random.between(4, 16) * unit];
  return cutOut(page, [-Infinity, centre - reach, Infinity, centre + reach]);
};

/** Takes out most of a table's rows, and closes the gap. Small tables are the ones that get missed. */
const shortened: Change = (page, random, unit) => {
  if (page.tables.length === 0) return undefined;
  const words = random.pick(page.tables).segments.map((index) => page.segments[index].box);
  const [left, top, , bottom] = enclose(words) as Box;
  const starts = words.filter((box) => box[0] < left + 2 * unit).map((box) => box[1]);
  const early = starts.filter((y) => y > top + 2.5 * unit && y < top + 7 * unit);
  const [from, to] = [random.pick([...early, bottom]), starts.reduce((a, b) => Math.max(a, b))];
  if (to < from + unit) return undefined;
  const kept = keeping(page, (index) => {
    const y = centreY(page.segments[index].box);
    return y < from || y >= to;
  });
  if (!kept) return undefined;
  const isLeft = ({ box }: { box: Box }): boolean => box[1] <= from || box[3] > to;
  const closed = (y: number): number => (y < from ? y : Math.max(from, y - to + from));
  return movePage(
    { ...kept, rules: page.rules?.filter(isLeft), graphics: page.graphics?.filter(isLeft) },
    ([x0, y0, x1, y1]) => [x0, closed(y0), x1, closed(y1)],
    (box) => (centreY(box) < from ? box : mapBox(box, 1, 0, from - to)),
  );
};

/** Empties a ruled table's body, or all of it but the first column, as in a table to fill in. */
const blanked: Change = (page, random, unit) => {
  if (page.tables.length === 0) return undefined;
  const { segments } = random.pick(page.tables);
  const box = boxAround(segments.map((index) => page.segments[index]));
  const inner = (page.rules ?? []).filter(
    (rule) => intersectionArea(padBox(box, -unit), padBox(rule.box, 1)) > 0,
  );
  const walls = inner.filter(isUpright).map((rule) => rule.box[0]);
  const floors = inner.filter((rule) => !isUpright(rule)).map((rule) => rule.box[1]);
  const [wall, floor] = [Math.min(...walls), Math.min(...floors)];
  const headings = segments.map((index) => page.segments[index]).filter((word) => centreY(word.box) < floor);
  const isParted = headings.some((word) => word.box[2] < wall) && headings.some((word) => word.box[0] > wall);
  if (floors.length < 2 || !isParted) return undefined;
  // A first row alone stands for a table only if it is set as a header.
  const isHeader = headings.every(({ bold, shaded }) => bold || shaded);
  const [own, left] = [new Set(segments), isHeader && random.chance(0.5) ? -Infinity : wall];
  return withWords(page, (index) => {
    const word = page.segments[index].box;
    return !own.has(index) || centreY(word) < floor || centreX(word) < left;
  });
};

/** Most real labels are of full grids. */
const unruled: Change = (page, random, unit) => {
  let { rules = [] } = page;
  for (const { segments, box } of page.tables) {
    if (segments.length < 20) continue;
    const own = rules.filter((rule) => intersectionArea(padBox(box, 3 * unit), padBox(rule.box, 1)) > 0);
    const others = rules.filter((rule) => !own.includes(rule));
    rules = [...others, ...thinRules(own, box, box[1] + 0.7 * unit, random)];
  }
  return { ...page, rules };
};

/** Moves the lines apart, as in a manuscript. */
const spaced: Change = (page, random) => {
  const factor = random.between(1.05, 1.6);
  return movePage(
    page,
    ([x0, y0, x1, y1]) => [x0, y0 * factor, x1, y1 * factor],
    (box) => mapBox(box, 1, 0, (factor - 1) * centreY(box)),
  );
};

/** Each change, with the share of pages that it is made to. */
const CHANGES: [Change, number][] = [
  [untitled, 0.12],
  [shortened, 0.3],
  [unruled, 0.3],
  [blanked, 0.1],
  [strip, 0.15],
  [spaced, 0.12],
  [framed, 0.05],
  [numbered, 0.015],
  [annotated, 0.15],
  [(page) => tightenBoxes(page), 0.12],
  [(page) => ({ ...page, graphics: [] }), 0.08],
];

/** Varies what a page shows, so that no one sign, such as a grid or a title, becomes the finder's only test. */
export function varyPage(original: PageSample, random: Random): PageSample {
  if (!original.rules || original.segments.length === 0) return original;
  const unit = textHeight(original.segments);
  return CHANGES.reduce((page, [change, share]) => {
    const changed = random.chance(share) ? change(page, random, unit) : undefined;
    return changed && changed.segments.length >= 4 ? changed : page;
  }, original);
}
