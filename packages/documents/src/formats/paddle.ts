import { InputError } from '@legr/table';
import { turnBox, type Turns } from '../image/transform';
import { segmentOf } from './boxes';
import type { JsonEntry } from './json-entry';
import { PIXELS, scaler } from './placement';
import type { FilePage, Placement } from './types';

/** PaddleOCR 3 renders PDF pages at two pixels a point. */
const PDF_SCALE = 2;

/** PaddleOCR 3: a result for each page. */
export function readPaddle(results: readonly JsonEntry[]): FilePage[] {
  return results.map((wrapped, index) => {
    const result = wrapped.get('res').present ? wrapped.get('res') : wrapped;
    const texts = result.get('rec_texts').items();
    const scores = result.get('rec_scores').items();
    const shapes = result.get('rec_polys', 'rec_boxes');
    const outlines = shapes.items();
    if (outlines.length !== texts.length) shapes.expected(`${texts.length} boxes, one for each text`);
    const pageIndex = result.get('page_index').optionalNumber();
    return {
      number: (pageIndex ?? index) + 1,
      segments: texts.map((text, i) => segmentOf(text.text(), outlines[i].polygon(), scores[i]?.number())),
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
  const turns = (Math.round((preprocessing.get('angle').optionalNumber() ?? 0) / 90) & 3) as Turns;
  return (target) => {
    const scale = fromPdf && target.unit === 'pt' ? scaler(1 / PDF_SCALE, 1 / PDF_SCALE) : PIXELS(target);
    const turned = turns % 2 === 1 ? { width: target.height, height: target.width } : target;
    return (box) => turnBox(scale(box), turns, turned);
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
