import { InputError } from '@legr/table';
import { segmentOf } from './boxes';
import type { JsonEntry } from './json-entry';
import { PIXELS, scaler } from './placement';
import { turnBack } from './straightened';
import type { FilePage, Placement } from './types';

/** PaddleOCR 3 renders PDF pages at two pixels a point. */
const PDF_SCALE = 2;

/** The result for each page, out of whatever the library or its server wraps it in. */
function resultsOf(root: JsonEntry): JsonEntry[] {
  const served = root.unwrap('result').get('ocrResults', 'layoutParsingResults');
  return served.present ? served.items().map((page) => page.get('prunedResult')) : [root.unwrap('res')];
}

/** PP-StructureV3 and the table pipelines keep all the page's text in a result of its own. */
const readingOf = (result: JsonEntry): JsonEntry => result.unwrap('overall_ocr_res');

export function isPaddle(root: JsonEntry): boolean {
  return resultsOf(root).some((result) => readingOf(result).get('rec_texts', 'dt_polys').present);
}

/** PaddleOCR 3, its text detector alone, and PP-StructureV3: a result for each page. */
export function readPaddle(roots: readonly JsonEntry[]): FilePage[] {
  return roots.flatMap(resultsOf).map((result, index) => {
    const reading = readingOf(result);
    const texts = reading.get('rec_texts').items();
    const scores = reading.get('rec_scores').items();
    // `dt_polys` also holds the detections that were rejected, so it cannot be paired with texts.
    const bare = !reading.get('rec_texts').present;
    const shapes = bare ? reading.get('dt_polys') : reading.get('rec_polys', 'rec_boxes');
    const outlines = shapes.items();
    if (!bare && outlines.length !== texts.length)
      shapes.expected(`${texts.length} boxes, one for each text`);
    const pageIndex = result.get('page_index').optionalNumber();
    return {
      number: (pageIndex ?? index) + 1,
      bare,
      segments: outlines.map((outline, i) =>
        segmentOf(texts[i]?.text() ?? '', outline.polygon(), scores[i]?.number()),
      ),
      placeOn: placement(result.get('doc_preprocessor_res'), pageIndex !== undefined),
    };
  });
}

/** The boxes are on the preprocessed image, which was turned anticlockwise by `angle`. */
function placement(preprocessing: JsonEntry, fromPdf: boolean): Placement {
  if (preprocessing.get('model_settings').get('use_doc_unwarping').value === true) {
    throw new InputError(
      'PaddleOCR unwarped the page, so its boxes do not match the original. Run it with use_doc_unwarping=False.',
    );
  }
  // The angle is -1 where the orientation was not classified.
  const angle = Math.max(0, preprocessing.get('angle').optionalNumber() ?? 0);
  return (target) => {
    const scale = fromPdf && target.unit === 'pt' ? scaler(1 / PDF_SCALE, 1 / PDF_SCALE) : PIXELS(target);
    return turnBack(target, angle, scale);
  };
}

/** Whether `value` is PaddleOCR 2's `[points, [text, score]]`. */
export function isPaddle2Line(value: unknown): boolean {
  return Array.isArray(value) && Array.isArray(value[1]) && typeof value[1][0] === 'string';
}

/** PaddleOCR 2: lines listed by page, with null for an empty page, or one page's lines alone. */
export function readPaddle2(root: JsonEntry): FilePage[] {
  const pages = isPaddle2Line(root.items()[0].value) ? [root] : root.items();
  return pages.map((page, index) => ({
    number: index + 1,
    placeOn: PIXELS,
    segments: page.items().map((line) => {
      const [points, reading] = line.items();
      const [text, score] = reading?.items() ?? [];
      if (!text) line.expected('[points, [text, score]]');
      return segmentOf(text.text(), points.polygon(), score?.number());
    }),
  }));
}
