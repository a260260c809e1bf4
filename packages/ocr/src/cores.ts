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

/** Probabilities of lying in a core: possibly, probably, surely and certainly. */
const [FAINT, CLEAR] = [0.15, 0.5];
export const [SURE, CERTAIN] = [0.9, 0.99];

export interface Cores {
  lines: (TextLine & { confidence: number })[];
  /** The pixels that surely lie in a core, and their share of those that may. */
  sureArea: number;
  sureShare: number;
}

interface CoreMap {
  width: number;
  /** The spotter's three channels. */
  data: Float32Array;
  /** Each cell's probability of lying in a core. */
  core: Float32Array;
  /** Whether a cell has joined a core, and one more than the seed of the last core that it bordered. */
  taken: Uint8Array;
  bordered: Int32Array;
}

const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** The centre line of each connected core in the spotter's output, in the pixels of its input. */
export function findCores({ shape: [, height, width], data }: NdArray<Float32Array>): Cores {
  const core = new Float32Array(width * height);
  const map = {
    width,
    data,
    core,
    taken: new Uint8Array(core.length),
    bordered: new Int32Array(core.length),
  };
  const seeds = fillCore(map);
  const lines: Cores['lines'] = [];
  for (const seed of seeds) {
    if (map.taken[seed] || core[seed] <= CLEAR) continue;
    const { cells, rim } = flood(map, seed);
    const line = fitLine(map, cells, rim);
    if (line)
      lines.push({
        ...line,
        confidence: Math.min(
          1,
          cells.reduce((most, at) => Math.max(most, core[at]), 0),
        ),
      });
  }
  const sure = seeds.filter((at) => core[at] > SURE).length;
  return { lines, sureArea: 4 * sure, sureShare: sure / (seeds.length || 1) };
}

/** Works out each cell's probability, and lists the cells that are at least faint. */
function fillCore({ data, core }: CoreMap): number[] {
  const seeds: number[] = [];
  for (let at = 0; at < core.length; at++) {
    if (data[3 * at] < LEAST_LOGIT && data[3 * at + 1] < LEAST_LOGIT) continue;
    core[at] = sigmoid(data[3 * at]) + sigmoid(data[3 * at + 1]);
    if (core[at] > FAINT) seeds.push(at);
  }
  return seeds;
}

/** The connected cells that are clear, and those that border them. */
function flood({ width, core, taken, bordered }: CoreMap, seed: number): { cells: number[]; rim: number[] } {
  const [cells, rim]: number[][] = [[seed], []];
  const steps = [-1, 1, -width, width];
  taken[seed] = 1;
  for (let next = 0; next < cells.length; next++) {
    const column = cells[next] % width;
    for (let way = 0; way < 4; way++) {
      const at = cells[next] + steps[way];
      if (at < 0 || at >= core.length || (way === 0 && column === 0) || (way === 1 && column === width - 1))
        continue;
      if (core[at] > CLEAR) {
        if (!taken[at]) cells.push(at);
        taken[at] = 1;
      } else if (bordered[at] !== seed + 1) {
        bordered[at] = seed + 1;
        rim.push(at);
      }
    }
  }
  return { cells, rim };
}

function fitLine(map: CoreMap, cells: readonly number[], rim: readonly number[]): TextLine | undefined {
  const { width, data, core } = map;
  const step = Math.ceil(cells.length / SAMPLE);
  const sample = cells.filter((_, index) => index % step === 0);
  const height = BASE_HEIGHT * 2 ** median(sample.map((at) => data[3 * at + 2]));
  if (4 * cells.length < LEAST_CORE * height ** 2) return undefined;
  const across = sample.reduce((sum, at) => sum + 2 * sigmoid(data[3 * at]) - core[at], 0) >= 0;
  // u runs along the phrase and v across it, in pixels. A cell is two pixels wide.
  let [first, last] = [Infinity, -Infinity];
  let [total, sumU, sumV, sumUU, sumUV] = [0, 0, 0, 0, 0];
  for (let index = 0; index < cells.length + rim.length; index++) {
    const at = index < cells.length ? cells[index] : rim[index - cells.length];
    const x = 2 * (at % width) + 1;
    const y = 2 * Math.floor(at / width) + 1;
    const u = across ? x : y;
    const v = across ? y : x;
    if (index < cells.length) {
      first = Math.min(first, u - 1);
      last = Math.max(last, u + 1);
    }
    total += core[at];
    sumU += core[at] * u;
    sumV += core[at] * v;
    sumUU += core[at] * u * u;
    sumUV += core[at] * u * v;
  }
  const [u, v] = [sumU / total, sumV / total];
  // The last term keeps short phrases level.
  const slope = (sumUV / total - u * v) / (sumUU / total - u * u + height ** 2);
  const pointAt = (at: number): Point => (across ? [at, v + slope * (at - u)] : [v + slope * (at - u), at]);
  return { start: pointAt(first - CORE_INSET * height), end: pointAt(last + CORE_INSET * height), height };
}
