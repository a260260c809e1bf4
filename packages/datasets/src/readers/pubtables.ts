import { cropImage, holdsCentre, mapBox, padBox } from '@legr/table/internal';
import type { Rule, Segment, Slots } from '@legr/table';
import type { ReadOptions, Sample } from '../sample';
import { checkedSegment, labelledTable } from './labels';
import { readGrayImage } from './pixels';
import { readPubTablesRecords } from './pubtables-files';
import { pubTablesGrid } from './pubtables-grid';
import { readJsonLines } from './records';

/** Pixels kept around the table, whose box is tight on the text and leaves out the outer rules. */
const MARGIN = 5;

/**
 * Reads PubTables-1M or FinTabNet.c tables, each cut to its box plus 5 pixels. `folder` holds `annotations/`, `images/` and
 * `words/`, or is a split of the official download, such as `PubTables-1M-Structure/val`.
 */
export function readPubTables(folder: string, options: ReadOptions = {}): AsyncGenerator<Sample> {
  return readPubTablesRecords(folder, options, ({ id, document, imageFile, tableBox, objects, words }) => {
    const cut = padBox(tableBox, MARGIN);
    const [dx, dy] = [-Math.max(0, Math.floor(cut[0])), -Math.max(0, Math.floor(cut[1]))];
    const segments = words
      .filter(({ box }) => holdsCentre(tableBox, box))
      .map((word) => ({ ...word, box: mapBox(word.box, 1, dx, dy) }));
    const moved = objects.map(({ name, box }) => ({ name, box: mapBox(box, 1, dx, dy) }));
    return {
      id,
      document,
      segments,
      table: pubTablesGrid(moved, segments),
      marksHeader: true,
      image: async () => cropImage(await readGrayImage(imageFile), cut).image,
    };
  });
}

interface BoxesRecord {
  id: string;
  document: string;
  rows: number;
  cols: number;
  headerRows: number;
  cells: (Slots & { words: Segment[] })[];
  rules?: Rule[];
}

/** Reads PubTables tables that are already turned into cells of words, one a line, without images but perhaps with rules. */
export function readPubTablesBoxes(file: string, options: ReadOptions = {}): AsyncGenerator<Sample> {
  return readJsonLines(file, options, (record: BoxesRecord) => {
    const segments: Segment[] = [];
    const cells = record.cells.map((cell) => ({
      ...cell,
      segments: cell.words.map(({ text, box }) => segments.push(checkedSegment(text, box)) - 1),
    }));
    const table = labelledTable(record, cells, segments);
    return {
      id: record.id,
      document: record.document,
      segments,
      table,
      marksHeader: true,
      ...(record.rules && { rules: record.rules }),
    };
  });
}
