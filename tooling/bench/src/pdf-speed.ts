import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listPages } from '@legr/documents/node';
import { createExtractor } from '@legr/extract';
import { median } from '@legr/table/internal';
import { LEGR, report, runProgram } from './measure';

export interface PdfSet {
  name: string;
  files: { path: string; pages: number }[];
}

const OTHERS = fileURLToPath(new URL('others.py', import.meta.url));
const SLOWEST_SHOWN = 3;

export async function pdfsIn(folder: string): Promise<string[]> {
  const names = await readdir(folder, { recursive: true });
  return names
    .filter((name) => name.endsWith('.pdf'))
    .sort()
    .map((name) => join(folder, name));
}

export async function pdfSet(name: string, paths: readonly string[]): Promise<PdfSet> {
  const files: PdfSet['files'] = [];
  for (const path of paths) files.push({ path, pages: (await listPages(await readFile(path)))?.length ?? 1 });
  return { name, files };
}

const legr = (...args: string[]): ReturnType<typeof runProgram> =>
  runProgram(process.execPath, [LEGR, 'extract', '--format', 'json', ...args]);

/** Times whole commands, start-up included: `legr`, and with a Python also pdfplumber and `tools`. */
export function comparePrograms(
  { name, files }: PdfSet,
  python: string | undefined,
  tools: readonly string[],
  score?: (output: string) => string,
): void {
  const paths = files.map(({ path }) => path);
  const pages = files.reduce((sum, file) => sum + file.pages, 0);
  console.log(`${name}: ${files.length} documents, ${pages} pages`);
  const runs = new Map([
    ['legr extract', legr(...paths)],
    ['legr extract --jobs 1', legr('--jobs', '1', ...paths)],
  ]);
  if (python)
    for (const tool of ['pdfplumber', ...tools]) runs.set(tool, runProgram(python, [OTHERS, tool, ...paths]));
  const base = runs.get('pdfplumber')?.seconds;
  for (const [program, { output, seconds }] of runs) {
    const figures = [
      score?.(output),
      `${(pages / seconds).toFixed(1)} pages/s`,
      base && `${(base / seconds).toFixed(2)}× pdfplumber`,
    ];
    report(program, figures.filter(Boolean).join('  '));
  }
}

/** The slowest pages against the median one, on one thread. Each file is read twice, so that no model loads in a timed page. */
export async function benchPageTimes(sets: readonly PdfSet[]): Promise<void> {
  const extractor = createExtractor({ threads: 1 });
  const times: { page: string; time: number }[] = [];
  for (const { path } of sets.flatMap(({ files }) => files)) {
    const own: number[] = [];
    for (let round = 0; round < 2; round++) {
      let [start, index] = [performance.now(), 0];
      const pages = extractor.readPages(path);
      while (!(await pages.next()).done) {
        own[index] = Math.min(own[index] ?? Infinity, performance.now() - start);
        [start, index] = [performance.now(), index + 1];
      }
    }
    own.forEach((time, index) =>
      times.push({ page: `${basename(path).slice(0, 32)}, page ${index + 1}`, time }),
    );
  }
  await extractor.close();
  const usual = median(times.map(({ time }) => time));
  console.log(`Slowest of ${times.length} pages, against the median of ${usual.toFixed(1)} ms`);
  for (const { page, time } of times.sort((a, b) => b.time - a.time).slice(0, SLOWEST_SHOWN)) {
    report(page, `${(time / usual).toFixed(1)}×`);
  }
}
