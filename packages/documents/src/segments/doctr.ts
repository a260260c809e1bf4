import { segmentOf } from './boxes';
import type { JsonEntry } from './json-entry';
import { FRACTIONS } from './placement';
import { maybeStraightened } from './straightened';
import type { FilePage } from './types';

/** docTR's `export()`, from its OCR or its KIE predictor, of a document or of single pages. */
export function readDoctr(exports: readonly JsonEntry[]): FilePage[] {
  const pages = exports.flatMap((root) => (root.get('pages').present ? root.descend('pages') : [root]));
  return pages.map((page, index) => {
    const segments = wordsOf(page).map((word) =>
      segmentOf(
        word.get('value').text(),
        word.get('geometry').polygon(),
        word.get('confidence').optionalNumber(),
      ),
    );
    const [height, width] = page.descend('dimensions').map((side) => side.number());
    const angle = page.get('orientation').get('value').optionalNumber() ?? 0;
    const boxes = segments.map(({ box }) => box);
    return {
      number: index + 1,
      segments,
      placeOn: width && height ? maybeStraightened({ width, height }, angle, boxes) : FRACTIONS,
      // docTR also gives 0, or a small skew, where it cannot tell which way is up.
      angle: Math.abs(angle) > 45 ? angle : undefined,
    };
  });
}

/** Text that docTR put in tables is no longer in its blocks. KIE lists its words by class. */
function wordsOf(page: JsonEntry): JsonEntry[] {
  if (!page.get('blocks', 'predictions').present) page.get('blocks').expected('a list');
  return [
    ...page.descend('blocks', 'lines', 'words'),
    ...page.descend('tables').flatMap(cellsOf),
    ...page
      .get('predictions')
      .values()
      .flatMap((words) => words.items()),
  ];
}

function cellsOf(table: JsonEntry): JsonEntry[] {
  const cells = table.get('cells');
  return cells.present ? cells.items() : cells.expected('a list');
}
