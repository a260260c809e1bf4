import { readingLines, type Box, type Segment } from '@legr/table/internal';
import { overlapsInX, phrasesOf, proseBeside, type Phrase } from './page-text';

interface Placed {
  box: Box;
  segments: number[];
}

/**
 * The tables of a page in reading order: from the top, and from the left where they are level. On a page that is set in
 * columns, those of one column come before those of the next, as far as nothing across the page parts them.
 */
export function inReadingOrder<T extends Placed>(tables: readonly T[], segments: readonly Segment[]): T[] {
  let phrases: Phrase[] | undefined;
  const isInEarlierColumn = ({ box: low }: T, { box: high }: T): boolean => {
    if (low[2] > high[0]) return false;
    const taken = new Set(tables.flatMap((table) => table.segments));
    const text = (phrases ??= phrasesOf(
      segments,
      [...segments.keys()].filter((index) => !taken.has(index)),
    ));
    const isAcross = ({ box }: Placed): boolean =>
      box[1] > high[1] && box[3] < low[3] && overlapsInX(box, low) && overlapsInX(box, high);
    const hasColumns = proseBeside(text, low).right.length + proseBeside(text, high).left.length > 1;
    return hasColumns && ![...text, ...tables].some(isAcross);
  };
  const ordered: T[] = [];
  for (const { table } of readingLines(tables.map((table) => ({ table, box: table.box, text: '' }))).flat()) {
    const place = ordered.findLastIndex((other) => !isInEarlierColumn(table, other)) + 1;
    ordered.splice(place, 0, table);
  }
  return ordered;
}
