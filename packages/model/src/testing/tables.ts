import { initialWeights } from '@legr/nn';
import { Random, tile, type Cell, type GrayImage, type Segment, type Table } from '@legr/table/internal';
import type { RecognizerConfig } from '../config';
import { modelNetwork } from '../export';
import type { Model } from '../weights';

const HEADINGS = ['Name', 'Cost', 'Paid', 'Owed', 'Sum'];

/** A ruled grid of numbers under a header, with a grey bar for each word. Its first cell has two lines. */
export function ruledGrid(
  rows: number,
  cols: number,
): { segments: Segment[]; image: GrayImage; table: Table } {
  const [width, height] = [60 * cols, 30 * rows];
  const data = new Uint8Array(width * height).map((_, at) =>
    at % 60 === 0 || Math.floor(at / width) % 30 === 0 ? 0 : 255,
  );
  const segments: Segment[] = [];
  const cells = Array.from({ length: rows * cols }, (_, slot): Cell => {
    const [row, col] = [Math.floor(slot / cols), slot % cols];
    const lines =
      slot === 0
        ? ['Name', 'used']
        : [row === 0 ? HEADINGS[col % HEADINGS.length] : String(1000 + ((slot * 37) % 900))];
    const indices = lines.map((text, line) => {
      const [x, y] = [60 * col + 15, 30 * row + 4 + 12 * line];
      for (let at = y + 2; at < y + 9; at++) data.fill(110, at * width + x, at * width + x + 21);
      return segments.push({ text, box: [x, y, x + 21, y + 11] }) - 1;
    });
    return { row, col, rowSpan: 1, colSpan: 1, text: lines.join(' '), segments: indices };
  });
  return { segments, image: { width, height, data }, table: tile(rows, cols, 1, cells) };
}

/** Random weights, with noise on those that start at zero, so that every path carries a signal. */
export function randomModel(config: RecognizerConfig): Model<RecognizerConfig> {
  const random = new Random(1);
  const weights = initialWeights(modelNetwork(config), () => random.normal());
  for (const { data } of weights.values())
    data.forEach((value, at) => (data[at] = value + 0.03 * random.normal()));
  return { config, weights };
}
