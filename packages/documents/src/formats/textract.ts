import { segmentOf, sizedBox } from './boxes';
import type { JsonEntry } from './json-entry';
import { PageList } from './pages';
import { FRACTIONS } from './placement';
import type { FilePage } from './types';

/** AWS Textract: one response, or those of an asynchronous job in turn. */
export function readTextract(responses: readonly JsonEntry[]): FilePage[] {
  const next = responses.at(-1)?.get('NextToken');
  if (next?.present) next.expected('the last part of the result (save all its responses as one list)');
  const pages = new PageList(FRACTIONS);
  let current = 0;
  for (const block of responses.flatMap((response) => response.descend('Blocks'))) {
    const type = block.get('BlockType').value;
    if (type === 'PAGE') current++;
    const page = pages.page(block.get('Page').optionalNumber() ?? Math.max(1, current));
    if (type !== 'WORD') continue;
    const bounds = block.get('Geometry').get('BoundingBox');
    const sides = ['Left', 'Top', 'Width', 'Height'].map((side) => bounds.get(side).number());
    const confidence = (block.get('Confidence').optionalNumber() ?? NaN) / 100;
    page.segments.push(segmentOf(block.get('Text').text(), sizedBox(sides, bounds.path), confidence));
  }
  return pages.all();
}
