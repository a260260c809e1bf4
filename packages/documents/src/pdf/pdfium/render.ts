import type { GrayImage } from '@legr/table';
import type { ColourImage } from '../../image/types';
import { checkPixels } from '../../limits';
import { compose, type Matrix } from '../matrix';
import { explained, type LoadedPage } from './loaded-page';

/** An image of a page, or of a part of it. */
export interface View {
  /** From the page's points to pixels. */
  matrix: Matrix;
  width: number;
  height: number;
}

/** PDFium's formats of a bitmap, by the bytes of a pixel, and its flag that puts red first. */
const FORMATS = { 1: 1, 3: 2 };
const RED_FIRST = 0x10;
const WHITE = 255;

function paint(
  page: LoadedPage,
  { matrix, width, height }: View,
  paper: number,
  channels: 1 | 3,
): Uint8Array {
  if (page.closed) throw new Error(`Call image() or draw() of page ${page.number} before reading on.`);
  checkPixels(width, height);
  const { pdfium } = page;
  const { api, out } = pdfium;
  const row = channels * width;
  const stride = 4 * Math.ceil(row / 4);
  const pixels = pdfium.allocate(stride * height);
  pdfium.bytes.fill(paper, pixels, pixels + stride * height);
  const bitmap = api.FPDFBitmap_CreateEx(width, height, FORMATS[channels], pixels, stride);
  pdfium.results().floats.set([...compose(matrix, [page.unit, 0, 0, page.unit, 0, 0]), 0, 0, width, height]);
  try {
    api.FPDF_RenderPageBitmapWithMatrix(bitmap, page.handle, out, out + 24, channels === 3 ? RED_FIRST : 0);
  } catch (error) {
    throw explained(error, pdfium, `Page ${page.number} of the PDF`);
  }
  api.FPDFBitmap_Destroy(bitmap);
  const data = new Uint8Array(row * height);
  const { bytes } = pdfium;
  for (let y = 0, from = pixels; y < height; y++, from += stride)
    data.set(bytes.subarray(from, from + row), y * row);
  api.free(pixels);
  return data;
}

export function render(page: LoadedPage, view: View, paper = WHITE): GrayImage {
  return { width: view.width, height: view.height, data: paint(page, view, paper, 1) };
}

export function renderInColour(page: LoadedPage, view: View): ColourImage {
  return { width: view.width, height: view.height, channels: 3, data: paint(page, view, WHITE, 3) };
}
