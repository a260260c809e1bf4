import { holdsCentre } from '@legr/table/internal';
import type { PageSample, ReadOptions } from '../sample';
import { readGrayImage } from './pixels';
import { readPubTablesRecords } from './pubtables-files';
import { markTables } from './surroundings';

/**
 * Reads PubTables-1M images uncut, with the text around each table. The data set marks only the table:
 * captions and notes are marked by rule, and stay unmarked where the rule cannot tell.
 */
export function readPubTablesPages(folder: string, options: ReadOptions = {}): AsyncGenerator<PageSample> {
  return readPubTablesRecords(folder, options, ({ id, document, imageFile, imageBox, tableBox, words }) => {
    // A caption's first line is often cut off by the image's edge, but its words are listed.
    const segments = words.filter(({ box }) => holdsCentre(imageBox, box));
    const numbers = new Map(segments.map((segment, index) => [segment, index]));
    const shown = (indices: number[]): number[] =>
      indices.flatMap((index) => numbers.get(words[index]) ?? []);
    const tables = markTables(words, [tableBox], !id.startsWith('PMC')).map(
      ({ box, segments: inside, caption, notes }) => ({
        box,
        segments: shown(inside),
        caption: shown(caption),
        notes: shown(notes),
      }),
    );
    return { id, document, segments, tables, image: () => readGrayImage(imageFile) };
  });
}
