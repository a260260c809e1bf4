import type { NdArray } from '@legr/nn';
import { median } from '@legr/table/internal';
import { BASE_HEIGHT } from './networks';
import type { Point, TextLine } from './types';

/** The smallest core that counts, in square text heights. That of a lone digit has 0.21. */
const LEAST_CORE = 0.07;
/** How far the text reaches past each end of its core, in text heights. */
const CORE_INSET = 0.08;
/** Below this logit a cell counts for nothing, which spares most of a page its exponentials. */
const LEAST_LOGIT = -4;
/** Cells of a core that decide its height and direction, at most. */
const SAMPLE = 64;

/** Probabilities of lying in a core. */
const [FAINT, POSSIBLE] = [0.15, 0.25];
export const [CLEAR, SURE, CERTAIN] = [0.5, 0.9, 0.99];

export interface Cores {
  lines: (TextLine & { confidence: number })[];
  /** The pixels that surely lie in a core, and their share of those that may. */
  sureArea: number;
  sureShare: number;
}

/** A place in the spotter's output, with its probability of lying in a core. */
interface Cell {
  at: number;
  chance: number;
}

const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** The centre line of each connected core in the spotter's output, in the pixels of its input. */
export function findCores({ shape: [, height, width], data }: NdArray<Float32Array>): Cores {
  const core = new Float32Array(width * height);
  const faint = fillCore(data, core);
  const sure = faint.filter((at) => core[at] > SURE).length;
  const rest = core.slice();
  const lines = faint.flatMap((seed) => {
    if (rest[seed] <= POSSIBLE) return [];
    const patch = take(rest, width, seed, POSSIBLE);
    const clear = patch.flatMap(({ at }) =>
      core[at] > CLEAR ? fitLine(take(core, width, at, CLEAR), width, data) : [],
    );
    // A lone digit that touches a rule may have no clear core. The reader then decides.
    return clear.length > 0
      ? clear
      : fitLine(patch, width, data).map((line) => ({ ...line, confidence: POSSIBLE }));
  });
  return { lines, sureArea: 4 * sure, sureShare: sure / (faint.length || 1) };
}

/** Works out each cell's probability of lying in a core, and lists the cells that are at least faint. */
function fillCore(data: Float32Array, core: Float32Array): number[] {
  const faint: number[] = [];
  for (let at = 0; at < core.length; at++) {
    if (data[3 * at] < LEAST_LOGIT && data[3 * at + 1] < LEAST_LOGIT) continue;
    core[at] = sigmoid(data[3 * at]) + sigmoid(data[3 * at + 1]);
    if (core[at] > FAINT) faint.push(at);
  }
  return faint;
}

/** Takes the cells above `least` that are connected with `seed` out of `core`. */
function take(core: Float32Array, width: number, seed: number, least: number): Cell[] {
  const cells: Cell[] = [];
  const add = (at: number): void => {
    if (at < 0 || at >= core.length || core[at] <= least) return;
    cells.push({ at, chance: core[at] });
    core[at] = 0;
  };
  add(seed);
  for (const { at } of cells) {
    if (at % width > 0) add(at - 1);
    if (at % width < width - 1) add(at + 1);
    add(at - width);
    add(at + width);
  }
  return cells;
}

/** None for a speck. */
function fitLine(cells: readonly Cell[], width: number, data: Float32Array): Cores['lines'] {
  const step = Math.ceil(cells.length / SAMPLE);
  const sample = cells.filter((_, index) => index % step === 0);
  const height = BASE_HEIGHT * 2 ** median(sample.map(({ at }) => data[3 * at + 2]));
  if (4 * cells.length < LEAST_CORE * height ** 2) return [];
  const across = sample.reduce((sum, { at, chance }) => sum + 2 * sigmoid(data[3 * at]) - chance, 0) >= 0;
  // u runs along the phrase and v across it, in pixels. A cell is two pixels wide.
  let [first, last, best] = [Infinity, -Infinity, 0];
  let [total, sumU, sumV, sumUU, sumUV] = [0, 0, 0, 0, 0];
  for (const { at, chance } of cells) {
    const x = 2 * (at % width) + 1;
    const y = 2 * Math.floor(at / width) + 1;
    const u = across ? x : y;
    const v = across ? y : x;
    first = Math.min(first, u - 1);
    last = Math.max(last, u + 1);
    best = Math.max(best, chance);
    total += chance;
    sumU += chance * u;
    sumV += chance * v;
    sumUU += chance * u * u;
    sumUV += chance * u * v;
  }
  const [u, v] = [sumU / total, sumV / total];
  // The last term keeps short phrases level.
  const slope = (sumUV / total - u * v) / (sumUU / total - u * u + height ** 2);
  const pointAt = (at: number): Point => (across ? [at, v + slope * (at - u)] : [v + slope * (at - u), at]);
  const [start, end] = [pointAt(first - CORE_INSET * height), pointAt(last + CORE_INSET * height)];
  return [{ start, end, height, confidence: Math.min(1, best) }];
}
