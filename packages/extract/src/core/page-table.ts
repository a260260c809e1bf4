import type { Page } from '@legr/documents';
import { enclose, locateCells, type Box, type Cell, type FoundTable, type Table } from '@legr/table/internal';
import { boxOf, isFilled, renumbered } from './cells';
import { liftContext } from './context/lift';
import { bordersOnPage, withColumns, withHeaderRows } from './overrides';
import type { PageSegment, PageTable } from './page-result';
import type { PipelineOptions } from './types';

/** Rounds to hundredths of a pixel or point, which is finer than any source is. */
export function toSource(page: Page, box: Box): Box {
  const [x0, y0, x1, y1] = page.toSource(box).map((value) => Math.round(value * 100) / 100 || 0);
  return [x0, y0, x1, y1];
}

function cellInSource(page: Page, { box, segments }: Cell, words: readonly PageSegment[]): Box | undefined {
  const own = segments.map((index) => words[index]);
  // On a skewed page, the box round the words' source boxes is smaller than the cell's box mapped as a whole.
  const isOwn = enclose(own.map((word) => word.box))?.every((value, i) => value === box?.[i]);
  return isOwn ? enclose(own.map((word) => word.sourceBox)) : box && toSource(page, box);
}

/** A recognized table, whose cells index the words of `place`, as its page holds it and with the caller's choices applied. */
export function toPageTable(
  page: Page,
  segments: readonly PageSegment[],
  place: FoundTable,
  recognized: Table,
  { cropped, regions, columns, headerRows }: Omit<PipelineOptions, 'recognizer'>,
): PageTable {
  const whole = { ...recognized, cells: renumbered(recognized.cells, (index) => place.segments[index]) };
  // Where the caller has said what the table is, all of that stays in it.
  const lifted = cropped || regions ? { table: whole, above: [], notes: [] } : liftContext(whole, segments);
  let { table } = lifted;
  if (headerRows !== undefined) table = withHeaderRows(table, headerRows);
  if (columns) {
    const borders = bordersOnPage(page, place.box, columns, regions);
    table = withColumns(locateCells(table, segments), segments, borders);
  }
  const { cells } = locateCells(table, segments);
  return {
    ...table,
    cells: cells.map((cell) => ({ ...cell, sourceBox: cellInSource(page, cell, segments) })),
    box: table.rows < whole.rows ? boxOf(cells.filter(isFilled)) : place.box,
    sourceBox: page.toSource(place.box),
    captionWords: place.caption,
    liftedWords: lifted.above,
    noteWords: [...lifted.notes, ...place.notes],
  };
}
