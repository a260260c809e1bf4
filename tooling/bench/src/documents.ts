import { fileURLToPath } from 'node:url';
import { readIcdar2013Documents, type LabelledDocument } from '@legr/datasets';
import { openDocument } from '@legr/documents/node';
import { bootstrapInterval, pooledAdjacency } from '@legr/metrics';
import type { Cell, Region, Result } from '@legr/table';
import { readFile } from 'node:fs/promises';
import { matchRegions } from './matching';
import { collect, jsonLines, LEGR, percent, report, runProgram } from './measure';

export interface DocumentFlags {
  /** A Python with Camelot and pdfplumber. */
  python?: string;
  /** Prints each document's score. */
  verbose?: boolean;
}

interface Extracted {
  regions?: Region[];
  cells: Cell[];
}

const OTHERS = ['pdfplumber', 'camelot-lattice', 'camelot-stream', 'camelot-network', 'camelot-hybrid'];

/** Whole ICDAR 2013 PDFs with no regions given: finding tables, adjacency F1 per document, and speed with start-up. */
export async function benchDocuments(folder: string, { python, verbose }: DocumentFlags): Promise<void> {
  const documents = await collect(readIcdar2013Documents(folder));
  const files = documents.map(({ file }) => file);
  let pages = 0;
  for (const file of files) pages += await countPages(file);
  console.log(`${documents.length} documents, ${pages} pages`);
  const show = (name: string, tables: Extracted[][], seconds: number): void =>
    report(name, `${score(documents, tables, verbose)}  ${(pages / seconds).toFixed(1)} pages/s`);

  for (const [name, ...flags] of [['legr extract'], ['legr extract --jobs 1', '--jobs', '1']]) {
    const { output, seconds } = runProgram(process.execPath, [
      LEGR,
      'extract',
      '--format',
      'json',
      ...flags,
      ...files,
    ]);
    show(
      name,
      jsonLines<Result>(output).map(({ tables }) => tables),
      seconds,
    );
  }
  if (!python) return;
  for (const tool of OTHERS) {
    const { output, seconds } = runProgram(python, [
      fileURLToPath(new URL('others.py', import.meta.url)),
      tool,
      ...files,
    ]);
    const found = jsonLines<(Region & Extracted)[]>(output);
    show(
      tool,
      found.map((tables) => tables.map(({ cells, ...region }) => ({ cells, regions: [region] }))),
      seconds,
    );
  }
}

async function countPages(file: string): Promise<number> {
  for await (const page of openDocument(await readFile(file), { segments: [] })) return page.pageCount ?? 1;
  return 0;
}

/** The true text is read by LEGR's PDF reader, so ligatures and superscripts must not count against the others. */
const folded = ({ cells }: Extracted): Cell[] =>
  cells.map((cell) => ({ ...cell, text: cell.text.normalize('NFKC') }));

function score(
  documents: readonly LabelledDocument[],
  extracted: readonly Extracted[][],
  verbose = false,
): string {
  let [matched, regions] = [0, 0];
  const scores = documents.map(({ id, tables }, index) => {
    const [found, truth] = [extracted[index], tables].map((side) =>
      side.flatMap((table) => table.regions ?? []),
    );
    const hits = matchRegions(found, truth).filter((match) => match >= 0).length;
    matched += hits;
    regions += found.length + truth.length;
    const labelled = tables.map(({ table }) => folded(table));
    const { f1 } = pooledAdjacency(extracted[index].map(folded), labelled, { ignoreGaps: true });
    if (verbose && f1 < 0.98)
      report(
        `  ${id}`,
        `${hits} of ${truth.length} found, ${found.length - hits} false, adjacency F1 ${percent(f1)}`,
      );
    return f1;
  });
  const { mean, low, high } = bootstrapInterval(scores);
  return `finding F1 ${percent((2 * matched) / regions)}  adjacency F1 ${percent(mean)} (${percent(low)}–${percent(high)})`;
}
