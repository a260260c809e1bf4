import {
  boxAround,
  enclose,
  holdsCentre,
  intersectionArea,
  medianHeight,
  padBox,
  readingLines,
  splitAtGaps,
} from '@legr/table/internal';
import type { Box, Rule, Segment } from '@legr/table';
import type { PageSample } from '../sample';

interface Line {
  words: Segment[];
  box: Box;
  height: number;
}

/** Captions and notes may start this many pixels outside the table's text, as its rules do. */
const OVERHANG = 20;
const TITLE = /^(tab(le|la|el|\.)|exhibit|schedule|cuadro|taula|табл|πίνακ|πινακ|[表표])/i;
const NUMBERED = new RegExp(`${TITLE.source}\\p{L}{0,3}[\\d.-]+([:.–—-]|[A-Z])`, 'iu');
const NOTE = /^(notes?\b|notes?[:.]|sources?|abbrev|[*†‡]|\(?[1a]\))/i;
/** The most lines of a caption. */
const CAPTION_LINES = 6;
const OTHER_BLOCK = /^(table|tab\.|fig)/i;

/** The lines in `area`. One that runs on past its sides, as a title wider than its table does, is taken whole. */
function linesIn(words: readonly Segment[], [left, top, right, bottom]: Box): Line[] {
  const level = words.filter(({ box }) => holdsCentre([-Infinity, top, Infinity, bottom], box));
  return readingLines(level).flatMap((line) => {
    const phrases = splitAtGaps(line, 1);
    const kept = phrases.filter((phrase) => phrase.some(({ box }) => box[2] > left && box[0] < right)).flat();
    const box = enclose(kept.map((word) => word.box));
    return box ? [{ words: kept, box, height: medianHeight(kept) }] : [];
  });
}

const startsWith = (line: Line, pattern: RegExp): boolean =>
  pattern.test(line.words.map(({ text }) => text).join(''));

/** The block right above the table, from its last line that starts with "Table". */
function captionLines(above: readonly Line[], table: Box, textHeight: number, onlyTitles: boolean): Line[] {
  const title = above.findLastIndex((line) => startsWith(line, TITLE));
  if (onlyTitles) {
    const near =
      title >= 0 && above.length - title <= CAPTION_LINES && table[1] - above[title].box[1] < 10 * textHeight;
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

/** The block right below the table, if it starts with "Table" and a number. */
function captionBelow(below: readonly Line[], table: Box, textHeight: number): Line[] {
  const [first] = below;
  if (!first || !startsWith(first, NUMBERED) || first.box[1] - table[3] > 3 * textHeight) return [];
  const end = below.findIndex(
    (line, index) => index > 0 && line.box[1] - below[index - 1].box[3] > 0.5 * textHeight,
  );
  return below.slice(0, Math.min(end < 0 ? Infinity : end, CAPTION_LINES));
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
    const above = captionLines(linesIn([...free], [left, -Infinity, right, box[1]]), box, height, onlyTitles);
    const after = linesIn([...free], [left, box[3], right, Infinity]);
    const caption = above.length > 0 ? above : captionBelow(after, box, height);
    const below = noteLines(after, box, height);
    const isNote =
      !onlyTitles || (below.length > 0 && (startsWith(below[0], NOTE) || below[0].height < 0.85 * height));
    return {
      ...table,
      caption: take(caption.flatMap((line) => line.words)),
      notes: isNote ? take(below.flatMap((line) => line.words)) : [],
    };
  });
}

/** The rules that a table keeps lie within this many text heights of its words. */
const RULE_MARGIN = 4;

/** Those of a page's rules that may belong to the table of `words`. */
export function rulesAround(words: readonly Segment[], rules: readonly Rule[]): Rule[] {
  const area = padBox(boxAround(words), RULE_MARGIN * medianHeight(words));
  return rules.filter(({ box }) => intersectionArea(area, padBox(box, 0.1)) > 0);
}
