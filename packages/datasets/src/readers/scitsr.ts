import { mapBox, medianHeight } from '@legr/table/internal';
import type { GrayImage, Segment } from '@legr/table';
import { basename, join } from 'node:path';
import type { ReadOptions, Sample } from '../sample';
import { checkedBox, checkedSegment, fromZero, labelledTable, squeeze } from './labels';
import { flipBox, PIXELS_PER_POINT } from './pdf-region';
import { readGrayImage } from './pixels';
import { listFiles, readJson, readUtf8, independentRecord } from './records';
import { linkChunks } from './scitsr-link';
import { findOffset } from './scitsr-offset';

export interface SciTsrOptions extends ReadOptions {
  /** A file of the ids to read, one a line, such as `SciTSR-COMP.list`. */
  list?: string;
}

interface Structure {
  cells: { content: string[]; start_row: number; end_row: number; start_col: number; end_col: number }[];
}

async function readChunks(file: string): Promise<Segment[]> {
  const { chunks } = await readJson<{ chunks: { text: unknown; pos: unknown }[] }>(file);
  return chunks
    .map(({ text, pos }) => {
      const [x0, x1, y0, y1] = checkedBox(pos);
      return checkedSegment(text, mapBox(flipBox([x0, y0, x1, y1], 0), PIXELS_PER_POINT));
    })
    .filter(({ text }) => text.trim() !== '');
}

/** Moves the chunks onto the image, and grows them from half an em to the height of their font. */
function placeChunks(chunks: readonly Segment[], image: GrayImage): Segment[] {
  const [dx, dy] = findOffset(
    image,
    chunks.map(({ box }) => box),
  );
  const em = 2 * medianHeight(chunks);
  return chunks.map(({ text, box: [x0, y0, x1, y1] }) => ({
    text,
    box: mapBox([x0, y0 - 0.4 * em, x1, y1 + 0.25 * em], 1, dx, dy),
  }));
}

async function readTable(folder: string, id: string): Promise<Sample> {
  const structure = await readJson<Structure>(join(folder, 'structure', `${id}.json`));
  const image = (): Promise<GrayImage> => readGrayImage(join(folder, 'img', `${id}.png`));
  const segments = placeChunks(await readChunks(join(folder, 'chunk', `${id}.chunk`)), await image());
  const grid = fromZero(
    structure.cells.map((cell) => ({
      row: cell.start_row,
      col: cell.start_col,
      rowSpan: cell.end_row - cell.start_row + 1,
      colSpan: cell.end_col - cell.start_col + 1,
      text: cell.content.join(' ').trim(),
      segments: [] as number[],
    })),
  );
  const filled = grid.cells.filter(({ text }) => text !== '').sort((a, b) => a.row - b.row || a.col - b.col);
  linkChunks(segments, filled).forEach((linked, index) => {
    const cell = filled[index];
    cell.segments = linked;
    // Chunks lose and gain spaces, and the label has them right.
    const only = linked.length === 1 ? segments[linked[0]] : undefined;
    if (only && squeeze(only.text) === squeeze(cell.text)) only.text = cell.text;
  });
  const table = labelledTable({ ...grid, headerRows: 0 }, grid.cells, segments);
  return { id, document: id.replace(/\.\d+$/, ''), segments, table, marksHeader: false, image };
}

/** Reads a split of SciTSR: a folder with `structure/`, `chunk/` and `img/`. The chunks are the segments. */
export async function* readSciTsr(folder: string, options: SciTsrOptions = {}): AsyncGenerator<Sample> {
  const ids = options.list
    ? (await readUtf8(options.list)).split(/\s+/).filter(Boolean)
    : (await listFiles(join(folder, 'structure'), '.json')).map((name) => basename(name, '.json'));
  for (const id of ids) yield* independentRecord(join(folder, id), options, () => readTable(folder, id));
}
