import type { Page } from '@legr/documents';
import {
  ContinuationFinder,
  InputError,
  joinTables,
  RESULT_VERSION,
  type Result,
  type Segment,
  type Table,
  type TablePart,
} from '@legr/table';
import { locateTables } from './locate';
import { onPage, recognize, type Recognized } from './recognize';
import { PageReport, withRoundedConfidence } from './report';
import type { PipelineOptions } from './types';

async function recognizePage(page: Page, options: PipelineOptions): Promise<Recognized[]> {
  const tables: Recognized[] = [];
  for (const place of await locateTables(page, options)) {
    options.signal?.throwIfAborted();
    const table = await recognize(page, place, options.recognizer);
    if (table) tables.push(table);
  }
  return tables;
}

/** Finds and recognizes the tables of a document, page by page. Nothing of a page is kept but its part of the result. */
export async function extractPages(
  pages: AsyncIterable<Page & { pageCount?: number }> | Iterable<Page>,
  options: PipelineOptions,
): Promise<Result> {
  const { cropped, join = true, source = '', signal } = options;
  if (cropped && options.regions)
    throw new InputError('A cropped table has no regions. Give one or the other.');
  const continuations = join && !cropped ? new ContinuationFinder() : undefined;
  const segments: Segment[] = [];
  const tables: { first: Table; rest: TablePart[] }[] = [];

  signal?.throwIfAborted();
  for await (const page of pages) {
    signal?.throwIfAborted();
    const recognized = await recognizePage(page, options);
    const parts = recognized.map((part) => ({ table: onPage(part), box: part.place.box }));
    const { number, width, height } = page;
    const continuation = continuations?.next({
      number,
      width,
      height,
      segments: page.segments,
      tables: parts,
    });
    const listed = options.onlyTableWords
      ? recognized.flatMap(({ place }) => place.segments)
      : [...page.segments.keys()];
    const report = new PageReport(page, listed, segments.length);
    for (const segment of report.segments) segments.push(segment);

    for (const [i, { table, box }] of parts.entries()) {
      if (i === 0 && continuation) {
        tables[tables.length - 1].rest.push({
          ...continuation,
          table: report.table(table, box, continuation.repeatedRows),
        });
      } else tables.push({ first: report.table(table, box, 0), rest: [] });
      await options.onTable?.({
        page,
        segments: recognized[i].segments,
        table: recognized[i].table,
        index: tables.length - 1,
      });
    }
    const pageCount = 'pageCount' in page ? (page.pageCount as number) : undefined;
    await options.onProgress?.({ page: number, pageCount, tables: tables.length });
    signal?.throwIfAborted();
  }
  const joined = tables.map(({ first, rest }) => withRoundedConfidence(joinTables(first, rest)));
  return { version: RESULT_VERSION, source, segments, tables: joined };
}
