import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist';
import { checkPixels } from '../limits';
import type { PdfPlatform } from '../types';
import { fontOf } from './font';
import type { Font } from './font';
import type { Matrix } from './matrix';
import type { Pdfjs } from './pdfjs';

/** A parsed page: its drawing operations and what they refer to. Reading text and painting share it. */
export interface Content {
  page: PDFPageProxy;
  platform: PdfPlatform;
  /** In points, as a viewer shows the page: cut to its crop box and turned by its rotation. */
  width: number;
  height: number;
  /** From PDF user space to those points, with the origin top left. */
  toPoints: Matrix;
  ops: Pdfjs['OPS'];
  codes: number[];
  args: unknown[][];
  fonts: Map<string, Font>;
  /** Ids of all the fonts and pictures that the operations use. */
  dependencies: Set<string>;
  isLayerVisible(layer: unknown): boolean;
  /** Runs work that needs the page's objects. Refuses once the page is released. */
  use<T>(work: () => Promise<T>): Promise<T>;
  /** Waits for that work, and frees the objects. */
  release(): Promise<void>;
}

/** Resolves once pdf.js has decoded the font or picture. */
export function loadObject(page: PDFPageProxy, id: string): Promise<unknown> {
  return new Promise((resolve) => (id.startsWith('g_') ? page.commonObjs : page.objs).get(id, resolve));
}

function lifetime(page: PDFPageProxy): Pick<Content, 'use' | 'release'> {
  let running: Promise<unknown>[] | undefined = [];
  return {
    use(work) {
      if (!running) {
        return Promise.reject(new Error(`Call image() of page ${page.pageNumber} before reading on.`));
      }
      const result = work();
      running.push(result);
      return result;
    },
    async release() {
      const pending = running ?? [];
      running = undefined;
      await Promise.allSettled(pending);
      page.cleanup();
    },
  };
}

export async function loadContent(
  { OPS: ops }: Pdfjs,
  platform: PdfPlatform,
  document: PDFDocumentProxy,
  number: number,
): Promise<Content> {
  const page = await document.getPage(number);
  const { fnArray: codes, argsArray: args } = await page.getOperatorList();
  const fontIds = new Set<string>();
  const dependencies = new Set<string>();
  let layered = false;
  codes.forEach((code, index) => {
    if (code === ops.dependency) dependencies.add(args[index][0]);
    else if (code === ops.beginMarkedContentProps) layered ||= args[index][0] === 'OC';
    else if (code === ops.paintImageXObject) checkPixels(args[index][1], args[index][2]);
    else if (code === ops.setFont) fontIds.add(args[index][0]);
    else if (code === ops.setGState) {
      for (const [key, value] of args[index][0]) if (key === 'Font') fontIds.add(value[0]);
    }
  });
  const fonts = new Map<string, Font>();
  for (const id of fontIds) {
    const face = await loadObject(page, id);
    // A font that failed to load is its error message.
    if (typeof face === 'object' && face) fonts.set(id, fontOf(face, page.commonObjs));
  }
  const layers = layered ? await document.getOptionalContentConfig() : undefined;
  const { width, height, transform } = page.getViewport({ scale: 1 });
  return {
    page,
    platform,
    width,
    height,
    toPoints: transform as unknown as Matrix,
    ops,
    codes,
    args,
    fonts,
    dependencies,
    isLayerVisible: (layer) => layers?.isVisible(layer) ?? true,
    ...lifetime(page),
  };
}
