import type { Page } from '@legr/documents';
import {
  checkTable,
  locateCells,
  readText,
  type Segment,
  type Table,
  type TableRecognizer,
} from '@legr/table';
import type { Located } from './locate';

/** A located table with its structure. Boxes are in the page's pixels, and cells index `segments`. */
export interface Recognized {
  place: Located;
  segments: Segment[];
  table: Table;
}

/** Any recognizer may be plugged in, and none may lose a word unnoticed. */
function checkComplete(table: Table, segments: readonly Segment[]): void {
  checkTable(table);
  const placed = new Set(table.cells.flatMap((cell) => cell.segments));
  const lost = segments.find(({ text }, index) => !placed.has(index) && text.trim() !== '');
  if (lost) throw new Error(`The recognizer put "${lost.text}" in no cell.`);
}

export async function recognize(
  page: Page,
  place: Located,
  recognizer: TableRecognizer,
): Promise<Recognized | undefined> {
  const segments = place.segments.map((index) => page.segments[index]);
  if (segments.every(({ text }) => text.trim() === '')) return undefined;
  const structure = await recognizer.recognize(segments, await page.image());
  if (!structure) return undefined;
  checkComplete(structure, segments);
  const table = {
    ...locateCells(structure, segments),
    regions: [{ page: page.number, box: place.box }],
  } as Table;
  for (const part of ['caption', 'notes'] as const) {
    const { text } = readText(page.segments, place[part]);
    if (text !== '') table[part] = text;
  }
  return { place, segments, table };
}

/** The table with cells that index the page's segments. */
export function onPage({ place, table }: Recognized): Table {
  const cells = table.cells.map((cell) => ({
    ...cell,
    segments: cell.segments.map((i) => place.segments[i]),
  }));
  return { ...table, cells };
}
