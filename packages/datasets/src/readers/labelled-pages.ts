import type { DocumentPage, OcrEngine } from '@legr/documents';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Drawing } from '../sample';
import { drawingOf, pagesOf } from './pdf-region';

/** A line of labels for one file. */
export interface LabelledFile {
  /** A PDF or picture, relative to the labels. */
  file: string;
  /** The unit to split training from validation by. The default is the file. */
  document?: string;
}

export interface OcrOptions {
  /** Reads scans and pictures. Without it they are left out. */
  ocr?: OcrEngine;
}

/** Those of the file's pages `numbers` that have text. */
export async function* readLabelledPages(
  labels: string,
  { file, document = file }: LabelledFile,
  numbers: number[],
  { ocr }: OcrOptions,
): AsyncGenerator<{ page: DocumentPage; drawing: Drawing }> {
  const path = join(dirname(labels), file);
  for await (const page of pagesOf(await readFile(path), { pages: numbers, ocr: ocr ?? false })) {
    if (page.segments.length === 0) continue;
    const drawing = { id: `${file}#${page.number}`, document, ...drawingOf(path, page) };
    const pixels = page.rules ? undefined : await page.image();
    if (pixels) drawing.image = async () => pixels;
    yield { page, drawing };
  }
}
