import type { DocumentPage } from '@legr/documents';
import { isUpright } from '@legr/table/internal';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Drawing, PageSample, ReadOptions, Sample } from '../sample';
import { drawingOf, pagesOf } from './pdf-region';
import { listFiles, readUtf8, unlessDamaged } from './records';
import { rulesAround } from './surroundings';
import { ownTables, pageTables } from './tagged-pages';
import { taggedTable } from './tagged-tables';

/** Versions of one document must not be split between training and validation. `index.tsv` may group them. */
async function readGroups(folder: string): Promise<Map<string, string>> {
  const file = [folder, join(folder, '..')].map((place) => join(place, 'index.tsv')).find(existsSync);
  const rows = file ? (await readUtf8(file)).split(/\r?\n/).map((line) => line.split('\t')) : [];
  return new Map(rows.map(([name, group]) => [basename(name), group]));
}

async function* readTagged<T>(
  folder: string,
  options: ReadOptions,
  convert: (page: DocumentPage, drawing: Drawing) => T[],
): AsyncGenerator<T> {
  const groups = await readGroups(folder);
  for (const name of await listFiles(folder, '.pdf', true)) {
    const file = join(folder, name);
    const read = async (): Promise<T[]> => {
      const records: T[] = [];
      for await (const page of pagesOf(await readFile(file), { tags: true, ocr: false })) {
        if (!page.tags || page.segments.length === 0) continue;
        const names = { id: `${name}#${page.number}`, document: groups.get(basename(name)) ?? name };
        records.push(...convert(page, { ...names, ...drawingOf(file, page) }));
      }
      return records;
    };
    for await (const records of unlessDamaged(file, options, read)) yield* records;
  }
}

/** Reads the pages of a folder of tagged PDFs, also those without a table. Pages whose tags contradict them are left out. */
export function readTaggedPages(folder: string, options: ReadOptions = {}): AsyncGenerator<PageSample> {
  return readTagged(folder, options, (page, drawing) => {
    const tables = pageTables(page);
    return tables ? [{ ...drawing, tables }] : [];
  });
}

/**
 * Reads the tables of a folder of tagged PDFs, such as Word exports: each page's part of a table is one sample.
 * Tables whose tags give no full grid, or contradict the page, are left out.
 */
export function readTaggedTables(folder: string, options: ReadOptions = {}): AsyncGenerator<Sample> {
  return readTagged(folder, options, (page, drawing) =>
    ownTables(page).flatMap((rows, index) => {
      const labelled = taggedTable(rows, drawing.segments);
      if (!labelled || labelled.table.rows < 2 || labelled.table.cols < 2) return [];
      const rules = drawing.rules && rulesAround(labelled.segments, drawing.rules);
      // An empty column that no rule shows only keeps its neighbours apart.
      const hasSpacer = rows[0].some((_, col) => rows.every((row) => row[col]?.segments.length === 0));
      if (hasSpacer && !rules?.some(isUpright)) return [];
      return [{ ...drawing, ...labelled, id: `${drawing.id}.${index + 1}`, rules, graphics: undefined }];
    }),
  );
}
