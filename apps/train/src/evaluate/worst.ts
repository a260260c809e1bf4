import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Sample } from '@legr/datasets';
import { enclose, locateCells, toOverlay, type Segment, type Table } from '@legr/table/internal';
import sharp from 'sharp';

export interface Outcome {
  sample: Sample;
  /** What the recognizer was given. */
  segments: readonly Segment[];
  table?: Table;
  score: number;
}

/** Writes a picture for each outcome: the predicted grid over the image on the left, the true one on the right. */
export async function drawOutcomes(outcomes: readonly Outcome[], folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const [rank, { sample, segments, table, score }] of outcomes.entries()) {
    const image = await sample.image?.();
    const [, , right, bottom] = enclose(sample.segments.map(({ box }) => box)) ?? [0, 0, 1, 1];
    const { width, height } = image ?? { width: Math.ceil(right), height: Math.ceil(bottom) };
    const page =
      image &&
      (await sharp(image.data, { raw: { width, height, channels: 1 } })
        .png()
        .toBuffer());
    const sides = [table ? [locateCells(table, segments)] : [], [locateCells(sample.table, sample.segments)]];
    const layers = sides.flatMap((tables, side) =>
      [page ?? [], Buffer.from(toOverlay(tables, { width, height }))]
        .flat()
        .map((input) => ({ input, left: side * (width + 20), top: 0 })),
    );
    const name = `${String(rank + 1).padStart(2, '0')}-${score.toFixed(2)}-${sample.id.replace(/[^\w.-]/g, '_')}.png`;
    await sharp({ create: { width: 2 * width + 20, height, channels: 3, background: 'white' } })
      .composite(layers)
      .toFile(join(folder, name));
  }
}
