import { enclose, holdsCentre, readingLines } from '@legr/table/internal';
import type { Box, Segment } from '@legr/table';
import type { PageSample } from '../sample';
import { medianHeight } from './labels';

interface Line {
  words: Segment[];
  box: Box;
  height: number;
}

/** Captions and notes may start this many pixels outside the table's text, as its rules do. */
const OVERHANG = 20;
const TITLE = /^(tab(le|la|el|\.)|exhibit|schedule)/i;
const NOTE = /^(notes?\b|notes?[:.]|sources?|abbrev|[*†‡]|\(?[1a]\))/i;
/** The most lines of a caption. */
const CAPTION_LINES = 4;
const OTHER_BLOCK = /^(table|tab\.|fig)/i;

function linesIn(words: readonly Segment[], area: Box): Line[] {
  return readingLines(words.filter(({ box }) => holdsCentre(area, box))).map((line) => ({
    words: line,
    box: enclose(line.map(({ box }) => box)) as Box,
    height: medianHeight(line),
  }));
}

const startsWith = (line: Line, pattern: RegExp): boolean =>
  pattern.test(line.words.map(({ text }) => text).join(''));

/** The block right above the table, from its last line that starts with "Table". */
function captionLines(above: readonly Line[], table: Box, textHeight: number, onlyTitles: boolean): Line[] {
  const title = above.findLastIndex((line) => startsWith(line, TITLE));
  if (onlyTitles) {
    const near =
      title >= 0 && above.length - title <= CAPTION_LINES && table[1] - above[title].box[1] < 8 * textHeight;
    return near ? above.slice(title) : [];
  }
  if (title >= 0) return above.slice(title);
  const apart = above.findLastIndex((line, index) => {
    const next = above.at(index + 1);
    return (next?.box ?? table)[1] - line.box[3] > (next ? 0.7 : 2) * textHeight;
  });
  return above.slice(apart + 1);
}

/** The block right below the table, while its type is no larger than the table's. */
function noteLines(below: readonly Line[], table: Box, textHeight: number): Line[] {
  const end = below.findIndex((line, index) => {
    const gap = line.box[1] - (index === 0 ? table[3] : below[index - 1].box[3]);
    const apart = gap > (index === 0 ? 2 : 0.7) * textHeight;
    return apart || line.height > 1.05 * textHeight || startsWith(line, OTHER_BLOCK);
  });
  return end < 0 ? [...below] : below.slice(0, end);
}

/**
 * Marks the tables whose `boxes` are known: their words, and by rule their captions and notes. With `onlyTitles`, a
 * caption must start with a word such as "Table", and a note with one such as "Source" or in smaller type. Without it,
 * the blocks next to the table are taken, which suits journals, as they print nothing else there.
 */
export function markTables(
  segments: readonly Segment[],
  boxes: readonly Box[],
  onlyTitles = true,
): PageSample['tables'] {
  const numbers = new Map(segments.map((segment, index) => [segment, index]));
  const indices = (words: readonly Segment[]): number[] =>
    words.map((word) => numbers.get(word) as number).sort((a, b) => a - b);
  const free = new Set(segments);
  const take = (words: readonly Segment[]): number[] => indices(words.filter((word) => free.delete(word)));
  const tables = boxes
    .map((box) => ({ box, segments: take(segments.filter((word) => holdsCentre(box, word.box))) }))
    .filter((table) => table.segments.length > 0);
  return tables.map((table) => {
    const { box } = table;
    const height = medianHeight(table.segments.map((index) => segments[index]));
    const [left, right] = [box[0] - OVERHANG, box[2] + OVERHANG];
    const caption = captionLines(
      linesIn([...free], [left, -Infinity, right, box[1]]),
      box,
      height,
      onlyTitles,
    );
    const below = noteLines(linesIn([...free], [left, box[3], right, Infinity]), box, height);
    const isNote =
      !onlyTitles || (below.length > 0 && (startsWith(below[0], NOTE) || below[0].height < 0.85 * height));
    return {
      ...table,
      caption: take(caption.flatMap((line) => line.words)),
      notes: isNote ? take(below.flatMap((line) => line.words)) : [],
    };
  });
}
