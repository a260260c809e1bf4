/** Cutting and moving labelled pages. Every word keeps its role. */
import type { PageSample } from '@legr/datasets';
import { boxAround, centreY, holdsCentre, textHeight, type Box, type Random } from '@legr/table/internal';

/** Gives `undefined` where it does not suit the page. `unit` is the text height. */
export type Change = (page: PageSample, random: Random, unit: number) => PageSample | undefined;

type PageTable = PageSample['tables'][number];

/** Encloses a table with its caption and notes. */
export const blockOf = (page: PageSample, { segments, caption, notes }: PageTable): Box =>
  boxAround([...segments, ...caption, ...notes].map((index) => page.segments[index]));

/** The tables with each word's index changed. A word that gets none is left out. */
const renumbered = (
  tables: readonly PageTable[],
  place: (index: number) => number | undefined,
): PageTable[] =>
  tables.map(({ box, segments, caption, notes }) => {
    const moved = (indices: number[]): number[] => indices.flatMap((index) => place(index) ?? []);
    return { box, segments: moved(segments), caption: moved(caption), notes: moved(notes) };
  });

/** The page with only some of its words. A table may be left without any. */
export function withWords(page: PageSample, keeps: (index: number) => boolean): PageSample {
  const kept = [...page.segments.keys()].filter(keeps);
  const places = new Map(kept.map((index, place) => [index, place]));
  const segments = kept.map((index) => page.segments[index]);
  return { ...page, segments, tables: renumbered(page.tables, (index) => places.get(index)) };
}

/** Keeps some of the words. A table that is cut to one line is too little to judge, so that gives `undefined`. */
export function keeping(page: PageSample, keeps: (index: number) => boolean): PageSample | undefined {
  const { segments, tables } = withWords(page, keeps);
  const unit = textHeight(page.segments);
  const isScrap = ({ segments: members }: PageTable, table: number): boolean =>
    members.length > 0 &&
    members.length < page.tables[table].segments.length &&
    members.every(
      (index) => Math.abs(centreY(segments[index].box) - centreY(segments[members[0]].box)) < 1.6 * unit,
    );
  if (tables.some(isScrap)) return undefined;
  return { ...page, segments, tables: tables.filter((table) => table.segments.length > 0) };
}

/** What lies in `area`. */
export function cutOut(page: PageSample, area: Box): PageSample | undefined {
  const clipped = <T extends { box: Box }>(item: T): T[] => {
    const [x0, y0, x1, y1] = item.box.map((value, side) =>
      (side < 2 ? Math.max : Math.min)(value, area[side]),
    );
    return x0 <= x1 && y0 <= y1 ? [{ ...item, box: [x0, y0, x1, y1] }] : [];
  };
  const part = keeping(page, (index) => holdsCentre(area, page.segments[index].box));
  return part && { ...part, rules: page.rules?.flatMap(clipped), graphics: page.graphics?.flatMap(clipped) };
}

/** Gives everything on the page a new box. */
export function movePage(page: PageSample, move: (box: Box) => Box, moveWord = move): PageSample {
  const moved = <T extends { box: Box }>(item: T): T => ({ ...item, box: move(item.box) });
  return {
    ...page,
    segments: page.segments.map((word) => ({ ...word, box: moveWord(word.box) })),
    rules: page.rules?.map(moved),
    graphics: page.graphics?.map(moved),
    tables: page.tables.map(moved),
  };
}

/** Both on one page, each where it lies. */
export function overlay(page: PageSample, other: PageSample): PageSample {
  return {
    ...page,
    segments: [...page.segments, ...other.segments],
    rules: [...(page.rules ?? []), ...(other.rules ?? [])],
    graphics: [...(page.graphics ?? []), ...(other.graphics ?? [])],
    tables: [...page.tables, ...renumbered(other.tables, (index) => index + page.segments.length)],
  };
}
