import { holdsCentre, phrases, type Box, type Segment } from '@legr/table/internal';
import type { PageResult, PageTable } from '../page-result';
import { gist, runningGist, saysContinued, tableLabel, titleGist } from './surroundings';

/** As fractions of the page's height: where running heads end, continuations start at the latest, and footers begin. */
const HEAD = 0.07;
export const TOP = 0.35;
export const FOOT = 0.87;

/** The text over the first part of a table. */
export interface Titles {
  texts: string[];
  hasCaption: boolean;
  /** Its page has text in the top margin. */
  hasRunningHead: boolean;
}

/** What the text over a table says of it: that the known table goes on, that this is a new one, or nothing. */
export type TitleVerdict = 'continued' | 'new' | 'unknown head' | 'nothing';

/** The phrases over or under `box`, without the words in `except`. Those in the page's other column are left out. */
export function textAround(
  page: PageResult,
  box: Box,
  side: 'above' | 'below',
  except: ReadonlySet<number> = new Set(),
): Segment[] {
  const band: Box = side === 'above' ? [0, 0, page.width, box[1]] : [0, box[3], page.width, page.height];
  const beside = page.segments.some(
    (word) => holdsCentre([0, box[1], page.width, box[3]], word.box) && !holdsCentre(box, word.box),
  );
  return phrases(
    page.segments.filter((word, index) => holdsCentre(band, word.box) && !except.has(index)),
  ).filter((phrase) => !beside || (phrase.box[2] > box[0] && phrase.box[0] < box[2]));
}

export const textOf = (page: PageResult, indices: readonly number[]): string =>
  indices.map((index) => page.segments[index].text).join(' ');

export function titlesOf(page: PageResult, { box, caption }: PageTable): Titles {
  const nearest = textAround(page, box, 'above').slice(-6);
  return {
    texts: [
      ...nearest.map(({ text }) => text),
      phrases(caption.map((index) => page.segments[index]))
        .map(({ text }) => text)
        .join(' '),
    ],
    hasCaption: caption.length > 0,
    hasRunningHead: page.segments.some((word) => word.box[3] < HEAD * page.height),
  };
}

/** Whether a title with a label or a "continued" is that of the known table, and not that of some other one. */
function namesTable(title: string, { texts, hasCaption }: Titles): boolean {
  const [label, labels] = [tableLabel(title), texts.flatMap((text) => tableLabel(text) ?? [])];
  if (label !== undefined && labels.length > 0) return labels.at(-1) === label;
  return !hasCaption || gist(texts.join('')).includes(titleGist(title));
}

/** Remembers the text at the top of the last two pages, since facing pages may have different running heads. */
export class RunningHeads {
  private pages: Set<string>[] = [];

  /** `firstTable` is the box of the page's first table, if it has one. */
  add(page: PageResult, firstTable?: Box): void {
    const end = Math.min(TOP * page.height, firstTable?.[1] ?? Infinity) + 1;
    const top = phrases(page.segments.filter(({ box }) => box[3] < end));
    this.pages = [new Set(top.map(({ text }) => runningGist(text))), ...this.pages.slice(0, 1)];
  }

  /** Whether a phrase is a page number, a running head or one of the table's own titles again. */
  isKnown(text: string, titles: Titles): boolean {
    const key = runningGist(text);
    return (
      key === '' ||
      this.pages.some((keys) => keys.has(key)) ||
      titles.texts.some((title) => runningGist(title) === key)
    );
  }

  /** Judges the phrases `above` a part, for a known table that has these `titles`. */
  judge(page: PageResult, part: PageTable, above: readonly Segment[], titles: Titles): TitleVerdict {
    const naming = above.filter(({ text }) => saysContinued(text) || tableLabel(text) !== undefined);
    if (!naming.every(({ text }) => namesTable(text, titles))) return 'new';
    if (naming.some(({ text }) => saysContinued(text))) return 'continued';
    const unknown = above.filter(({ text }) => !this.isKnown(text, titles));
    if (unknown.length === 0) return 'nothing';
    // A document's first page often lacks the running head that the others have.
    const afterFirstPage = this.pages.length === 1 && !titles.hasRunningHead;
    const inMargin = unknown.every(({ box }) => box[3] < HEAD * page.height);
    return afterFirstPage && part.caption.length === 0 && inMargin ? 'unknown head' : 'new';
  }
}
