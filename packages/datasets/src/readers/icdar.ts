import { holdsCentre, intersectionArea, padBox } from '@legr/table/internal';
import type { Box, Region, Segment, Table } from '@legr/table';
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { ReadOptions, Sample } from '../sample';
import { readIcdarLabels } from './icdar-labels';
import type { IcdarCell, IcdarRegion } from './icdar-labels';
import { fromZero, labelledTable, squeeze } from './labels';
import type { LabelledCell } from './labels';
import { flipBox, MARGIN, pageHeight, withPdfPage } from './pdf-region';
import { listFiles, unlessDamaged } from './records';

/** A PDF with its labelled tables. */
export interface LabelledDocument {
  id: string;
  /** The path of the PDF. */
  file: string;
  /** Regions and boxes are in points, origin top left. A table's cells index its `segments`. */
  tables: { id: string; regions: Region[]; segments: Segment[]; table: Table }[];
}

/** A region with the PDF's words. Boxes are in points, origin top left. */
interface PlacedRegion extends Region {
  words: Segment[];
  cells: LabelledCell[];
  toPixels(box: Box): Box;
}

/** Gives each word to the cell whose box it overlaps most. The boxes are tight and in whole points. */
function assignWords(labels: readonly IcdarCell[], words: readonly Segment[]): LabelledCell[] {
  const cells = labels.map((label) => ({ ...label, box: padBox(label.box, 1), segments: [] as number[] }));
  const strays = words.flatMap(({ box }, index) => {
    const overlaps = cells.map((cell) => intersectionArea(cell.box, box));
    const most = Math.max(...overlaps);
    if (most === 0) return [index];
    cells[overlaps.indexOf(most)].segments.push(index);
    return [];
  });
  // A box that misses its word still names it.
  for (const index of strays) {
    const text = squeeze(words[index].text);
    cells.find((cell) => cell.segments.length === 0 && squeeze(cell.content) === text)?.segments.push(index);
  }
  return cells;
}

async function place(file: string, { page, cells, ...region }: IcdarRegion): Promise<PlacedRegion> {
  const height = await pageHeight(file, page);
  const box = flipBox(region.box, height);
  return withPdfPage(file, page, { region: padBox(box, MARGIN) }, ({ segments, toSource, fromSource }) => {
    const words = segments
      .map((word) => ({ text: word.text, box: toSource(word.box), drawn: word.drawn }))
      .filter((word) => holdsCentre(padBox(box, 1), word.box));
    const labels = cells.map((cell) => ({ ...cell, box: flipBox(cell.box, height) }));
    return { page, box, words, cells: assignWords(labels, words), toPixels: fromSource };
  });
}

function tableOf(cells: readonly LabelledCell[], segments: readonly Segment[]): Table {
  const grid = fromZero(cells);
  return labelledTable({ ...grid, headerRows: 0 }, grid.cells, segments);
}

/** The labelled PDFs. Where one has two accepted labellings, `a` and `b`, only the first is read. */
async function listDocuments(folder: string): Promise<{ id: string; file: string; stem: string }[]> {
  return (await listFiles(folder, '-str.xml', true))
    .map((name) => join(folder, name.replace(/-str\.xml$/, '')))
    .filter((stem) => !stem.endsWith('b') || !existsSync(`${stem.slice(0, -1)}a-str.xml`))
    .map((stem) => ({ id: basename(stem), file: `${stem}.pdf`, stem }));
}

/** Streams one document's tables through `convert`. */
async function* readTables<T>(
  stem: string,
  options: ReadOptions,
  convert: (id: string, regions: PlacedRegion[]) => T,
): AsyncGenerator<T> {
  for await (const tables of unlessDamaged(stem, options, () => readIcdarLabels(stem))) {
    for (const table of tables) {
      yield* unlessDamaged(`${stem} table ${table.id}`, options, async () => {
        const regions: PlacedRegion[] = [];
        for (const region of table.regions()) regions.push(await place(`${stem}.pdf`, region));
        return convert(`${basename(stem)}-${table.id}`, regions);
      });
    }
  }
}

/**
 * Reads the ICDAR 2013 tables anywhere under `folder`, each cut to its region plus 6 points at 150 dpi, with the
 * PDF's words. A table with several regions gives a sample for each. A word that no label covers is in no cell.
 */
export async function* readIcdar2013(folder: string, options: ReadOptions = {}): AsyncGenerator<Sample> {
  for (const { id: document, file, stem } of await listDocuments(folder)) {
    const tables = readTables(stem, options, (id, regions) =>
      regions.map(({ page, box, words, cells, toPixels }, index): Sample => {
        const segments = words.map((word) => ({ ...word, box: toPixels(word.box) }));
        return {
          id: regions.length > 1 ? `${id}.${index + 1}` : id,
          document,
          segments,
          table: tableOf(cells, segments),
          marksHeader: false,
          image: () => withPdfPage(file, page, { region: padBox(box, MARGIN) }, (cut) => cut.image()),
        };
      }),
    );
    for await (const samples of tables) yield* samples;
  }
}

/** Reads the ICDAR 2013 PDFs anywhere under `folder`, for measuring from whole documents. */
export async function* readIcdar2013Documents(
  folder: string,
  options: ReadOptions = {},
): AsyncGenerator<LabelledDocument> {
  for (const { id, file, stem } of await listDocuments(folder)) {
    const document: LabelledDocument = { id, file, tables: [] };
    const tables = readTables(stem, options, (id, placed) => {
      const segments: Segment[] = [];
      const cells = placed.flatMap(({ page, words, cells }) => {
        const offset = segments.length;
        for (const word of words) segments.push({ ...word, page });
        return cells.map((cell) => ({ ...cell, segments: cell.segments.map((index) => index + offset) }));
      });
      const regions = placed.map(({ page, box }) => ({ page, box }));
      return { id, regions, segments, table: { ...tableOf(cells, segments), regions } };
    });
    for await (const table of tables) document.tables.push(table);
    if (document.tables.length > 0) yield document;
  }
}
