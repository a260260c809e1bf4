import type { Page } from '@legr/documents';
import type { Result } from '@legr/table';
import { ResultBuilder, type PlacedTable } from './assemble';
import { renumbered, wordsIn } from './cells';
import { readPage } from './read-page';
import type { PipelineOptions, TableEvent } from './types';

function eventOf(page: Page, { table, index }: PlacedTable): TableEvent {
  const words = wordsIn(table.cells).sort((a, b) => a - b);
  const own = new Map(words.map((word, i) => [word, i]));
  const cells = renumbered(table.cells, (word) => own.get(word) as number);
  return { page, segments: words.map((word) => page.segments[word]), table: { ...table, cells }, index };
}

/** Finds and recognizes the tables of a document, page by page. */
export async function extractPages(
  pages: AsyncIterable<Page & { pageCount?: number }> | Iterable<Page>,
  options: PipelineOptions,
): Promise<Result> {
  const builder = new ResultBuilder(options);
  options.signal?.throwIfAborted();
  for await (const page of pages) {
    const read = await readPage(page, options);
    options.signal?.throwIfAborted();
    for (const placed of await builder.add(read)) await options.onTable?.(eventOf(page, placed));
    await options.onProgress?.({ page: page.number, pageCount: read.pageCount, tables: builder.tableCount });
    options.signal?.throwIfAborted();
  }
  return builder.finish();
}
