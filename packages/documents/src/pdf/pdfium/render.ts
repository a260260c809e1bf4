import type { GrayImage } from '@legr/table';
import { checkPixels } from '../../limits';
import { explained, type LoadedPage } from './file';
import { compose, type Matrix } from '../matrix';

/** An image of a page, or of a part of it. */
export interface View {
  /** From the page's points to pixels. */
  matrix: Matrix;
  width: number;
  height: number;
}

const GRAY_FORMAT = 1;
const WHITE = 255;

export function render(page: LoadedPage, { matrix, width, height }: View, paper = WHITE): GrayImage {
  if (page.closed) throw new Error(`Call image() or draw() of page ${page.number} before reading on.`);
  checkPixels(width, height);
  const { pdfium } = page;
  const { api, out } = pdfium;
  const stride = 4 * Math.ceil(width / 4);
  const pixels = pdfium.allocate(stride * height);
  pdfium.bytes.fill(paper, pixels, pixels + stride * height);
  const bitmap = api.FPDFBitmap_CreateEx(width, height, GRAY_FORMAT, pixels, stride);
  pdfium.results().floats.set([...compose(matrix, [page.unit, 0, 0, page.unit, 0, 0]), 0, 0, width, height]);
  try {
    api.FPDF_RenderPageBitmapWithMatrix(bitmap, page.handle, out, out + 24, 0);
  } catch (error) {
    throw explained(error, pdfium, `Page ${page.number} of the PDF`);
  }
  api.FPDFBitmap_Destroy(bitmap);
  const data = new Uint8Array(width * height);
  const { bytes } = pdfium;
  for (let y = 0, from = pixels; y < height; y++, from += stride) {
    data.set(bytes.subarray(from, from + width), y * width);
  }
  api.free(pixels);
  return { width, height, data };
}
