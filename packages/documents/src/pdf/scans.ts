import { boxArea, type Segment } from '@legr/table/internal';
import { readScan, type DecodedImage } from '../image';
import { toGray } from '../image/gray';
import type { OcrEngine, Page, Unread } from '../types';
import { asUnread } from '../unread';
import { viewOf } from './view';
import { mendedBy } from './hidden-text';
import { render, renderInColour } from './pdfium/render';
import type { PictureObject } from './pdfium/objects';
import type { Panel } from './sideways';
import type { Survey } from './survey';
import { uncovered } from './text/text-layer';
import { damaged, type LoadedPage } from './pdfium/loaded-page';

/** A picture is read at its own resolution, within these bounds. */
const [LEAST_SCAN_DPI, MOST_SCAN_DPI] = [150, 300];

/** Places in PDFium's description of a picture, and its numbers for DeviceGray and CalGray. */
const [BITS_PER_PIXEL, COLOUR_SPACE, GRAY_SPACES] = [4, 5, [1, 4]];

export const ocrDpi = (dpi: number): number => Math.min(MOST_SCAN_DPI, Math.max(LEAST_SCAN_DPI, dpi));

/** Colour tells a stamp from the print under it. */
export function scan(page: LoadedPage, { area, angle }: Panel, dpi: number, inColour = false): DecodedImage {
  const view = viewOf(area, angle, dpi);
  const image = inColour ? toGray(renderInColour(page, view)) : render(page, view);
  return { image, toSource: view.toSource, fromSource: view.fromSource };
}

function hasColour({ pdfium, handle: page }: LoadedPage, { handle }: PictureObject): boolean {
  pdfium.api.FPDFImageObj_GetImageMetadata(handle, page, pdfium.out);
  return pdfium.int(BITS_PER_PIXEL) > 1 && !GRAY_SPACES.includes(pdfium.int(COLOUR_SPACE));
}

/** PDFium leaves out a picture that it cannot decode, and a scan would then pass for a blank page. */
function checkDecodes({ pdfium, number }: LoadedPage, { pictures }: Survey, { area }: Panel): void {
  for (const { box, handle } of pictures) {
    if (boxArea(box) < boxArea(area) / 4) continue;
    const bitmap = pdfium.api.FPDFImageObj_GetBitmap(handle);
    if (!bitmap) throw damaged(`Page ${number} of the PDF`, 'its picture cannot be decoded');
    pdfium.api.FPDFBitmap_Destroy(bitmap);
  }
}

/**
 * Reads a page by OCR. The `exact` words are kept in place of what is read there, and the `hidden` ones only mend
 * it. A page in a script that the engine lacks gives that cause.
 */
export async function readScanned(
  page: LoadedPage,
  survey: Survey,
  panel: Panel,
  { exact, hidden }: Record<'exact' | 'hidden', readonly Segment[]>,
  ocr: OcrEngine,
): Promise<Page | Unread> {
  page.checkPictures();
  const largest = survey.pictures.toSorted((a, b) => boxArea(b.box) - boxArea(a.box)).at(0);
  const isLarge = largest && boxArea(largest.box) > 0.04 * boxArea(panel.area);
  const inColour = survey.pictures.some((picture) => hasColour(page, picture));
  const pixels = scan(page, panel, isLarge ? ocrDpi(largest.dpi) : MOST_SCAN_DPI, inColour);
  const read = await readScan(pixels, { number: page.number, ocr }).catch(asUnread);
  if ('code' in read) return read;
  const placed = (words: readonly Segment[]): Segment[] =>
    words.map((word) => ({ ...word, box: read.fromSource(word.box) }));
  const kept = placed(exact);
  const added = uncovered(read.segments, kept);
  if (added.length === 0) checkDecodes(page, survey, panel);
  return { ...read, segments: [...kept, ...mendedBy(added, placed(hidden))] };
}
