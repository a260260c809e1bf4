import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { inflateSync } from 'node:zlib';
import type { PdfPlatform } from '../types';

export const nodePdfPlatform: PdfPlatform = {
  async loadWasm() {
    const path = createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm');
    return new Uint8Array(await readFile(path)).buffer;
  },
  // A longer stream is checked piece by piece, which needs no memory.
  inflate: (data) => inflateSync(data, { maxOutputLength: 32 * 2 ** 20, chunkSize: 2 ** 16 }),
};
