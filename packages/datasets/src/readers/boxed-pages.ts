import type { OcrEngine } from '@legr/documents';
import { InputError, type Box } from '@legr/table';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { PageSample, ReadOptions } from '../sample';
import { checkedBox } from './labels';
import { drawingOf, pagesOf } from './pdf-region';
import { readJsonLines, unlessDamaged } from './records';
import { markTables } from './surroundings';

/** The tables of some pages of one file. */
export interface PageBoxes {
  /** A PDF or picture, relative to the labels. */
  file: string;
  /** The unit to split training from validation by. The default is the file. */
  document?: string;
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
  options: ReadOptions & { ocr?: OcrEngine } = {},
): AsyncGenerator<PageSample> {
  const read = async ({ file, document = file, pages }: PageBoxes): Promise<PageSample[]> => {
    const samples: PageSample[] = [];
    const path = join(dirname(labels), file);
    const numbers = Object.keys(pages).map(Number);
    for await (const page of pagesOf(await readFile(path), {
      pages: numbers,
      ocr: options.ocr ?? false,
    })) {
      if (page.segments.length === 0) continue;
      const drawing = drawingOf(path, page);
      const pixels = page.rules ? undefined : await page.image();
      if (pixels) drawing.image = async () => pixels;
      const tables = markTables(drawing.segments, pages[page.number].map(page.fromSource));
      samples.push({ id: `${file}#${page.number}`, document, ...drawing, tables });
    }
    return samples;
  };
  for await (const record of readPageBoxes(labels, { onDamaged: options.onDamaged }))
    for await (const samples of unlessDamaged(record.file, options, () => read(record))) yield* samples;
}
