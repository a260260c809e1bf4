import type { Segment } from '@legr/table';
import { rejoin, segmentOf } from './boxes';
import type { JsonEntry } from './json-entry';
import { onPage } from './placement';
import type { FilePage } from './types';

/** Azure Document Intelligence, the older Read API, whose words lie within lines, and Image Analysis 4. */
export function readAzure(responses: readonly JsonEntry[]): FilePage[] {
  return responses.flatMap((response) => {
    const result = response.unwrap('analyzeResult', 'readResult');
    const pages = result.get('pages', 'readResults');
    return pages.present ? pages.items().map(documentPage) : [imagePage(result, response.get('metadata'))];
  });
}

function documentPage(page: JsonEntry): FilePage {
  const words = page.get('words').present ? page.descend('words') : page.descend('lines', 'words');
  const span = (index: number, key: string): number =>
    words[index].get('span').get(key).optionalNumber() ?? NaN;
  return {
    number: page.get('pageNumber', 'page').number(),
    placeOn: onPage(page.get('width').number(), page.get('height').number()),
    angle: page.get('angle').optionalNumber(),
    segments: rejoin(
      words.map(segmentIn),
      (i) => span(i, 'offset') === span(i - 1, 'offset') + span(i - 1, 'length'),
    ),
  };
}

/** Image Analysis reads one image for each response. */
function imagePage(result: JsonEntry, size: JsonEntry): FilePage {
  if (!result.get('blocks').present) result.get('pages').expected('a list');
  return {
    number: 1,
    placeOn: onPage(size.get('width').optionalNumber(), size.get('height').optionalNumber()),
    segments: result.descend('blocks', 'lines').flatMap((line) => {
      const words = line.descend('words').map(segmentIn);
      const text = line.get('text').present ? line.get('text').text() : '';
      let end = 0;
      const touching = words.map((word) => {
        const start = text.indexOf(word.text, end);
        const touches = start === end;
        if (start >= 0) end = start + word.text.length;
        return touches;
      });
      return rejoin(words, (i) => touching[i]);
    }),
  };
}

function segmentIn(word: JsonEntry): Segment {
  const outline = word.get('polygon', 'boundingBox', 'boundingPolygon');
  return segmentOf(
    word.get('content', 'text').text(),
    outline.polygon(),
    word.get('confidence').optionalNumber(),
    outline.direction(),
  );
}
