import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { pooledAdjacency } from '@legr/metrics';
import type { Cell } from '@legr/table';
import { ENGINES, PEERS } from './engines';
import { extractAll, reportConfidence, type Outcome } from './extracted';
import { jsonLines, mean, percent, report, runProgram } from './measure';

export interface ExpectedFlags {
  /** A Python with Camelot and pdfplumber. */
  python?: string;
  peers?: boolean;
  verbose?: boolean;
}

type Grid = string[][];
type Found = { cells: Cell[]; confidence?: number };

const PYTHON_PEERS = ['pdfplumber', 'camelot-lattice', 'camelot-stream', 'camelot-hybrid'];

const folded = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/[\s☐]/g, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[✔☑]/g, '✓');

/** Folded, and without wholly empty rows and columns. */
function compact(grid: Grid): Grid {
  const rows = grid
    .map((row) => Array.from(row, (text = '') => folded(text)))
    .filter((row) => row.some(Boolean));
  const width = Math.max(0, ...rows.map((row) => row.length));
  const used = Array.from({ length: width }, (_, col) => col).filter((col) => rows.some((row) => row[col]));
  return rows.map((row) => used.map((col) => row[col] ?? ''));
}

/** A merged cell's text is in its top left slot. */
function gridOf({ cells }: Found): Grid {
  const grid: Grid = [];
  for (const { row, col, text } of cells) (grid[row] ??= [])[col] = text;
  return compact(grid.filter(Boolean));
}

const cellsOf = (grid: Grid): Cell[] =>
  grid.flatMap((texts, row) =>
    texts.map((text, col) => ({ row, col, rowSpan: 1, colSpan: 1, text, segments: [] })),
  );

const size = (grid: Grid): string => `${grid.length}×${grid[0]?.length ?? 0}`;

function score(
  name: string,
  files: readonly string[],
  truths: readonly Grid[][],
  found: readonly Found[][],
  verbose = false,
): Outcome[] {
  const outcomes: Outcome[] = [];
  const scores = truths.map((truth, index) => {
    const grids = found[index].map(gridOf);
    const open = truth.map((grid) => JSON.stringify(grid));
    grids.forEach((grid, table) => {
      const match = open.indexOf(JSON.stringify(grid));
      if (match >= 0) open.splice(match, 1);
      outcomes.push({ right: match >= 0, confidence: found[index][table].confidence ?? 0 });
    });
    const { f1 } = pooledAdjacency(grids.map(cellsOf), truth.map(cellsOf), { ignoreGaps: true });
    if (verbose && (open.length > 0 || grids.length > truth.length))
      report(
        `  ${files[index]}`,
        `${open.length} wrong, F1 ${percent(f1)}: ${grids.map(size).join(' ')} for ${truth.map(size).join(' ')}`,
      );
    return f1;
  });
  const [right, all] = [outcomes.filter((outcome) => outcome.right).length, truths.flat().length];
  report(name, `${right} of ${all} exact (${percent(right / all)}%)  adjacency F1 ${percent(mean(scores))}`);
  return outcomes;
}

/** Whole files, each beside a `NAME.expected.json` that lists its tables as rows of strings. */
export async function benchExpected(
  folder: string,
  { python, peers, verbose }: ExpectedFlags,
): Promise<void> {
  const all = await readdir(folder);
  const labels = (name: string): string => name.replace(/\.\w+$/, '.expected.json');
  const names = all.filter((name) => /\.(pdf|png|jpe?g)$/.test(name) && all.includes(labels(name))).sort();
  const truths: Grid[][] = [];
  for (const name of names)
    truths.push(
      (JSON.parse(await readFile(join(folder, labels(name)), 'utf8')) as { tables: Grid[] }).tables.map(
        compact,
      ),
    );
  const files = names.map((name) => join(folder, name));
  console.log(`${files.length} files, ${truths.flat().length} tables`);
  reportConfidence(
    score(
      'legr extract',
      names,
      truths,
      extractAll(files).map(({ tables }) => tables),
      verbose,
    ),
  );
  for (const name of peers ? PEERS : []) score(name, names, truths, await ENGINES[name](files));
  if (!python) return;
  for (const tool of PYTHON_PEERS) {
    const { output } = runProgram(python, [
      fileURLToPath(new URL('others.py', import.meta.url)),
      tool,
      ...files,
    ]);
    score(tool, names, truths, jsonLines<Found[]>(output));
  }
}
