import { enclose, holdsCentre, readingLines } from '@legr/table';
import type { Box, Segment } from '@legr/table';
import type { PageSample, ReadOptions } from '../sample';
import { medianHeight } from './labels';
import { readGrayImage } from './pixels';
import { readPubTablesRecords } from './pubtables-files';

interface Line {
  words: Segment[];
  box: Box;
  height: number;
}

/** Captions and notes may start this many pixels outside the table's text, as its rules do. */
const OVERHANG = 20;
const TITLE = /^(table|tab\.)/i;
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

/**
 * From the last line above the table that starts with "Table", down to the table. Where the image's edge cuts
 * that line off, the block right above the table: these journals print nothing else there.
 */
function captionLines(above: readonly Line[], table: Box, textHeight: number): Line[] {
  const title = above.findLastIndex((line) => startsWith(line, TITLE));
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
 * Reads PubTables-1M images uncut, with the text around each table. The data set marks only the table:
 * captions and notes are marked by rule, and stay unmarked where the rule cannot tell.
 */
export function readPubTablesPages(folder: string, options: ReadOptions = {}): AsyncGenerator<PageSample> {
  return readPubTablesRecords(folder, options, ({ id, document, imageFile, imageBox, tableBox, words }) => {
    const segments = words.filter(({ box }) => holdsCentre(imageBox, box));
    const indices = (chosen: readonly Segment[]): number[] => {
      const set = new Set(chosen);
      return segments.flatMap((segment, index) => (set.has(segment) ? [index] : []));
    };
    const inside = segments.filter(({ box }) => holdsCentre(tableBox, box));
    const outside = words.filter(({ box }) => !holdsCentre(tableBox, box));
    const [left, right] = [tableBox[0] - OVERHANG, tableBox[2] + OVERHANG];
    const above = linesIn(outside, [left, -Infinity, right, tableBox[1]]);
    const below = linesIn(outside, [left, tableBox[3], right, Infinity]);
    const caption = captionLines(above, tableBox, medianHeight(inside));
    const notes = noteLines(below, tableBox, medianHeight(inside));
    const table = {
      box: tableBox,
      segments: indices(inside),
      caption: indices(caption.flatMap((line) => line.words)),
      notes: indices(notes.flatMap((line) => line.words)),
    };
    return { id, document, segments, tables: [table], image: () => readGrayImage(imageFile) };
  });
}
