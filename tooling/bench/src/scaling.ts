import { loadRecognizer } from '@legr/model/node';
import { medianTime, report } from './measure';
import { loadTables, numberGrid } from './tables';

/** Time and memory as a table grows. Run it in a process of its own, or the peak is another benchmark's. */
export async function benchGrowth(): Promise<void> {
  const recognizer = await loadRecognizer();
  const times: number[] = [];
  for (const rows of [30, 300]) {
    const { segments, image } = await numberGrid(rows, 10);
    for (let run = 0; run < 5; run++) await recognizer.recognize(segments, image);
    times.push(await medianTime(11, () => recognizer.recognize(segments, image)));
  }
  report(
    `3,000 segments (${times[1].toFixed(0)} ms) against 300 (${times[0].toFixed(0)} ms)`,
    `${(times[1] / times[0]).toFixed(1)}× the time`,
  );
  report('peak memory', `${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB`);
}

/** Memory over many tables. The same 200 come round again, so that no later one is larger. */
export async function benchMemory(folder?: string): Promise<void> {
  const [recognizer, tables] = [await loadRecognizer(), (await loadTables(folder)).slice(0, 200)];
  const sizes: number[] = [];
  for (let count = 1; count <= 2000; count++) {
    const { segments, image } = tables[count % tables.length];
    await recognizer.recognize(segments, image);
    if (count === 200 || count === 2000) sizes.push(process.memoryUsage.rss() / 2 ** 20);
  }
  report(
    `memory after 2,000 tables against after 200 (${sizes[0].toFixed(0)} MB)`,
    `${(sizes[1] / sizes[0]).toFixed(2)}×`,
  );
}
