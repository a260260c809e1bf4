import type { GrayImage } from '@legr/table';
import { loadObject } from './content';
import type { Content } from './content';
import { interpret } from './interpret';
import type { Matrix } from './matrix';
import { Painter } from './painter';
import { createSurface } from './pdfjs';
import { luminance } from './picture';

/** An image of a page, or of a part of it. */
export interface View {
  /** From the page's points to pixels. */
  matrix: Matrix;
  width: number;
  height: number;
}

/** Draws anything, but parses the page again and takes many times as long as `Painter`. */
export async function renderWithPdfjs({ page, platform }: Content, view: View): Promise<GrayImage> {
  const { matrix, width, height } = view;
  const { canvas, context } = createSurface(platform, width, height);
  await page.render({
    canvas: canvas as unknown as HTMLCanvasElement,
    viewport: page.getViewport({ scale: 1 }),
    transform: [...matrix],
  }).promise;
  return { width, height, data: luminance(context.getImageData(0, 0, width, height).data, 4) };
}

export async function renderPage(content: Content, view: View): Promise<GrayImage> {
  const objects = new Map<string, unknown>();
  for (const id of content.dependencies) objects.set(id, await loadObject(content.page, id));
  const painter = new Painter(view.width, view.height, objects);
  interpret(content, painter, view.matrix, [0, 0, view.width, view.height]);
  return painter.gaveUp ? renderWithPdfjs(content, view) : painter.image;
}
