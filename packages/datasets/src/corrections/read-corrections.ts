import type { OcrEngine } from '@legr/documents';
import { parseSegments } from '@legr/documents/segments';
import { groupBy, InputError, parseResult, type Table } from '@legr/table/internal';
import { join } from 'node:path';
import { unlessDamaged } from '../readers/records';
import type { ReadOptions, Sample } from '../sample';
import { openFiles, pairFiles, type Files, type Item } from './files';
import { placeByText, readHtmlTables } from './from-html';
import { placeByIndex } from './from-result';
import { readPages, type StoredPage } from './pages';
import { toSample } from './to-sample';
import { type Placement, type Word } from './words';

export interface CorrectionsOptions extends ReadOptions {
  /** Reads scans that have an HTML label and no segments file. */
  ocr?: OcrEngine;
}

/** A document's pages and corrected tables, with the way to find each table's words. */
interface Labelled {
  pages: StoredPage[];
  tables: Table[];
  place(table: Table): Placement;
}

/** Names the file at fault, where that is not the label. */
async function about<T>(file: string, read: () => Promise<T>): Promise<T> {
  return read().catch((cause: Error) => {
    throw new InputError(`${file}: ${cause.message}`, { cause });
  });
}

async function withResult(files: Files, { sources: [source], labels: [label] }: Item): Promise<Labelled> {
  const { segments, tables } = parseResult(await files.read(label));
  const pageOf = (segment: number): number => segments[segment].page ?? 1;
  const used = new Set(tables.flatMap(({ cells }) => cells.flatMap((cell) => cell.segments.map(pageOf))));
  if (used.size === 0)
    throw new InputError('no cell lists a segment; a table of text alone goes in an .html file');
  // As a segments file, they are checked against the size of each page.
  const given = parseSegments(new TextEncoder().encode(JSON.stringify({ segments })));
  const pages = await about(source, async () =>
    readPages(await files.read(source), { segments: given, pages: [...used] }),
  );
  const onPage = groupBy(segments.keys(), pageOf);
  const words = groupBy(
    pages.flatMap((page) => page.words),
    ({ page, source }) => onPage.get(page)?.[source],
  );
  return { pages, tables, place: (table) => placeByIndex(table, (segment) => words.get(segment) ?? []) };
}

async function withHtml(files: Files, item: Item, ocr?: OcrEngine): Promise<Labelled> {
  const { sources, labels, segments: given } = item;
  const tables = readHtmlTables(await files.read(labels[0]));
  const segments = given ? await about(given, async () => parseSegments(await files.read(given))) : undefined;
  const pages = await about(sources[0], async () =>
    readPages(await files.read(sources[0]), { segments, ocr }),
  );
  let free: Word[] = pages.flatMap(({ words }) => words);
  const place = (table: Table): Placement => {
    const placement = placeByText(table, free);
    free = free.filter((word) => !placement.has(word));
    return placement;
  };
  return { pages, tables, place };
}

function openItem(files: Files, item: Item, ocr?: OcrEngine): Promise<Labelled> {
  const { name, sources, labels } = item;
  if (labels.length === 0) throw new InputError(`there is no ${name}.json or ${name}.html beside it`);
  if (sources.length === 0) throw new InputError('there is no image or PDF of that name beside it');
  if (labels.length > 1)
    throw new InputError(`${labels.join(' and ')} label the same file; keep the corrected one`);
  if (sources.length > 1) {
    throw new InputError(`it may label ${sources.join(' or ')}; put that whole name before its ending`);
  }
  return /\.json$/i.test(labels[0]) ? withResult(files, item) : withHtml(files, item, ocr);
}

async function samplesOf(
  { pages, place }: Labelled,
  table: Table,
  id: string,
  document: string,
): Promise<Sample[]> {
  const placement = place(table);
  const covered = new Set([...placement.keys()].map(({ page }) => page));
  if (covered.size === 0) throw new InputError('no cell lists a segment');
  const samples: Sample[] = [];
  for (const page of pages.filter(({ number }) => covered.has(number))) {
    samples.push({ id: `${id}-page-${page.number}`, document, ...(await toSample(page, table, placement)) });
  }
  return samples;
}

/**
 * Reads a folder or ZIP archive of images and PDFs, each with its corrected tables beside it: `x.json` in LEGR's
 * result format, or `x.html`, which is aligned to `x.segments.json`, the text layer or OCR. A table gives a sample
 * for each page that it covers, upright and cut out of the page.
 */
export async function* readCorrections(
  path: string,
  options: CorrectionsOptions = {},
): AsyncGenerator<Sample> {
  const files = await openFiles(path);
  const items = pairFiles(files.names);
  if (items.every(({ labels }) => labels.length === 0)) {
    throw new InputError(`${path} holds no corrections: put x.json or x.html beside each image or PDF x.*`);
  }
  for (const item of items) {
    const file = join(path, item.labels[0] ?? item.sources[0]);
    for await (const labelled of unlessDamaged(file, options, () => openItem(files, item, options.ocr))) {
      for (const [index, table] of labelled.tables.entries()) {
        const read = (): Promise<Sample[]> =>
          samplesOf(labelled, table, `${item.name}-table-${index + 1}`, item.name);
        for await (const samples of unlessDamaged(`${file}, table ${index + 1}`, options, read))
          yield* samples;
      }
    }
  }
}
