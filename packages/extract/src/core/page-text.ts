import {
  centreY,
  isUpright,
  readingLines,
  readText,
  splitAtGaps,
  textHeight,
  type Box,
} from '@legr/table/internal';
import { boxOf, isFilled, wordsIn } from './cells';
import type { PageResult, PageSegment, PageTable } from './page-result';

/** Words that stand together, or a whole line of such phrases. */
export interface Phrase {
  text: string;
  box: Box;
  segments: number[];
  /** What of it would stay the same in a running head, once that was worked out. */
  constant?: string;
}

export interface Line extends Phrase {
  phrases: Phrase[];
}

/** A table, or a part of one, with its page. */
export interface Part {
  text: PageText;
  table: PageTable;
}

export type Side = 'above' | 'below';

/** Phrases part at this many text heights, which is less than any gutter between columns of text. */
const PHRASE_GAP = 0.75;
/** A phrase of this many characters is running text. */
const PROSE = 20;
/** How far over and under a table a column of text beside it is looked for, as a share of the page's height. */
const COLUMN_REACH = 0.2;
/** This many cells show a table's text height. */
const SAMPLE = 40;

export const heightOf = ({ box }: { box: Box }): number => box[3] - box[1];
export const overlapsInX = (a: Box, b: Box): boolean => a[0] < b[2] && b[0] < a[2];

/** The phrases of the segments at `indices`, from the top. Turned text, as in a margin, is left out. */
export function phrasesOf(
  segments: readonly Pick<PageSegment, 'text' | 'box' | 'direction'>[],
  indices: readonly number[],
): Phrase[] {
  const words = indices
    .filter((index) => segments[index].text.trim() !== '' && !segments[index].direction)
    .map((index) => ({ text: segments[index].text, box: segments[index].box, index }));
  return readingLines(words)
    .flatMap((line) => splitAtGaps(line, PHRASE_GAP))
    .map((run) => ({
      text: run.map(({ text }) => text.trim()).join(' '),
      box: boxOf(run),
      segments: run.map(({ index }) => index),
    }));
}

/** The running text level with `box`, on either side of it. It shows that the page is set in columns. */
export function proseBeside(phrases: readonly Phrase[], box: Box): Record<'left' | 'right', Phrase[]> {
  const level = phrases.filter(
    ({ text, box: own }) => text.length >= PROSE && own[3] > box[1] && own[1] < box[3],
  );
  return {
    left: level.filter((phrase) => phrase.box[2] <= box[0]),
    right: level.filter((phrase) => phrase.box[0] >= box[2]),
  };
}

/** The text of a page that is in none of its tables. It is laid out when it is first asked for. */
export class PageText {
  /** The words of the captions that stand under their tables, as far as those were described. */
  readonly captionsUnder = new Set<number>();
  private free?: Phrase[];
  private sorted?: Record<'upright' | 'across', Box[]>;
  private readonly tables: PageTable[];

  constructor(readonly page: PageResult) {
    this.tables = [...page.tables];
  }

  get phrases(): Phrase[] {
    if (this.free) return this.free;
    const { segments } = this.page;
    const taken = new Set(this.tables.flatMap(({ cells }) => wordsIn(cells)));
    return (this.free = phrasesOf(
      segments,
      [...segments.keys()].filter((index) => !taken.has(index)),
    ));
  }

  /** The page's drawn lines, from the left. */
  get strokes(): Record<'upright' | 'across', Box[]> {
    if (this.sorted) return this.sorted;
    this.sorted = { upright: [], across: [] };
    for (const { kind, box } of this.page.rules?.toSorted((a, b) => a.box[0] - b.box[0]) ?? [])
      if (kind === 'line') this.sorted[isUpright({ box }) ? 'upright' : 'across'].push(box);
    return this.sorted;
  }

  /** Adds rows that were found only at a page break, whose words are then no longer text. */
  take(table: PageTable): void {
    this.tables.push(table);
    this.free = undefined;
  }

  /** The text height of some words. */
  size(indices: readonly number[]): number {
    return textHeight(indices.map((index) => this.page.segments[index]));
  }

  /** The text height of a table, by a sample of its words. */
  sizeOf({ cells }: PageTable): number {
    const sample = cells.filter(isFilled).slice(-SAMPLE);
    return this.size(sample.flatMap(({ segments }) => segments.slice(0, 3)));
  }

  isBold(indices: readonly number[]): boolean {
    return indices.filter((index) => this.page.segments[index].bold).length > 0.7 * indices.length;
  }

  read(indices: readonly number[]): string {
    return readText(this.page.segments, indices).text;
  }

  /** The lines from `box` to the next table or the page's edge, nearest first, without those of another column. */
  linesFrom(box: Box, side: Side, skips?: (phrase: Phrase) => boolean): Line[] {
    const others = this.tables.map((other) => other.box).filter((other) => other !== box);
    const { left, right } = proseBeside(this.phrases, box);
    const level = others.filter((other) => other[3] > box[1] && other[1] < box[3]);
    // Where a picture stands beside the table, the text a little higher and lower still shows the columns.
    const reach = this.page.height * COLUMN_REACH;
    const near = proseBeside(this.phrases, [box[0], box[1] - reach, box[2], box[3] + reach]);
    const columns = [near.left, near.right].filter(({ length }) => length > 3).flat();
    const beside = [...[...left, ...right, ...columns].map((phrase) => phrase.box), ...level];
    const isElsewhere = (own: Box): boolean =>
      !overlapsInX(own, box) && beside.some((other) => other[0] < box[0] === own[0] < box[0]);
    const distance = (own: Box): number => (side === 'above' ? box[1] - centreY(own) : centreY(own) - box[3]);
    const stop = Math.min(
      ...others.filter((other) => overlapsInX(other, box) && distance(other) > 0).map(distance),
    );
    const lines = linesOf(
      this.phrases.filter((phrase) => {
        const far = distance(phrase.box);
        return far > 0 && far < stop && !isElsewhere(phrase.box) && !skips?.(phrase);
      }),
    );
    return side === 'above' ? lines.reverse() : lines;
  }
}

function linesOf(phrases: readonly Phrase[]): Line[] {
  return readingLines(phrases).map((line) => ({
    text: line.map(({ text }) => text).join(' '),
    box: boxOf(line),
    segments: line.flatMap(({ segments }) => segments),
    phrases: line,
  }));
}
