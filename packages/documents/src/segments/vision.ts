import { InputError, type Segment } from '@legr/table';
import { rejoin, segmentOf } from './boxes';
import type { JsonEntry } from './json-entry';
import { FRACTIONS, onPage, PIXELS } from './placement';
import type { FilePage } from './types';

/** Google Vision: a response for each page, alone or in batches. */
export function readVision(roots: readonly JsonEntry[]): FilePage[] {
  return roots.flatMap(responsesOf).map((response, index) => {
    const failure = response.get('error').get('message');
    if (failure.value) throw new InputError(`${failure.path}: Google Vision failed: ${failure.text()}`);
    const number = response.get('context').get('pageNumber').optionalNumber() || index + 1;
    const [page] = response.get('fullTextAnnotation').descend('pages');
    return page
      ? { number, ...structuredPage(page) }
      : { number, placeOn: PIXELS, segments: flatWords(response) };
  });
}

function responsesOf(entry: JsonEntry): JsonEntry[] {
  return entry.get('responses').present ? entry.descend('responses').flatMap(responsesOf) : [entry];
}

function structuredPage(page: JsonEntry): Omit<FilePage, 'number'> {
  const words = page.descend('blocks', 'paragraphs', 'words');
  const normalized = words.some((word) => word.get('boundingBox').descend('normalizedVertices').length > 0);
  const symbols = words.map((word) => word.descend('symbols'));
  const segments = words.map((word, index) => {
    const outline = word.get('boundingBox').get(normalized ? 'normalizedVertices' : 'vertices');
    return segmentOf(
      symbols[index].map((symbol) => symbol.get('text').text()).join(''),
      outline.polygon(),
      word.get('confidence').optionalNumber() || undefined,
      outline.direction(),
    );
  });
  const breaks = symbols.map((list) => list.at(-1)?.get('property').get('detectedBreak').present);
  const size = [page.get('width').optionalNumber(), page.get('height').optionalNumber()];
  return {
    placeOn: normalized ? FRACTIONS : onPage(size[0], size[1]),
    segments: breaks.includes(true) ? rejoin(segments, (index) => !breaks[index - 1]) : segments,
  };
}

/** The first annotation is the whole text. */
function flatWords(response: JsonEntry): Segment[] {
  return response
    .descend('textAnnotations')
    .slice(1)
    .map((word) => {
      const outline = word.get('boundingPoly').get('vertices');
      return segmentOf(word.get('description').text(), outline.polygon(), undefined, outline.direction());
    });
}
