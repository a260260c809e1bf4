import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { readCtdar, readPageBoxes, readTaggedPages, readTaggedTables } from '@legr/datasets';
import { createExtractor } from '@legr/extract';
import { pooledAdjacency } from '@legr/metrics';
import {
  holdsCentre,
  mapBox,
  enclose,
  type Box,
  type Cell,
  type Region,
  type Table,
} from '@legr/table/internal';
import { extractAll, reportConfidence, type Outcome } from './extracted';
import { matchRegions } from './matching';
import { collect, mean, percent, report } from './measure';

export interface PageFlags {
  verbose?: boolean;
  limit?: string;
}

/** The readers give a PDF's boxes at 150 dpi. */
const POINTS_PER_PIXEL = 72 / 150;

class Finding {
  private matched = 0;
  private regions = 0;
  /** For each page without a table, whether it was given one. */
  private readonly invented: boolean[] = [];

  add(id: string, found: readonly Box[], truth: readonly Box[], verbose = false): void {
    const [ours, theirs] = [found, truth].map((boxes) => boxes.map((box): Region => ({ page: 1, box })));
    const hits = matchRegions(ours, theirs).filter((match) => match >= 0).length;
    this.matched += hits;
    if (truth.length === 0) this.invented.push(found.length > 0);
    this.regions += found.length + truth.length;
    if (verbose && 2 * hits < found.length + truth.length)
      report(`  ${id}`, `${hits} of ${truth.length} found, ${found.length - hits} false`);
  }

  print(): void {
    report('finding F1', percent((2 * this.matched) / this.regions));
    const given = this.invented.filter(Boolean).length;
    if (this.invented.length > 0)
      report('pages without a table that are given one', `${given} of ${this.invented.length}`);
  }
}

const boxesOf = (tables: readonly Table[]): Box[] =>
  tables.flatMap(({ regions = [] }) => regions.map(({ box }) => box));

const squeezed = ({ cells }: Table): Cell[] =>
  cells.map((cell) => ({ ...cell, text: cell.text.replace(/\s/g, '') }));

/** Whole tagged PDFs, with their tags unseen. Pages whose tags contradict them are not scored. */
export async function benchTagged(folder: string, { verbose }: PageFlags): Promise<void> {
  const pages = await collect(readTaggedPages(folder));
  const samples = await collect(readTaggedTables(folder));
  const names = [...new Set(pages.map(({ id }) => id.split('#')[0]))];
  const results = extractAll(
    names.map((name) => join(folder, name)),
    '--no-join',
  );
  const finding = new Finding();
  const scores: number[] = [];
  const outcomes: Outcome[] = [];
  for (const { id, tables } of pages) {
    const [name, number] = id.split('#');
    const found = results[names.indexOf(name)].tables.filter(
      ({ regions }) => regions?.[0].page === Number(number),
    );
    finding.add(
      id,
      boxesOf(found),
      tables.map(({ box }) => mapBox(box, POINTS_PER_PIXEL)),
      verbose,
    );
    const truth = samples.filter((sample) => sample.id.startsWith(`${id}.`));
    // Structure is scored where the tags give a full grid of all the words of every table on the page.
    const whole =
      truth.length === tables.length &&
      truth.every((sample, i) => sample.segments.length === tables[i].segments.length);
    if (tables.length === 0 || !whole) continue;
    const labelled = truth.map(({ table }) => squeezed(table));
    const f1 = (predicted: Table[], right: Cell[][]): number =>
      pooledAdjacency(predicted.map(squeezed), right, { ignoreGaps: true }).f1;
    scores.push(f1(found, labelled));
    if (verbose && f1(found, labelled) < 0.98)
      report(`  ${id}`, `adjacency F1 ${percent(f1(found, labelled))}`);
    for (const table of found)
      outcomes.push({
        right: labelled.some((cells) => f1([table], [cells]) === 1),
        confidence: table.confidence ?? 0,
      });
  }
  console.log(
    `${names.length} files, ${pages.length} pages, ${pages.flatMap(({ tables }) => tables).length} tables`,
  );
  finding.print();
  report(`adjacency F1, on ${scores.length} pages`, percent(mean(scores)));
  reportConfidence(outcomes);
}

/** cTDaR's pages from the image alone. A true box includes its margins, so it is shrunk to the words in it. */
export async function benchCtdar(folder: string, { verbose, limit }: PageFlags): Promise<void> {
  const pages = (await collect(readCtdar(folder))).slice(0, Number(limit ?? Infinity));
  const names = (await readdir(folder)).filter((name) => !name.endsWith('.xml'));
  const results = extractAll(
    pages.map(({ id }) => join(folder, names.find((name) => name.startsWith(`${id}.`)) ?? id)),
  );
  const finding = new Finding();
  pages.forEach(({ id, tables }, index) => {
    const { segments, tables: found } = results[index];
    const truth = tables.map(
      ({ box }) => enclose(segments.map((word) => word.box).filter((word) => holdsCentre(box, word))) ?? box,
    );
    finding.add(id, boxesOf(found), truth, verbose);
  });
  const refused = results.filter(({ segments }) => segments.length === 0).length;
  console.log(`${pages.length} pages, of which ${refused} are refused and count as missed`);
  finding.print();
}

/** The pages of `folder` whose tables `labels` gives as boxes. */
export async function benchBoxed(labels: string, folder: string, { verbose }: PageFlags): Promise<void> {
  const extractor = createExtractor({ join: false });
  const finding = new Finding();
  for await (const { file, pages } of readPageBoxes(labels)) {
    const tables = await extractor
      .extract(join(folder, file), { pages: Object.keys(pages).map(Number) })
      .then(
        (result) => result.tables,
        (error: Error) => (console.error(`${file}: ${error.message}`), []),
      );
    for (const [page, truth] of Object.entries(pages)) {
      const found = tables.filter(({ regions }) => regions?.[0].page === Number(page));
      finding.add(`${file}#${page}`, boxesOf(found), truth, verbose);
    }
  }
  await extractor.close();
  finding.print();
}
