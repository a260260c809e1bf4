import { InputError, type Box } from '@legr/table';
import type { PageSample, ReadOptions } from '../sample';
import { readLabelledPages, type LabelledFile, type OcrOptions } from './labelled-pages';
import { checkedBox } from './labels';
import { readJsonLines, unlessDamaged } from './records';
import { markTables } from './surroundings';

/** The tables of some pages of one file. */
export interface PageBoxes extends LabelledFile {
  /** By page number, a box round each table in the file's own coordinates. An empty list says that there is none. */
  pages: Record<string, Box[]>;
}

/** Reads the labels alone, from JSON Lines. */
export function readPageBoxes(labels: string, options: ReadOptions = {}): AsyncGenerator<PageBoxes> {
  return readJsonLines(labels, options, (record: PageBoxes) => {
    if (typeof record.file !== 'string' || !record.pages)
      throw new InputError('the line needs a file and its pages');
    Object.values(record.pages).flat().forEach(checkedBox);
    return record;
  });
}

/** Reads the pages whose tables `labels` gives as boxes. Scans need `ocr`. Captions and notes are marked by rule. */
export async function* readBoxedPages(
  labels: string,
  options: ReadOptions & OcrOptions = {},
): AsyncGenerator<PageSample> {
  const read = async (record: PageBoxes): Promise<PageSample[]> => {
    const samples: PageSample[] = [];
    const numbers = Object.keys(record.pages).map(Number);
    for await (const { page, drawing } of readLabelledPages(labels, record, numbers, options)) {
      const tables = markTables(drawing.segments, record.pages[page.number].map(page.fromSource));
      samples.push({ ...drawing, tables });
    }
    return samples;
  };
  for await (const record of readPageBoxes(labels, { onDamaged: options.onDamaged }))
    for await (const samples of unlessDamaged(record.file, options, () => read(record))) yield* samples;
}
