import type { Page } from '@legr/documents';
import { InputError, type Table } from '@legr/table';
import { pause } from './pause';
import { locateTables, type Located } from './locate';
import type { PageResult, PageSegment, PageTable } from './page-result';
import { withRules } from './page-rules';
import { toPageTable, toSource } from './page-table';
import { recognize } from './recognize';
import type { PipelineOptions } from './types';

async function readTable(
  page: Page,
  place: Located,
  segments: readonly PageSegment[],
  options: PipelineOptions,
): Promise<PageTable | undefined> {
  const words = place.segments.map((index) => segments[index]);
  let structure: Table | undefined = await recognize(page, words, options.recognizer);
  if (!structure) return undefined;
  // A table is right if both its outline and its structure are.
  if (structure.confidence !== undefined)
    structure = { ...structure, confidence: structure.confidence * place.confidence };
  return toPageTable(page, segments, place, structure, options);
}

/** Finds and recognizes the tables of one page. */
export async function readPage(
  given: Page & { pageCount?: number },
  options: PipelineOptions,
): Promise<PageResult> {
  if (options.cropped && options.regions)
    throw new InputError('A cropped table has no regions. Give one or the other.', {
      code: 'INVALID_OPTION',
    });
  await pause(options.signal);
  const page = await withRules(given, !options.cropped && !options.regions);
  const { number, pageCount, width, height, rules } = page;
  const segments = page.segments.map((word) => ({
    ...word,
    sourceBox: word.sourceBox ?? toSource(page, word.box),
  }));
  const tables: PageTable[] = [];
  for (const place of await locateTables(page, options)) {
    await pause(options.signal);
    const table = await readTable(page, place, segments, options);
    if (table) tables.push(table);
  }
  return { number, pageCount, width, height, unread: page.unread, segments, rules, tables };
}
