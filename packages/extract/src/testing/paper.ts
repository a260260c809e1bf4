import { degrees, PDFDocument, StandardFonts } from '@cantoo/pdf-lib';
import { openDocument } from '@legr/documents/node';
import type { Box, GrayImage, Segment } from '@legr/table';
import sharp from 'sharp';

/** Text at a point from the top left, a line between two, or a picture in a box. */
export type Mark =
  | { text: string; x: number; y: number; align?: 'centre' | 'right'; size?: number; turned?: boolean }
  | { line: [x0: number, y0: number, x1: number, y1: number] }
  | { png: Uint8Array; box: Box };

/** A PDF with a page of `size` points for each list of marks, in 10-point Helvetica. */
export async function print(
  pages: readonly Mark[][],
  size: [number, number] = [595, 842],
): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  for (const marks of pages) {
    const page = pdf.addPage(size);
    for (const mark of marks) {
      if ('png' in mark) {
        const [x0, y0, x1, y1] = mark.box;
        page.drawImage(await pdf.embedPng(mark.png), {
          x: x0,
          y: size[1] - y1,
          width: x1 - x0,
          height: y1 - y0,
        });
        continue;
      }
      if ('line' in mark) {
        const [x0, y0, x1, y1] = mark.line;
        page.drawLine({ start: { x: x0, y: size[1] - y0 }, end: { x: x1, y: size[1] - y1 }, thickness: 0.6 });
        continue;
      }
      const { text, x, y, align, size: em = 10, turned } = mark;
      const shift = font.widthOfTextAtSize(text, em) * (align ? { centre: 0.5, right: 1 }[align] : 0);
      page.drawText(text, { x: x - shift, y: size[1] - y, size: em, font, rotate: degrees(turned ? 90 : 0) });
    }
  }
  return pdf.save();
}

export interface GridOptions {
  /** The left edge of each column, and the right edge of the last. */
  edges: number[];
  top: number;
  pitch?: number;
  rules?: 'all' | 'header' | 'none';
}

/** Rows of one line each. The first column is set left, the others right. */
export function grid(
  rows: readonly (readonly string[])[],
  { edges, top, pitch = 16, rules = 'header' }: GridOptions,
): Mark[] {
  const texts = rows.flatMap((cells, row) =>
    cells.map((text, col): Mark => {
      const y = top + (row + 0.5) * pitch + 3.5;
      return col === 0 ? { text, x: edges[0] + 4, y } : { text, x: edges[col + 1] - 4, y, align: 'right' };
    }),
  );
  const across = { all: [...rows.keys(), rows.length], header: [0, 1, rows.length], none: [] }[rules];
  return [
    ...texts,
    ...across.map((row): Mark => ({
      line: [edges[0], top + row * pitch, edges[edges.length - 1], top + row * pitch],
    })),
    ...(rules === 'all' ? edges : []).map((x): Mark => ({ line: [x, top, x, top + rows.length * pitch] })),
  ];
}

const WORDS = (
  'The harbour office counted every vessel that called during the season, and compared the totals with ' +
  'those of earlier years. Traffic rose in spring, fell back over the summer and recovered when the ' +
  'new berth was opened. Most of the growth came from short coastal routes, while ocean freight was flat.'
).split(' ');

/** Lines of running text, about `width` points wide. */
export function prose(x: number, top: number, lines: number, width = 470): Mark[] {
  let next = top;
  return Array.from({ length: lines }, (_, line) => {
    let text = WORDS[next++ % WORDS.length];
    while (text.length < width / 4.6 - 8) text += ` ${WORDS[next++ % WORDS.length]}`;
    return { text, x, y: top + 13 * line };
  });
}

export const toPng = ({ data, width, height }: GrayImage): Promise<Buffer> =>
  sharp(data, { raw: { width, height, channels: 1 } })
    .png()
    .toBuffer();

/** A page as a picture at 144 dpi, two pixels to the point, with its words. */
export async function photograph(
  marks: Mark[],
  size: [number, number],
): Promise<{ png: Buffer; image: GrayImage; segments: Segment[] }> {
  for await (const page of openDocument(await print([marks], size), { dpi: 144 })) {
    const image = await page.image();
    return { png: await toPng(image), image, segments: page.segments };
  }
  throw new Error('the PDF has no page');
}
