import {
  boxAround,
  cropImage,
  groupBy,
  mapBox,
  medianHeight,
  padBox,
  runsOf,
  type Segment,
  type Table,
} from '@legr/table/internal';
import { compact } from '../markup/grid';
import { labelledTable } from '../readers/labels';
import { seenPart } from '../readers/pdf-region';
import type { Sample } from '../sample';
import { storeImage, type StoredPage } from './pages';
import { type Placement, type Word } from './words';

/** The page's segments as they were given, but cut where their words are in different cells. */
function regroupWords(page: StoredPage, words: Word[], placement: Placement): (Segment & { cell: number })[] {
  const runs = runsOf(words, (a, b) => a.source === b.source && placement.get(a) === placement.get(b));
  return runs.map((run) => ({
    ...page.segments[run[0].source],
    text: page.segments[run[0].source].text.slice(run[0].from, run[run.length - 1].to),
    box: boxAround(run),
    cell: placement.get(run[0]) as number,
  }));
}

/**
 * The part of `table` that is on `page`, cut out of the page. Rows and columns without any of its words are left
 * out: they are on another page, or hold only text that was typed in.
 */
export async function toSample(
  page: StoredPage,
  table: Table,
  placement: Placement,
): Promise<Omit<Sample, 'id' | 'document'>> {
  const words = page.words.filter((word) => placement.has(word));
  const { image, x, y } = cropImage(await page.image(), padBox(boxAround(words), 2 * medianHeight(words)));
  const placed = regroupWords(page, words, placement);
  const segments = placed.map((word) => seenPart({ ...word, box: mapBox(word.box, 1, -x, -y) }));
  const held = groupBy(placed.keys(), (index) => placed[index].cell);
  const cells = [...held].map(([cell, indices]) => ({ ...table.cells[cell], segments: indices }));
  const grid = compact({ ...table, cells });
  return {
    segments,
    table: labelledTable(grid, grid.cells, segments),
    marksHeader: true,
    image: storeImage(image),
  };
}
