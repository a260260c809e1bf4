import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import type { Model } from '@legr/model';
import { Random, type Box } from '@legr/table/internal';
import sharp from 'sharp';
import { readCheckpoint } from '../checkpoint';
import { parseConfig, type TrainConfig } from '../config';

const root = mkdtempSync(join(tmpdir(), 'legr-train-'));
afterAll(() => rmSync(root, { recursive: true }));

export const newFolder = (): string => mkdtempSync(join(root, 'run-'));

export const CHECKPOINT_V1 = new URL('../fixtures/checkpoint-v1.safetensors', import.meta.url);

/** The fixture's model, which takes a step in a fraction of the time that even the tiny preset needs. */
export function narrowModel(): Model {
  const { model, state } = readCheckpoint(readFileSync(CHECKPOINT_V1));
  return { config: model, weights: state.weights };
}

/** A table of a header and one or two rows, as PubTabNet writes it. */
function smallTable(random: Random): object {
  const [rows, cols] = [random.integer(2, 3), random.integer(2, 3)];
  const cells = Array.from({ length: rows * cols }, (_, slot) => {
    const text = slot < cols ? random.pick(['Name', 'Age', 'Size']) : String(random.integer(10, 999));
    const [x, y] = [4 + 36 * (slot % cols), 4 + 14 * Math.floor(slot / cols)];
    return { tokens: [...text], bbox: [x, y, x + 6 * text.length, y + 10] satisfies Box };
  });
  const row = ['<tr>', ...Array<string[]>(cols).fill(['<td>', '</td>']).flat(), '</tr>'];
  const body = Array<string[]>(rows - 1)
    .fill(row)
    .flat();
  return { cells, structure: { tokens: ['<thead>', ...row, '</thead>', '<tbody>', ...body, '</tbody>'] } };
}

interface DataOptions {
  hasImage?: (index: number) => boolean;
  splitOf?: (index: number) => string;
}

/** Writes `count` small tables in PubTabNet's format, two to a document, and returns their label file. */
export async function writeTables(
  count: number,
  { hasImage = () => true, splitOf = () => 'train' }: DataOptions = {},
): Promise<string> {
  const folder = join(newFolder(), 'data');
  mkdirSync(folder);
  // The fixture's backbone has no bias, so on blank paper its layer norms would multiply the gradient until it overflows.
  const grain = new Random(0);
  const pixels = Uint8Array.from({ length: 112 * 48 }, () => grain.integer(200, 255));
  const png = await sharp(pixels, { raw: { width: 112, height: 48, channels: 1 } })
    .png()
    .toBuffer();
  const lines = Array.from({ length: count }, (_, index) => {
    const filename = `doc${index >> 1}_${index}.png`;
    if (hasImage(index)) writeFileSync(join(folder, filename), png);
    return JSON.stringify({ filename, split: splitOf(index), html: smallTable(new Random(index)) });
  });
  writeFileSync(join(folder, 'tables.jsonl'), lines.join('\n'));
  return join(folder, 'tables.jsonl');
}

export function tinyConfig(path: string, settings: object = {}, source: object = {}): TrainConfig {
  const sources = [{ format: 'pubtabnet', path, ...source }];
  return parseConfig({ preset: 'tiny', steps: 2, batchSize: 2, warmupSteps: 2, sources, ...settings });
}

export async function take<T>(items: AsyncIterable<T>, count = Infinity): Promise<T[]> {
  const taken: T[] = [];
  for await (const item of items) if (taken.push(item) === count) break;
  return taken;
}
