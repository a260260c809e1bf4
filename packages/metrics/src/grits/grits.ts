import { InputError, intersectionArea, type Box, type Slots } from '@legr/table/internal';
import type { FScore } from '../f-score';
import { paint, type PaintedGrid } from '../grid';
import { normalized } from '../html/table-from-html';
import { checkShape, type TableInput } from '../input';
import { StepCounter } from '../limits';
import { numbering } from '../numbering';
import { PairCache } from '../pair-cache';
import { compareGrids } from './compare-grids';
import { readCells } from './read-cells';
import { indexText, TextSimilarity } from './text-similarity';

export interface GritsOptions {
  /** Read HTML with `tableFromHtml`, and not as the reference's case-sensitive XML. */
  normalize?: boolean;
  /** For location: a box for each cell, in document order. A `Table`'s cells bring their own. */
  predBoxes?: readonly Box[];
  truthBoxes?: readonly Box[];
}

export interface GritsScores {
  topology: FScore;
  content: FScore;
  /** Absent unless both sides have boxes. */
  location?: FScore;
}

interface Grid extends PaintedGrid {
  cells: readonly (Slots & { text: string; box?: Box })[];
}

/** Grid table similarity, as Table Transformer's reference computes it. Each score is the `f1` of its part. */
export function grits(pred: TableInput, truth: TableInput, options: GritsOptions = {}): GritsScores {
  const [a, b] = readGrids(pred, truth, options);
  const scores = { topology: topology(a, b), content: content(a, b) };
  return hasBoxes(a) && hasBoxes(b) ? { ...scores, location: location(a, b) } : scores;
}

/** One part of `grits`, without the cost of the others. */
export function gritsPart(
  part: keyof GritsScores,
  pred: TableInput,
  truth: TableInput,
  options: GritsOptions = {},
): FScore {
  const [a, b] = readGrids(pred, truth, options);
  if (part === 'location' && !(hasBoxes(a) && hasBoxes(b))) {
    throw new InputError('GriTS location needs a box for each cell with text, on both sides');
  }
  return { topology, content, location }[part](a, b);
}

function readGrids(pred: TableInput, truth: TableInput, options: GritsOptions): [Grid, Grid] {
  const read = (input: TableInput, boxes?: readonly Box[]): Grid => {
    const source = options.normalize ? normalized(input) : input;
    if (typeof source === 'object') checkShape(source);
    const plain = typeof source === 'string' ? readCells(source) : (source?.cells ?? []);
    const cells = boxes ? withBoxes(plain, boxes) : plain;
    return { ...paint(cells), cells };
  };
  return [read(pred, options.predBoxes), read(truth, options.truthBoxes)];
}

function withBoxes(cells: Grid['cells'], boxes: readonly Box[]): Grid['cells'] {
  if (boxes.length !== cells.length) throw new InputError(`${boxes.length} boxes for ${cells.length} cells`);
  return cells.map((cell, index) => ({ ...cell, box: boxes[index] }));
}

function hasBoxes({ cells }: Grid): boolean {
  return cells.length === 0 || (cells.some(({ box }) => box) && cells.every(({ box, text }) => box || !text));
}

/** A slot that no cell covers, for which the reference has no score, counts as a blank cell. */
function topology(pred: Grid, truth: Grid): FScore {
  const single: Box = [0, 0, 1, 1];
  return compareBoxes(pred, truth, ({ cells, cols }, owner, slot) => {
    if (owner < 0) return single;
    const { row, col, rowSpan, colSpan } = cells[owner];
    const [x, y] = [col - (slot % cols), row - Math.floor(slot / cols)];
    return rowSpan * colSpan === 1 ? single : [x, y, x + colSpan, y + rowSpan];
  });
}

function location(pred: Grid, truth: Grid): FScore {
  for (const { box, row, col } of [...pred.cells, ...truth.cells]) {
    if (box && !(box.length === 4 && box.every(Number.isFinite))) {
      throw new InputError(`the box of the cell at row ${row}, column ${col} is not four numbers`);
    }
  }
  return compareBoxes(pred, truth, ({ cells }, owner) => (owner < 0 ? undefined : cells[owner].box));
}

function compareBoxes(
  pred: Grid,
  truth: Grid,
  boxAt: (grid: Grid, owner: number, slot: number) => Box | undefined,
): FScore {
  const [a, b] = [truth, pred].map((grid) =>
    Array.from(grid.owners, (owner, slot) => boxAt(grid, owner, slot)),
  );
  return compareGrids(pred, truth, (i, j) => overlap(a[i], b[j]), new StepCounter());
}

/** The intersection's share of the rectangle around both boxes, which is more than their union. */
function overlap(a: Box | undefined, b: Box | undefined): number {
  if (!a || !b) return Number(a === b);
  const shared = intersectionArea(a, b);
  const width = Math.max(a[2], b[2]) - Math.min(a[0], b[0]);
  const height = Math.max(a[3], b[3]) - Math.min(a[1], b[1]);
  return shared > 0 ? shared / (width * height) : 0;
}

function content(pred: Grid, truth: Grid): FScore {
  const textId = numbering();
  const texts: string[] = [];
  const [a, b] = [truth, pred].map(({ owners, cells }) =>
    owners.map((owner) => {
      const text = owner < 0 ? '' : cells[owner].text;
      texts[textId(text)] = text;
      return textId(text);
    }),
  );
  const indexed = texts.map(indexText);
  const steps = new StepCounter();
  const longest = texts.reduce((most, text) => Math.max(most, text.length), 0);
  const matcher = new TextSimilarity(longest, steps);
  const ratio = new PairCache(texts.length, texts.length).around((i, j) =>
    matcher.ratio(indexed[i], indexed[j]),
  );
  return compareGrids(pred, truth, (i, j) => ratio(a[i], b[j]), steps);
}
