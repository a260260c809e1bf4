import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readIcdar2013, readPubTables } from '@legr/datasets';
import { readScan } from '@legr/documents/image';
import { loadOcr } from '@legr/ocr/node';
import { type Box, type GrayImage, InputError, isDoubtful, Random, type Segment } from '@legr/table/internal';
import { type CellReading, readCells } from './cell-text';
import { jsonLines, LEGR, mean, percent, report, runProgram } from './measure';
import { drawPoorPage, POOR_KINDS, type PoorPage } from './poor-pages';

const READERS = { pubtables: readPubTables, icdar2013: readIcdar2013 };

const isRight = ({ read, wanted }: CellReading): boolean => read === wanted;
const isMarked = ({ confidence }: CellReading): boolean => isDoubtful({ textConfidence: confidence });

function share(cells: readonly CellReading[], test: (cell: CellReading) => boolean): string {
  return cells.length > 0 ? percent(mean(cells.map((cell) => Number(test(cell))))) : '–';
}

export function reportMisread(id: string, cells: readonly CellReading[]): void {
  for (const cell of cells)
    if (!isRight(cell)) report(id, `${cell.wanted} → ${cell.read} (${cell.confidence})`);
}

/** The share of cells whose text is read exactly, and how well misreadings are marked. */
export function reportCells(cells: readonly CellReading[]): void {
  const numbers = cells.filter(({ isNumber }) => isNumber);
  const misread = numbers.filter((cell) => !isRight(cell));
  const signed = cells.filter(
    ({ wanted, isNumber }) => wanted === '-' || (isNumber && wanted.startsWith('-')),
  );
  report(`cells read exactly, of ${cells.length}`, share(cells, isRight));
  report(`cells that hold only a number, of ${numbers.length}`, share(numbers, isRight));
  report(
    `lone dashes and minus signs read, of ${signed.length}`,
    share(signed, ({ read }) => read.startsWith('-')),
  );
  report(`misread numbers marked doubtful, of ${misread.length}`, share(misread, isMarked));
  report('right numbers marked doubtful', share(numbers.filter(isRight), isMarked));
}

interface TimedOcr {
  /** An image that is refused has no words. */
  read(id: string, image: GrayImage): Promise<{ words: Segment[]; milliseconds: number }>;
  close(): Promise<void>;
}

/** The built-in OCR on one thread, with the CPU time of each image. */
export async function timedOcr(): Promise<TimedOcr> {
  const ocr = await loadOcr({ threads: 1 });
  const same = (box: Box): Box => box;
  return {
    async read(id, image) {
      const start = process.cpuUsage();
      const words = await readScan({ image, toSource: same, fromSource: same }, { number: 1, ocr }).then(
        (page) => page.segments.map((word) => ({ ...word, box: page.toSource(word.box) })),
        (error: unknown): Segment[] => {
          if (!(error instanceof InputError)) throw error;
          report(`${id} is refused, and counts as misread`, error.code);
          return [];
        },
      );
      const { user, system } = process.cpuUsage(start);
      return { words, milliseconds: (user + system) / 1000 };
    },
    close: () => ocr.close(),
  };
}

/** The true cells of images of tables, whatever structure would be found. */
export async function benchOcr(
  format: keyof typeof READERS,
  folder: string,
  { limit = Infinity, verbose }: { limit?: number; verbose?: boolean },
): Promise<void> {
  const ocr = await timedOcr();
  const [cells, times]: [CellReading[][], number[]] = [[], []];
  for await (const sample of READERS[format](folder)) {
    if (!sample.image) continue;
    const { words, milliseconds } = await ocr.read(sample.id, await sample.image());
    cells.push(readCells(sample, words));
    if (verbose) reportMisread(sample.id, cells[cells.length - 1]);
    if (times.push(milliseconds) >= limit) break;
  }
  await ocr.close();
  reportCells(cells.flat());
  report(`CPU time a table, ms, of ${times.length} tables`, mean(times).toFixed(0));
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
