import type { Page } from '@legr/documents';
import { enclose, InputError, locateCells, type Box, type Cell, type Table } from '@legr/table/internal';
import { pause } from './pause';
import { locateTables, type Located } from './locate';
import { bordersOnPage, withColumns, withHeaderRows } from './overrides';
import type { PageResult, PageSegment, PageTable } from './page-result';
import { withRules } from './page-rules';
import { recognize } from './recognize';
import type { PipelineOptions } from './types';

/** Rounds to hundredths of a pixel or point, which is finer than any source is. */
function toSource(page: Page, box: Box): Box {
  const [x0, y0, x1, y1] = page.toSource(box).map((value) => Math.round(value * 100) / 100 || 0);
  return [x0, y0, x1, y1];
}

function cellInSource(page: Page, { box, segments }: Cell, words: readonly PageSegment[]): Box | undefined {
  const own = segments.map((index) => words[index]);
  // On a skewed page, the box round the words' source boxes is smaller than the cell's box mapped as a whole.
  const isOwn = enclose(own.map((word) => word.box))?.every((value, i) => value === box?.[i]);
  return isOwn ? enclose(own.map((word) => word.sourceBox)) : box && toSource(page, box);
}

async function readTable(
  page: Page,
  place: Located,
  words: PageSegment[],
  { recognizer, columns, headerRows, regions }: PipelineOptions,
): Promise<PageTable | undefined> {
  const { segments: members, caption, notes, box } = place;
  let structure: Table | undefined = await recognize(page, words, recognizer);
  if (!structure) return undefined;
  // A table is right if both its outline and its structure are.
  if (structure.confidence !== undefined)
    structure = { ...structure, confidence: structure.confidence * place.confidence };
  if (headerRows !== undefined) structure = withHeaderRows(structure, headerRows);
  if (columns)
    structure = withColumns(locateCells(structure, words), words, bordersOnPage(page, box, columns, regions));
  const table = locateCells(structure, words);
  const sourceBoxes = table.cells.map((cell) => cellInSource(page, cell, words));
  return { table, members, caption, notes, box, sourceBox: page.toSource(box), sourceBoxes };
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
  // A table whose place is given is scanned by the recognizer, and the rest of its page not at all.
  const page = options.cropped || options.regions ? given : await withRules(given);
  const { number, pageCount, width, height, rules } = page;
  const segments = page.segments.map((word) => ({
    ...word,
    sourceBox: word.sourceBox ?? toSource(page, word.box),
  }));
  const tables: PageTable[] = [];
  for (const place of await locateTables(page, options)) {
    await pause(options.signal);
    const table = await readTable(
      page,
      place,
      place.segments.map((index) => segments[index]),
      options,
    );
    if (table) tables.push(table);
  }
  const lines = rules?.filter(({ kind, scanned }) => kind === 'line' && !scanned);
  return {
    number,
    pageCount,
    width,
    height,
    unread: page.unread,
    placed: options.regions !== undefined,
    segments,
    rules: lines,
    tables,
  };
}
