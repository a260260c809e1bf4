import type { Segment } from '@legr/table';
import { segmentOf, sizedBox } from './boxes';
import type { JsonEntry } from './json-entry';
import { PageList } from './pages';
import { FRACTIONS } from './placement';
import type { FilePage } from './types';

/** AWS Textract: one response, one for each page, or those of an asynchronous job in turn. */
export function readTextract(responses: readonly JsonEntry[]): FilePage[] {
  const next = responses.at(-1)?.get('NextToken');
  if (next?.present) next.expected('the last part of the result (save all its responses as one list)');
  const pages = new PageList(FRACTIONS);
  let current = 0;
  for (const block of responses.flatMap(blocksOf)) {
    const type = block.get('BlockType').text();
    // Textract keeps adding types, but one that is spelled in another way may have been a word.
    if (!/^[A-Z_]+$/.test(type)) block.get('BlockType').expected('a type such as WORD');
    const stated = block.get('Page').optionalNumber();
    if (type === 'PAGE') pages.start((current = stated ?? current + 1));
    if (type === 'WORD') pages.page(stated ?? Math.max(1, current)).segments.push(segmentIn(block));
  }
  return pages.all();
}

/** AnalyzeExpense lists blocks for each receipt. Those that two receipts share count once. */
function blocksOf(response: JsonEntry): JsonEntry[] {
  if (!response.get('ExpenseDocuments').present) return response.descend('Blocks');
  const blocks = response.descend('ExpenseDocuments').flatMap((receipt) => {
    const list = receipt.get('Blocks');
    return list.present ? list.items() : list.expected('a list');
  });
  return [...new Map(blocks.map((block) => [block.get('Id').value ?? block, block])).values()];
}

function segmentIn(word: JsonEntry): Segment {
  const bounds = word.get('Geometry').get('BoundingBox');
  const sides = ['Left', 'Top', 'Width', 'Height'].map((side) => bounds.get(side).number());
  return segmentOf(
    word.get('Text').text(),
    sizedBox(sides, bounds.path),
    (word.get('Confidence').optionalNumber() ?? NaN) / 100,
    word.get('Geometry').get('Polygon').direction(),
  );
}
