/** A custom data set. A reader turns your labels into `Sample`s, which can be scored and trained on. */
import { readFile } from 'node:fs/promises';
import type { Sample } from '@legr/datasets';
import { teds } from '@legr/metrics';
import { PRESETS } from '@legr/model';
import { loadRecognizer } from '@legr/model/node';
import { checkTable, tile, type Box } from '@legr/table';
import { train } from './shared/train';

/** The labels list the cells that have text. */
interface Label {
  name: string;
  cells: { row: number; col: number; across?: number; text: string; box: Box }[];
}

function toSample({ name, cells }: Label): Sample {
  const placed = cells.map(({ row, col, across = 1, text }, index) => {
    return { row, col, rowSpan: 1, colSpan: across, text, segments: [index] };
  });
  const rows = Math.max(...placed.map(({ row }) => row + 1));
  const cols = Math.max(...placed.map(({ col, colSpan }) => col + colSpan));
  const table = tile(rows, cols, 0, placed); // Adds the empty cells.
  checkTable(table);
  const segments = cells.map(({ text, box }) => ({ text, box }));
  return { id: name, document: name, segments, table, marksHeader: false };
}

const labels: Label[] = JSON.parse(await readFile(new URL('data/orders.json', import.meta.url), 'utf8'));
const samples = labels.map(toSample);

const recognizer = await loadRecognizer();
for (const { id, segments, table } of samples) {
  const score = teds(await recognizer.recognize(segments), table, { ignoreHeader: true });
  console.log(`${id}: the shipped model has a TEDS of ${score.toFixed(3)}`);
}
await recognizer.close();

const { before, after } = await train(PRESETS.tiny, {}, samples);
console.log(`Training a tiny model: loss ${before.toFixed(2)} → ${after.toFixed(2)}`);
