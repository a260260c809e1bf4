import { inflate } from 'pako';
import type { Pdfium } from './pdfium';
import { holdsObjects, inflated, LATIN1, streamAt } from './streams';

const USER_UNIT = /\/UserUnit\s+(?!1(?:\.0*)?\s*[/>])(\d*\.?\d+)/;
/** A key and its value may reach this far past the end of a read. */
const OVERLAP = 24;

const hasUnit = (bytes: Uint8Array): boolean => USER_UNIT.test(LATIN1.decode(bytes));

/** Whether the bytes that PDFium has read give some page a unit other than the point. */
export function namesUserUnit({ platform }: Pdfium, file: Uint8Array, start: number, size: number): boolean {
  const stream = streamAt(file, start, size);
  if (!stream) return hasUnit(file.subarray(start, start + size + OVERLAP));
  return holdsObjects(stream) && hasUnit(inflated(stream.data, platform.inflate ?? inflate) ?? stream.data);
}

/** The length of a page's unit in points. PDFium has no call for it, but writes it out with a copy of the page. */
export function userUnitOf(pdfium: Pdfium, document: number, number: number): number {
  const { api, out } = pdfium;
  const copy = api.FPDF_CreateNewDocument();
  pdfium.putInts(out, [number - 1]);
  api.FPDF_ImportPagesByIndex(copy, document, out, 1, 0);
  const text = LATIN1.decode(pdfium.saved(copy));
  api.FPDF_CloseDocument(copy);
  return Number(USER_UNIT.exec(text)?.[1]) || 1;
}
