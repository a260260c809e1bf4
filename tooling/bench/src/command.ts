import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { LEGR, medianTime, report, runProgram } from './measure';
import { loadTables } from './tables';

const BATCH = 1200;

/** The `legr` command's start-up, and what a second job gains. */
export async function benchCommand(data?: string): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'legr-bench-'));
  try {
    const tables = (await loadTables(data)).sort((a, b) => a.segments.length - b.segments.length);
    for (const [index, { segments, image }] of tables.entries()) {
      const png = await sharp(image.data, { raw: { width: image.width, height: image.height, channels: 1 } })
        .png()
        .toBuffer();
      for (let copy = index; copy < BATCH; copy += tables.length) {
        await writeFile(join(folder, `${copy}.png`), png);
        await writeFile(join(folder, `${copy}.segments.json`), JSON.stringify({ segments }));
      }
    }
    const extract = (input: string, ...flags: string[]): number =>
      runProgram(process.execPath, [LEGR, 'extract', input, '--cropped', '--segments', folder, ...flags])
        .seconds;

    const empty = await medianTime(11, () => runProgram(process.execPath, ['-e', '']));
    const cold = await medianTime(11, () => extract(join(folder, `${tables.length >> 1}.png`)));
    report(
      `cold start (${cold.toFixed(0)} ms) against an empty Node (${empty.toFixed(0)} ms)`,
      `${(cold / empty).toFixed(1)}×`,
    );
    const [one, two] = ['1', '2'].map((jobs) => extract(folder, '--jobs', jobs));
    report(
      `two jobs against one (${(BATCH / one).toFixed(0)} files/s), each on one thread`,
      `${(one / two).toFixed(2)}×`,
    );
  } finally {
    await rm(folder, { recursive: true });
  }
}
