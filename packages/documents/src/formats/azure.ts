import { rejoin, segmentOf } from './boxes';
import type { JsonEntry } from './json-entry';
import { onPage } from './placement';
import type { FilePage } from './types';

/** Azure Document Intelligence, and the older Read API, whose words lie within lines. */
export function readAzure(responses: readonly JsonEntry[]): FilePage[] {
  const results = responses.map((root) =>
    root.get('analyzeResult').present ? root.get('analyzeResult') : root,
  );
  return results
    .flatMap((result) => result.get('pages', 'readResults').items())
    .map((page) => {
      const words = page.get('words').present ? page.descend('words') : page.descend('lines', 'words');
      const segments = words.map((word) =>
        segmentOf(
          word.get('content', 'text').text(),
          word.get('polygon', 'boundingBox').polygon(),
          word.get('confidence').optionalNumber(),
        ),
      );
      const span = (index: number, key: string): number =>
        words[index].get('span').get(key).optionalNumber() ?? NaN;
      return {
        number: page.get('pageNumber', 'page').number(),
        placeOn: onPage(page.get('width').number(), page.get('height').number()),
        segments: rejoin(
          segments,
          (i) => span(i, 'offset') === span(i - 1, 'offset') + span(i - 1, 'length'),
        ),
      };
    });
}
