import { tableFromHtml } from '@legr/metrics';
import { InputError } from '@legr/table';
import { existsSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import type { ReadOptions, Sample } from '../sample';
import { readGrayImage } from './pixels';
import { readJson, readJsonLines, unlessDamaged } from './records';
import { readTokens } from './tokens';
import type { TokenTable } from './tokens';

export interface SplitOptions extends ReadOptions {
  /** Keeps only the records of this split, such as `val`. */
  split?: string;
}

/** All of a sample but its labels. The image lies beside the label file, or in a folder named for its split. */
function drawingOf(labels: string, filename: string, split = ''): Omit<Sample, 'segments' | 'table'> {
  const id = parse(filename).name;
  const file = [split, ''].map((folder) => join(dirname(labels), folder, filename)).find(existsSync);
  return {
    id,
    document: id.split('_')[0],
    marksHeader: true,
    ...(file && { image: () => readGrayImage(file) }),
  };
}

async function* readHtmlLabels(file: string, options: SplitOptions): AsyncGenerator<Sample> {
  const labels = await readJson<Record<string, string | { html: string }>>(file).catch((error: unknown) => {
    throw new InputError(`cannot read ${file}: ${(error as Error).message}`);
  });
  for (const [filename, label] of Object.entries(labels)) {
    yield* unlessDamaged(`${file} ${filename}`, options, () => ({
      ...drawingOf(file, filename, options.split),
      segments: [],
      table: tableFromHtml(typeof label === 'string' ? label : label.html),
    }));
  }
}

/**
 * Reads PubTabNet. A `.jsonl` file gives a segment for each cell. A `.json` file, which maps image names to HTML,
 * gives cells with text and no segments.
 */
export function readPubTabNet(file: string, options: SplitOptions = {}): AsyncGenerator<Sample> {
  if (file.endsWith('.json')) return readHtmlLabels(file, options);
  return readJsonLines(file, options, (record: { filename: string; split: string; html: TokenTable }) => {
    if (options.split && record.split !== options.split) return undefined;
    return { ...drawingOf(file, record.filename, record.split), ...readTokens(record.html) };
  });
}
