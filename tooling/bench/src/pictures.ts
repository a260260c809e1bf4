import { readFile } from 'node:fs/promises';
import { listPages, openDocument } from '@legr/documents/node';
import { createExtractor } from '@legr/extract';
import type { GrayImage, Segment, Table } from '@legr/table';
import { type CellReading, readCells } from './cell-text';
import { report } from './measure';
import { reportCells, reportMisread, timedOcr } from './ocr';

export interface PictureOptions {
  /** The most pages with tables that are taken from each file. */
  pages: number;
  dpi: number;
  verbose?: boolean;
}

/** A page as a picture, with the words and cells that the PDF's own text gives. */
interface PagePicture {
  id: string;
  script: string;
  image: GrayImage;
  segments: Segment[];
  table: Table;
}

/** A page is in the first of these that has a tenth of its letters. Japanese has Han characters too. */
const SCRIPTS = {
  Korean: /\p{sc=Hangul}/gu,
  Japanese: /[\p{sc=Hiragana}\p{sc=Katakana}]/gu,
  Chinese: /\p{sc=Han}/gu,
  Cyrillic: /\p{sc=Cyrillic}/gu,
  Greek: /\p{sc=Greek}/gu,
  Latin: /\p{sc=Latin}/gu,
};
/** Tables are looked for on this many pages of a file. */
const SEARCHED = 24;

function scriptOf(segments: readonly Segment[]): string {
  const text = segments.map((segment) => segment.text).join('');
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  return Object.entries(SCRIPTS).find(([, own]) => count(own) > 0.1 * count(/\p{L}/gu))?.[0] ?? 'Other';
}

async function* pagePictures(
  files: readonly string[],
  { pages: most, dpi }: PictureOptions,
): AsyncGenerator<PagePicture> {
  const extractor = createExtractor({ threads: 1, ocr: false });
  for (const file of files) {
    const bytes = await readFile(file);
    let taken = 0;
    for (const number of ((await listPages(bytes)) ?? []).slice(0, SEARCHED)) {
      const { tables, segments } = await extractor.extract(bytes, { pages: [number] });
      if (tables.length === 0) continue;
      for await (const page of openDocument(bytes, { pages: [number], dpi, ocr: false })) {
        yield {
          id: `${file.split('/').at(-1)?.slice(0, 8)}#${number}`,
          script: scriptOf(segments),
          image: await page.image(),
          segments: segments.map((segment) => ({ ...segment, box: page.fromSource(segment.box) })),
          table: { ...tables[0], cells: tables.flatMap(({ cells }) => cells) },
        };
      }
      if (++taken >= most) break;
    }
  }
  await extractor.close();
}

/** The cells of PDFs' tables, read from pictures of their pages, against the PDFs' own text. */
export async function benchPictures(files: readonly string[], options: PictureOptions): Promise<void> {
  const ocr = await timedOcr();
  const scripts = new Map<string, { cells: CellReading[]; pages: number; phrases: number; time: number }>();
  for await (const picture of pagePictures(files, options)) {
    const { words, milliseconds } = await ocr.read(picture.id, picture.image);
    // Such a cell's own text is no truth.
    const cells = readCells(picture, words).filter(({ wanted }) => !wanted.includes('\uFFFD'));
    const sum = scripts.get(picture.script) ?? { cells: [], pages: 0, phrases: 0, time: 0 };
    scripts.set(picture.script, {
      cells: [...sum.cells, ...cells],
      pages: sum.pages + 1,
      phrases: sum.phrases + words.filter(({ spaceAfter }) => spaceAfter === undefined).length,
      time: sum.time + milliseconds,
    });
    if (options.verbose) reportMisread(picture.id, cells);
  }
  await ocr.close();
  for (const [script, { cells, pages, phrases, time }] of scripts) {
    console.log(`${script}, ${pages} pages`);
    reportCells(cells);
    report(
      'CPU time a page and a phrase, ms',
      `${(time / pages).toFixed(0)}, ${(time / phrases).toFixed(1)}`,
    );
  }
}
