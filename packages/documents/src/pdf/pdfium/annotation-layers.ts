import { IDENTITY } from '../matrix';
import { render } from './render';
import { LATIN1 } from './streams';
import type { LoadedPage } from './loaded-page';

/** PDFium writes keys in their order, so this one follows an annotation's layer. */
const TAG = 'OC_';
const TAGGED = /\/OC(\s+\d+ 0 R|<<[^>]*>>)\s*\/OC_\((\d+)\)/g;
/** A number that no object of the file has. */
const FREE = 4_000_000;

export const isInLayer = ({ pdfium }: LoadedPage, annotation: number): boolean =>
  pdfium.withString('OC', (key) => pdfium.api.FPDFAnnot_HasKey(annotation, key)) !== 0;

/** Which of `layers` show. The file's first page is replaced by one that has a black pixel in each. */
function probe(page: LoadedPage, file: Uint8Array, layers: readonly string[]): Set<string> {
  const { pdfium, document } = page;
  const content = layers.map((_, at) => `/OC/L${at} BDC ${at} 0 1 1 re f EMC`).join('\n');
  const bounds = `[0 0 ${layers.length} 1]`;
  const revision =
    `\n${pdfium.api.EPDFDoc_GetPageObjectNumberByIndex(document, 0)} 0 obj<</Type/Page/MediaBox${bounds}/CropBox${bounds}` +
    `/Rotate 0/Contents ${FREE} 0 R/Resources<</Properties<<${layers.map((layer, at) => `/L${at}${layer}`).join('')}>>>>>>endobj\n` +
    `${FREE} 0 obj<</Length ${content.length}>>stream\n${content}\nendstream endobj\n`;
  const { data } = pdfium.withFirstPage([file, revision], (handle) =>
    render({ ...page, handle, unit: 1 }, { matrix: IDENTITY, width: layers.length, height: 1 }),
  );
  return new Set(layers.filter((_, at) => data[at] < 128));
}

/**
 * Calls `hide` for each annotation in the whole document whose layer is switched off. PDFium neither tells nor heeds
 * an annotation's layer, so that is looked up in a saved copy.
 */
export function eachSwitchedOff(page: LoadedPage, hide: (annotation: number) => void): void {
  const { pdfium, document } = page;
  const { api, out } = pdfium;
  const annotations: number[] = [];
  for (let at = 0; at < api.FPDF_GetPageCount(document); at++) {
    for (let index = 0; index < api.EPDFPage_GetAnnotCountRaw(document, at); index++) {
      const annotation = api.EPDFPage_GetAnnotRaw(document, at, index);
      if (annotation) annotations.push(annotation);
    }
  }
  annotations.forEach((annotation, index) => {
    if (!isInLayer(page, annotation)) return;
    const digits = Uint16Array.from(`${index}\0`, (digit) => digit.charCodeAt(0));
    pdfium.bytes.set(new Uint8Array(digits.buffer), out);
    pdfium.withString(TAG, (key) => api.FPDFAnnot_SetStringValue(annotation, key, out));
  });
  const file = pdfium.saved(document);
  const text = LATIN1.decode(file);
  const tagged = [...text.matchAll(TAGGED)];
  if (tagged.length > 0) {
    // Without its index, the copy is searched for objects, and the later of two counts.
    const shown = probe(page, file.subarray(0, text.lastIndexOf('startxref')), [
      ...new Set(tagged.map(([, layer]) => layer)),
    ]);
    for (const [, layer, index] of tagged) if (!shown.has(layer)) hide(annotations[Number(index)]);
  }
  for (const annotation of annotations) api.FPDFPage_CloseAnnot(annotation);
}
