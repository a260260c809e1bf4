import { enclose } from '@legr/table/internal';
import type { Box, Segment, Slots } from '@legr/table';
import { matchWords } from '../corrections/match-words';
import { squeeze } from './labels';

type Pair = [chunk: number, cell: number];

/** Adds the stretches between pairs that have as many chunks as cells: formulas, whose texts rarely agree. */
function withEvenGaps(pairs: readonly Pair[], end: Pair): Pair[] {
  const gaps = [...pairs, end].flatMap(([chunk, cell], index) => {
    const [lastChunk, lastCell] = pairs[index - 1] ?? [-1, -1];
    const length = chunk - lastChunk === cell - lastCell ? chunk - lastChunk - 1 : 0;
    return Array.from({ length }, (_, step): Pair => [lastChunk + 1 + step, lastCell + 1 + step]);
  });
  return [...pairs, ...gaps];
}

/** Where each cell should be, judged by the linked chunks in its rows and columns. */
function expectedBoxes(cells: readonly Slots[], boxes: readonly (Box | undefined)[]): (Box | undefined)[] {
  const [rows, cols]: Box[][][] = [[], []];
  cells.forEach(({ row, col, rowSpan, colSpan }, index) => {
    const box = boxes[index];
    if (box && rowSpan === 1) (rows[row] ??= []).push(box);
    if (box && colSpan === 1) (cols[col] ??= []).push(box);
  });
  return cells.map(({ row, col, rowSpan, colSpan }, index) => {
    const across = enclose(cols.slice(col, col + colSpan).flat()) ?? boxes[index];
    const down = enclose(rows.slice(row, row + rowSpan).flat()) ?? boxes[index];
    return across && down && [across[0], down[1], across[2], down[3]];
  });
}

function distance(from: Box, to: Box): number {
  const [x, y] = [(from[0] + from[2]) / 2, (from[1] + from[3]) / 2];
  return Math.max(0, to[0] - x, x - to[2]) + Math.max(0, to[1] - y, y - to[3]);
}

/**
 * For each cell, given row by row, the chunks that belong to it. SciTSR does not say. Chunks mostly come in the
 * order of the cells, so they are paired by order and text, and the rest go to the nearest cell.
 */
export function linkChunks(
  chunks: readonly Segment[],
  cells: readonly (Slots & { text: string })[],
): number[][] {
  const matched = matchWords(
    chunks.map(({ text }) => ({ key: squeeze(text) })),
    cells.map(({ text }, cell) => ({ key: squeeze(text), cell })),
  ).flatMap((cell, chunk): Pair[] => (cell === undefined ? [] : [[chunk, cell]]));
  const pairs = withEvenGaps(matched, [chunks.length, cells.length]);
  const links = cells.map((): number[] => []);
  for (const [chunk, cell] of pairs) links[cell].push(chunk);
  const expected = expectedBoxes(
    cells,
    links.map((linked) => enclose(linked.map((chunk) => chunks[chunk].box))),
  );
  const paired = new Set(pairs.map(([chunk]) => chunk));
  chunks.forEach(({ box }, chunk) => {
    if (paired.has(chunk)) return;
    const distances = expected.map((place) => (place ? distance(box, place) : Infinity));
    const least = Math.min(...distances);
    if (least < Infinity) links[distances.indexOf(least)].push(chunk);
  });
  return links;
}
