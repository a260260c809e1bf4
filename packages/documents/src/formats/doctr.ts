import { segmentOf } from './boxes';
import type { JsonEntry } from './json-entry';
import { FRACTIONS } from './placement';
import type { FilePage } from './types';

/** docTR's `export()`, of a document or of single pages. Text that it put in tables is no longer in its blocks. */
export function readDoctr(exports: readonly JsonEntry[]): FilePage[] {
  const pages = exports.flatMap((root) => (root.get('pages').present ? root.descend('pages') : [root]));
  return pages.map((page, index) => ({
    number: index + 1,
    placeOn: FRACTIONS,
    segments: [...page.descend('blocks', 'lines', 'words'), ...page.descend('tables').flatMap(cellsOf)].map(
      (word) =>
        segmentOf(
          word.get('value').text(),
          word.get('geometry').polygon(),
          word.get('confidence').optionalNumber(),
        ),
    ),
  }));
}

function cellsOf(table: JsonEntry): JsonEntry[] {
  const cells = table.get('cells');
  return cells.present ? cells.items() : cells.expected('a list');
}
