import { afterAll } from '@jest/globals';
import type { Table } from '@legr/table';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PDFDocument, StandardFonts } from 'pdf-lib';
import sharp from 'sharp';
import type { ReadOptions } from '../../sample';

const root = mkdtempSync(join(tmpdir(), 'legr-readers-'));
afterAll(() => rmSync(root, { recursive: true }));

/** Writes files into a new folder. An object is written as JSON. */
export function folderOf(files: Record<string, string | Uint8Array | object>): string {
  const folder = mkdtempSync(join(root, 'set-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const isBytes = typeof content === 'string' || ArrayBuffer.isView(content);
    writeFileSync(join(folder, name), isBytes ? (content as string) : JSON.stringify(content));
  }
  return folder;
}

/** Everything that a reader yields, and what it reports as damaged. */
export async function collect<T>(
  read: (options: ReadOptions) => AsyncIterable<T>,
): Promise<{ items: T[]; damaged: string[] }> {
  const [items, damaged]: [T[], string[]] = [[], []];
  for await (const item of read({ onDamaged: (record, cause) => damaged.push(`${record}: ${cause}`) })) {
    items.push(item);
  }
  return { items, damaged };
}

/** A table on one line, with a span as `text*ROWSxCOLS`. */
export function sketch({ rows, cells }: Table): string {
  const texts = Array.from({ length: rows }, (): string[] => []);
  for (const { row, rowSpan, colSpan, text } of cells) {
    texts[row].push(rowSpan * colSpan > 1 ? `${text}*${rowSpan}x${colSpan}` : text);
  }
  return texts.map((row) => row.join('|')).join(' / ');
}

/** A white image with black boxes. */
export function imageOf(
  width: number,
  height: number,
  boxes: number[][],
  format: 'png' | 'jpeg',
): Promise<Buffer> {
  const data = Buffer.alloc(width * height, 255);
  for (const [x0, y0, x1, y1] of boxes)
    for (let y = y0; y < y1; y++) data.fill(0, y * width + x0, y * width + x1);
  return sharp(data, { raw: { width, height, channels: 1 } })
    .toFormat(format)
    .toBuffer();
}

/** A PDF of pages 400 by 300 points, with text in 10-point Courier. */
export async function pdfOf(...pages: [text: string, x: number, y: number][][]): Promise<Uint8Array> {
  const document = await PDFDocument.create();
  const font = await document.embedFont(StandardFonts.Courier);
  for (const texts of pages) {
    const page = document.addPage([400, 300]);
    for (const [text, x, y] of texts) page.drawText(text, { x, y, font, size: 10 });
  }
  return document.save();
}
