import {
  boxAround,
  checkTable,
  intersectionArea,
  mapBox,
  padBox,
  textHeight,
  type Box,
  type Segment,
  type Table,
  type TableRecognizer,
} from '@legr/table/internal';
import type { RuledPage } from './page-rules';

/** Any recognizer may be plugged in, and none may lose a word unnoticed. */
function checkComplete(table: Table, segments: readonly Segment[]): void {
  checkTable(table);
  const placed = new Set(table.cells.flatMap((cell) => cell.segments));
  const lost = segments.find(({ text }, index) => !placed.has(index) && text.trim() !== '');
  if (lost) throw new Error(`The recognizer put "${lost.text}" in no cell.`);
}

/** The margin that is drawn round a table's words, in text heights. It holds the table's frame and cell padding. */
const MARGIN = 4;

/** Runs the recognizer. Where the page draws its rules, at most the table is drawn, and no larger than is needed. */
async function findStructure(
  page: RuledPage,
  segments: readonly Segment[],
  recognizer: TableRecognizer,
): Promise<Table | undefined> {
  const { rules } = page;
  const bounds = boxAround(segments);
  const isScanned = page.scanned?.some((area) => intersectionArea(area, bounds) > 0);
  const scale = rules && !isScanned ? await recognizer.imageScale?.(segments) : undefined;
  if (scale === 0) return recognizer.recognize(segments, undefined, rules, page.segments);
  if (!scale || !rules || !page.draw) return recognizer.recognize(segments, await page.image(), rules);
  const padded = padBox(bounds, Math.ceil(MARGIN * textHeight(segments)));
  const [x0, y0] = [Math.max(0, padded[0]), Math.max(0, padded[1])];
  const [x1, y1] = [Math.min(page.width, padded[2]), Math.min(page.height, padded[3])];
  const image = await page.draw([x0, y0, Math.max(x0 + 1, x1), Math.max(y0 + 1, y1)], scale);
  const drawn = <T extends { box: Box }>(item: T): T => ({
    ...item,
    box: mapBox(item.box, scale, -x0 * scale, -y0 * scale),
  });
  return recognizer.recognize(segments.map(drawn), image, rules.map(drawn));
}

/** The structure of the table that `segments` make up, checked to hold each of them. */
export async function recognize(
  page: RuledPage,
  segments: readonly Segment[],
  recognizer: TableRecognizer,
): Promise<Table | undefined> {
  const table = await findStructure(page, segments, recognizer);
  if (table) checkComplete(table, segments);
  return table;
}
