import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { afterEach, beforeEach } from '@jest/globals';
import type { Segment } from '@legr/table';
import sharp from 'sharp';

export const PARTS = [
  ['Item', 'Count', 'Price'],
  ['Bolt', '007', '1,234.50'],
  ['Nut', '12', '(3)'],
];

export function blankPng(): Promise<Buffer> {
  return sharp({ create: { width: 400, height: 200, channels: 3, background: 'white' } })
    .png()
    .toBuffer();
}

/** A PDF with pages of 600 by 800 points and text where the segments are. */
export async function pdfOf(pages: readonly Segment[][], userPassword?: string): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  for (const segments of pages) {
    const page = pdf.addPage([600, 800]);
    for (const { text, box } of segments) page.drawText(text, { x: box[0], y: 802 - box[3], size: 10 });
  }
  if (userPassword) pdf.encrypt({ userPassword });
  return pdf.save();
}

/** Gives each test an empty folder. The function names a path in it, and writes the file if it gets content. */
export function useFolder(): (name: string, content?: string | Uint8Array) => string {
  let folder = '';
  beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'legr-'))));
  afterEach(() => rmSync(folder, { recursive: true }));
  return (name, content) => {
    const path = join(folder, name);
    if (content === undefined) return path;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  };
}
