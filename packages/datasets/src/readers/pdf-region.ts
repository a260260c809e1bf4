import type { DocumentPage, OpenOptions } from '@legr/documents';
import { InputError } from '@legr/table';
import type { Box, Segment } from '@legr/table';
import { readFile } from 'node:fs/promises';
import type { Drawing } from '../sample';

/** Points of the page that are kept around a table. */
export const MARGIN = 6;
const DPI = 150;
export const PIXELS_PER_POINT = DPI / 72;

/** The pages of a PDF or a picture. Most readers need none, so `@legr/documents` is loaded only now. */
export async function* pagesOf(bytes: Uint8Array, options: OpenOptions): AsyncGenerator<DocumentPage> {
  yield* (await import('@legr/documents/node')).openDocument(bytes, options);
}

/** Opens one page of a PDF at 150 dpi for `read`. */
export async function withPdfPage<T>(
  file: string,
  number: number,
  options: OpenOptions,
  read: (page: DocumentPage) => T | Promise<T>,
): Promise<T> {
  for await (const page of pagesOf(await readFile(file), { ...options, pages: [number], dpi: DPI })) {
    return await read(page);
  }
  throw new InputError(`${file} has no page ${number}`);
}

export async function pageHeight(file: string, number: number): Promise<number> {
  return withPdfPage(file, number, { segments: [] }, (page) => page.source.height);
}

/** A word with only what the models see of it. */
export const seenPart = ({ text, box, drawn, bold, shaded, direction }: Segment): Segment => ({
  text,
  box,
  ...(drawn !== undefined && { drawn }),
  ...(bold && { bold }),
  ...(shaded && { shaded }),
  ...(direction && { direction }),
});

/** A page of `file` with only what the models see of it. Its pixels are drawn when they are asked for. */
export function drawingOf(file: string, page: DocumentPage): Omit<Drawing, 'id' | 'document'> {
  const { number, rules, graphics } = page;
  return {
    segments: page.segments.map(seenPart),
    rules,
    graphics,
    image: () => withPdfPage(file, number, { ocr: false }, (own) => own.image()),
  };
}

/** Moves the origin from the bottom of the page to its top. */
export function flipBox([x0, y0, x1, y1]: Box, height: number): Box {
  return [x0, height - y1, x1, height - y0];
}
