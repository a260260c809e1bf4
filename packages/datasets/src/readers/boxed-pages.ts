import type { OcrEngine } from '@legr/documents';
import { openDocument } from '@legr/documents/node';
import { InputError, type Box, type GrayImage } from '@legr/table';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { PageSample, ReadOptions } from '../sample';
import { checkedBox, plainSegment } from './labels';
import { withPdfPage } from './pdf-region';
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
    for await (const page of openDocument(await readFile(path), {
      pages: numbers,
      ocr: options.ocr ?? false,
    })) {
      if (page.segments.length === 0) continue;
      const { number, rules, graphics } = page;
      const segments = page.segments.map(plainSegment);
      const boxes = pages[number].map((box) => page.fromSource(box));
      const pixels = rules ? undefined : await page.image();
      const image = async (): Promise<GrayImage> =>
        pixels ?? withPdfPage(path, number, { ocr: false }, (opened) => opened.image());
      const tables = markTables(segments, boxes);
      samples.push({ id: `${file}#${number}`, document, segments, rules, graphics, image, tables });
    }
    return samples;
  };
  for await (const record of readPageBoxes(labels, { onDamaged: options.onDamaged }))
    for await (const samples of unlessDamaged(record.file, options, () => read(record))) yield* samples;
}
