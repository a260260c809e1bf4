import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { PdfPlatform } from '../types';

const manifest = (): string => createRequire(import.meta.url).resolve('pdfjs-dist/package.json');

export const nodePdfPlatform: PdfPlatform = {
  readAsset: async (path) => new Uint8Array(await readFile(join(dirname(manifest()), path))),
  createCanvas(width, height) {
    // pdf.js takes `Path2D` from its own copy of this package, and no other copy accepts those paths.
    const canvas = createRequire(manifest())('@napi-rs/canvas') as Pick<PdfPlatform, 'createCanvas'>;
    return canvas.createCanvas(width, height);
  },
};
