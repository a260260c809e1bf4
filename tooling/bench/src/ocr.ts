import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readIcdar2013, readPubTables } from '@legr/datasets';
import { readScan } from '@legr/documents';
import { loadOcr } from '@legr/ocr/node';
import { type Box, InputError, isDoubtful, Random, type Segment } from '@legr/table/internal';
import { type CellReading, readCells } from './cell-text';
import { jsonLines, LEGR, mean, percent, report, runProgram } from './measure';
import { drawPoorPage, POOR_KINDS, type PoorPage } from './poor-pages';

const READERS = { pubtables: readPubTables, icdar2013: readIcdar2013 };

const isRight = ({ read, wanted }: CellReading): boolean => read === wanted;
const isMarked = ({ confidence }: CellReading): boolean => isDoubtful({ textConfidence: confidence });

function share(cells: readonly CellReading[], test: (cell: CellReading) => boolean): string {
  return cells.length > 0 ? percent(mean(cells.map((cell) => Number(test(cell))))) : '–';
}

/** The share of true cells whose text is read exactly, whatever the structure, and how well misreadings are marked. */
export async function benchOcr(
  format: keyof typeof READERS,
  folder: string,
  { limit = Infinity, verbose }: { limit?: number; verbose?: boolean },
): Promise<void> {
  const ocr = await loadOcr({ threads: 1 });
  const cells: CellReading[] = [];
  const same = (box: Box): Box => box;
  let [tables, microseconds] = [0, 0];
  for await (const sample of READERS[format](folder)) {
    if (!sample.image) continue;
    const image = await sample.image();
    const start = process.cpuUsage();
    const words = await readScan({ image, toSource: same, fromSource: same }, { number: 1, ocr }).then(
      (page) => page.segments.map((word) => ({ ...word, box: page.toSource(word.box) })),
      (error: unknown): Segment[] => {
        if (!(error instanceof InputError)) throw error;
        report(`${sample.id} is refused, and counts as misread`, error.code);
        return [];
      },
    );
    const { user, system } = process.cpuUsage(start);
    microseconds += user + system;
    for (const cell of readCells(sample, words)) {
      cells.push(cell);
      if (verbose && !isRight(cell)) report(sample.id, `${cell.wanted} → ${cell.read} (${cell.confidence})`);
    }
    if (++tables >= limit) break;
  }
  await ocr.close();
  const numbers = cells.filter(({ isNumber }) => isNumber);
  const misread = numbers.filter((cell) => !isRight(cell));
  report(`cells read exactly, of ${cells.length} in ${tables} tables`, share(cells, isRight));
  report(`cells that hold only a number, of ${numbers.length}`, share(numbers, isRight));
  report(`misread numbers marked doubtful, of ${misread.length}`, share(misread, isMarked));
  report('right numbers marked doubtful', share(numbers.filter(isRight), isMarked));
  report('CPU time a table, ms', (microseconds / tables / 1000).toFixed(0));
}

/** Generated receipts, faxes and copies, read by this build's command and by that of `other`, such as an older release. */
export async function benchPoorScans({ limit, other }: { limit: number; other?: string }): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'legr-poor-'));
  report('cells read exactly (numbers)', other ? 'this build, the other' : 'this build');
  try {
    for (const [seed, kind] of Object.keys(POOR_KINDS).entries()) {
      const pages: (PoorPage & { file: string })[] = [];
      for (let index = 0; index < limit; index++) {
        pages.push({
          ...(await drawPoorPage(kind, index, new Random(seed, index))),
          file: join(folder, `${index}.png`),
        });
        await writeFile(pages[index].file, pages[index].png);
      }
      const scores = (other ? [LEGR, other] : [LEGR]).map((command) => {
        const args = [
          command,
          'extract',
          ...pages.map(({ file }) => file),
          '--cropped',
          '-f',
          'json',
          '-j',
          '1',
        ];
        const results = jsonLines<{ segments: Segment[] }>(runProgram(process.execPath, args).output);
        const cells = pages.flatMap((page, index) => readCells(page, results[index].segments));
        return `${share(cells, isRight)} (${share(
          cells.filter(({ isNumber }) => isNumber),
          isRight,
        )})`;
      });
      report(kind, scores.join(', '));
    }
  } finally {
    await rm(folder, { recursive: true });
  }
}
