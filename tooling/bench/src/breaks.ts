import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listPages, openDocument } from '@legr/documents/node';
import { createExtractor } from '@legr/extract';
import { holdsCentre, InputError, mapBox, type Table } from '@legr/table/internal';
import { collect, percent, report } from './measure';
import {
  boxOf,
  breakLabel,
  captionLabel,
  isLayout,
  outerTables,
  wordsOf,
  type TaggedPage,
} from './tag-labels';

export interface BreakFlags {
  verbose?: boolean;
  /** At most this many pages of each file. */
  pages: number;
}

interface Labelled {
  name: string;
  pages: TaggedPage[];
  tables: Table[];
}

/** Pages are opened at 150 dpi, and results are in points. */
const POINTS_PER_PIXEL = 72 / 150;

/** Each PDF that tags a table, with what is extracted from it while its tags are unseen. */
async function* labelledFiles(folder: string, most: number): AsyncGenerator<Labelled> {
  const extractor = createExtractor({ ocr: false, threads: 1 });
  for (const name of (await readdir(folder)).filter((file) => file.endsWith('.pdf')).sort()) {
    const bytes = await readFile(join(folder, name));
    try {
      const numbers = (await listPages(bytes))?.slice(0, most);
      const pages: TaggedPage[] = await collect(
        openDocument(bytes, { pages: numbers, tags: true, ocr: false }),
      );
      if (pages.every((page) => outerTables(page).length === 0)) continue;
      yield { name, pages, tables: (await extractor.extract(bytes, { pages: numbers })).tables };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report(`  ${name}`, `left out: ${error.message}`);
    }
  }
  await extractor.close();
}

/** For each break after a page, what the tags say and whether a table was joined over it. */
function judgeBreaks({ name, pages, tables }: Labelled): { id: string; label: string; joined: boolean }[] {
  return pages.slice(1).map((lower, i) => ({
    id: `${name}#${pages[i].number}`,
    label: breakLabel(pages[i], lower),
    joined: tables.some(({ regions = [] }) =>
      [pages[i], lower].every(({ number }) => regions.some(({ page }) => page === number)),
    ),
  }));
}

/** For each tagged table with a caption, that and the caption of the table that was found there. */
function judgeCaptions({ name, pages, tables }: Labelled): { id: string; truth: string; given?: string }[] {
  return pages.flatMap((page) =>
    outerTables(page).flatMap((tagged) => {
      const truth = isLayout(page, tagged) ? undefined : captionLabel(page, tagged);
      const box = mapBox(boxOf(page, wordsOf(tagged.rows.flat())), POINTS_PER_PIXEL);
      const found = tables.find(({ regions = [] }) =>
        regions.some(
          (own) => own.page === page.number && (holdsCentre(own.box, box) || holdsCentre(box, own.box)),
        ),
      );
      return truth ? [{ id: `${name}#${page.number}`, truth, given: found?.caption }] : [];
    }),
  );
}

const squeezed = (text = ''): string => text.replace(/\s/g, '');
const share = (part: number, all: number): string => `${part} of ${all} (${percent(part / all)}%)`;

/** Joins and captions beside the tags of a folder's PDFs. `tag-labels.ts` says how those are read. */
export async function benchBreaks(folder: string, { verbose, pages }: BreakFlags): Promise<void> {
  const breaks: ReturnType<typeof judgeBreaks> = [];
  const captions: ReturnType<typeof judgeCaptions> = [];
  for await (const file of labelledFiles(folder, pages)) {
    breaks.push(...judgeBreaks(file));
    captions.push(...judgeCaptions(file));
  }
  const count = (label: string, joined: boolean): number =>
    breaks.filter((own) => own.label === label && own.joined === joined).length;
  const [right, missed] = [count('goes on', true), count('goes on', false)];
  const [wrong, apart] = [count('apart', true), count('apart', false)];
  const misread = captions.filter(({ truth, given }) => squeezed(truth) !== squeezed(given));
  if (verbose) {
    for (const { id, label, joined } of breaks)
      if (joined !== (label === 'goes on'))
        report(`  ${id}`, `${label}, ${joined ? 'joined' : 'not joined'}`);
    for (const { id, truth, given } of misread) report(`  ${id}`, `"${given ?? ''}" for "${truth}"`);
  }
  report('breaks beside a table, judged right', share(right + apart, right + missed + wrong + apart));
  report('joins that are right', share(right, right + wrong));
  report('tables that go on and are joined', share(right, right + missed));
  report('joins that the tags cannot judge', `${count('unsure', true) + count('no table', true)}`);
  report('captions exactly right', share(captions.length - misread.length, captions.length));
}
