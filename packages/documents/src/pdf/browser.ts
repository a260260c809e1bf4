import type { PdfPlatform } from '../types';

/**
 * For pages and workers. `assets` is the URL of a folder that serves `cmaps/`, `standard_fonts/` and `wasm/`
 * of the `pdfjs-dist` package.
 */
export function browserPdfPlatform(assets: string | URL): PdfPlatform {
  return {
    async readAsset(path) {
      const response = await fetch(`${String(assets).replace(/\/$/, '')}/${path}`);
      if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
      return new Uint8Array(await response.arrayBuffer());
    },
    createCanvas: (width, height) => new OffscreenCanvas(width, height),
  };
}
