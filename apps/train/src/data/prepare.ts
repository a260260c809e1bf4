import { labelledTable, markTables, type PageSample, type Sample } from '@legr/datasets';
import type { OcrEngine } from '@legr/documents';
import { findGraphics, findRules } from '@legr/graph';
import { boxArea, InputError, intersectionArea, type GrayImage, type Segment } from '@legr/table/internal';
import { isPage } from './formats';

/** Gives each word to the cell whose own words it overlaps most. Words that overlap none are left out. */
function withWords(sample: Sample, words: readonly Segment[]): Sample {
  const segments: Segment[] = [];
  const cells = sample.table.cells.map((cell) => ({ ...cell, segments: [] as number[] }));
  for (const word of words) {
    const overlaps = sample.table.cells.map((cell) =>
      cell.segments.reduce((sum, index) => sum + intersectionArea(word.box, sample.segments[index].box), 0),
    );
    const most = Math.max(...overlaps);
    if (most > 0.2 * boxArea(word.box)) cells[overlaps.indexOf(most)].segments.push(segments.push(word) - 1);
  }
  return { ...sample, segments, table: labelledTable(sample.table, cells, segments) };
}

/** The record with the words that `ocr` reads in place of its own. */
export async function readWords<R extends Sample | PageSample>(record: R, ocr: OcrEngine): Promise<R> {
  if (!record.image) throw new InputError(`${record.id} has no image to read`);
  const pixels = await record.image();
  const [segments, image] = [await ocr.read(pixels), async (): Promise<GrayImage> => pixels];
  if (!isPage(record)) return { ...withWords(record, segments), image, rules: undefined } as R;
  const boxes = record.tables.map(({ box }) => box);
  return { ...record, segments, image, rules: undefined, tables: markTables(segments, boxes) };
}

/** A record as one line of the `prepared` format. */
export async function preparedLine(record: Sample | PageSample): Promise<string> {
  const image = record.rules ? undefined : await record.image?.();
  const rules = image ? findRules(image, record.segments) : record.rules;
  const graphics =
    image && rules && isPage(record) ? findGraphics(image, record.segments, rules) : record.graphics;
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? Math.round(100 * value) / 100 : value;
  return `${JSON.stringify({ ...record, rules, graphics }, rounded)}\n`;
}
