import type { DocumentPage, OpenOptions } from '@legr/documents';
import { openDocument } from '@legr/documents/node';
import { InputError } from '@legr/table';
import type { Box } from '@legr/table';
import { readFile } from 'node:fs/promises';

/** Points of the page that are kept around a table. */
export const MARGIN = 6;
const DPI = 150;
export const PIXELS_PER_POINT = DPI / 72;

/** Opens one page of a PDF at 150 dpi for `read`. */
export async function withPdfPage<T>(
  file: string,
  number: number,
  options: OpenOptions,
  read: (page: DocumentPage) => T | Promise<T>,
): Promise<T> {
  for await (const page of openDocument(await readFile(file), { ...options, pages: [number], dpi: DPI })) {
    return await read(page);
  }
  throw new InputError(`${file} has no page ${number}`);
}

export async function pageHeight(file: string, number: number): Promise<number> {
  return withPdfPage(file, number, { segments: [] }, (page) => page.source.height);
}

/** Moves the origin from the bottom of the page to its top. */
export function flipBox([x0, y0, x1, y1]: Box, height: number): Box {
  return [x0, height - y1, x1, height - y0];
}
