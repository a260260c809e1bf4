import { LINE, rankOf, SEARCH_LIMIT, type Divider } from '../layout/dividers';
import type { Layout } from '../layout/layout';
import { centreX, centreY, packBoxes } from '../layout/lines';
import type { Coverage } from './coverage';
import { prefixed, type Feature, type FeatureContext } from './feature';
import { squash } from './squash';
import { textForm } from './text';

const DISTANCE_COLUMNS = [
  ...['fine', 'coarse'].flatMap((scale) => prefixed(scale, ['low', 'high', 'middle', 'gap'])),
  ...prefixed('aligned', ['low', 'high', 'middle']),
];
const AXIS_COLUMNS = [
  ...DISTANCE_COLUMNS,
  ...prefixed('rules', ['atNode', 'atNeighbour', 'line', 'shade', 'anywhere']),
];
const COLUMNS = [
  ...prefixed('x', AXIS_COLUMNS),
  ...prefixed('y', AXIS_COLUMNS),
  ...['lines', 'nextLine', 'nextInLine', 'gapsCrossed', 'lowestCoverage', 'sameForm', 'sameText', 'height'],
];
const PER_AXIS = AXIS_COLUMNS.length;
const PAIR_FEATURES = COLUMNS.length;

/** How each neighbour lies from its node, and what stands between them. */
export const pairFeature: Feature = {
  input: 'pairs',
  columns: prefixed('pair', COLUMNS),
  compute: describePairs,
};

function describePairs({ layout, coverage, neighbours }: FeatureContext): Float32Array {
  const out = new Float32Array(neighbours.length * PAIR_FEATURES);
  for (const axis of [0, 1] as const) {
    writeDistances(layout, neighbours, axis, out);
    writeRules(layout, neighbours, axis, out);
  }
  writeLikeness(layout, coverage, neighbours, out);
  return out;
}

function writeLikeness(
  { nodes, unit }: Layout,
  coverage: Coverage,
  neighbours: Int32Array,
  out: Float32Array,
): void {
  const count = neighbours.length / nodes.length;
  const forms = numbered(nodes.map(({ text }) => textForm(text)));
  const texts = numbered(nodes.map(({ text }) => text));
  const heights = new Float64Array(nodes.map(({ box }) => box[3] - box[1]));
  const lines = new Int32Array(nodes.map(({ line }) => line));
  const bins = new Int32Array(nodes.map(({ box }) => coverage.bin(centreX(box))));
  for (let i = 0, edge = 0; i < nodes.length; i++) {
    const hasText = nodes[i].text !== '';
    for (const end = edge + count; edge < end; edge++) {
      const j = neighbours[edge];
      const down = lines[j] - lines[i];
      let at = edge * PAIR_FEATURES + 2 * PER_AXIS;
      out[at++] = 2 * squash(down, 1.5);
      out[at++] = Number(Math.abs(down) === 1);
      out[at++] = Math.abs(j - i) === 1 && down === 0 ? j - i : 0;
      out[at++] = 2 * squash(coverage.valleys[bins[j]] - coverage.valleys[bins[i]], 1.5);
      out[at++] = Math.sqrt(coverage.lowest(Math.min(bins[i], bins[j]), Math.max(bins[i], bins[j])));
      out[at++] = Number(hasText && forms[i] === forms[j]);
      out[at++] = Number(hasText && texts[i] === texts[j]);
      out[at] = squash((heights[j] - heights[i]) / unit, 0.3);
    }
  }
}

function numbered(values: readonly string[]): Int32Array {
  const numbers = new Map(values.map((value, index) => [value, index]));
  return new Int32Array(values.map((value) => numbers.get(value) ?? 0));
}

/** Sides, centres and gap along one axis, each on a fine and a coarse scale. */
function writeDistances(
  { nodes, unit }: Layout,
  neighbours: Int32Array,
  axis: 0 | 1,
  out: Float32Array,
): void {
  const count = neighbours.length / nodes.length;
  const sides = packBoxes(nodes).map((side) => side / unit);
  const coarse = axis === 0 ? 6 : 2.5;
  for (let edge = 0; edge < neighbours.length; edge++) {
    const i = 4 * Math.floor(edge / count) + axis;
    const j = 4 * neighbours[edge] + axis;
    const low = sides[j] - sides[i];
    const high = sides[j + 2] - sides[i + 2];
    const middle = (low + high) / 2;
    const gap = Math.max(sides[j] - sides[i + 2], sides[i] - sides[j + 2]);
    let at = edge * PAIR_FEATURES + axis * PER_AXIS;
    out[at++] = squash(low, 0.3);
    out[at++] = squash(high, 0.3);
    out[at++] = squash(middle, 0.3);
    out[at++] = squash(gap, 0.4);
    out[at++] = 2 * squash(low, coarse);
    out[at++] = 2 * squash(high, coarse);
    out[at++] = 2 * squash(middle, coarse);
    out[at++] = 2 * squash(gap, coarse);
    // Being aligned is what tells of a shared row or column, and is hard to read off a signed distance.
    out[at++] = 1 / (1 + 30 * low * low);
    out[at++] = 1 / (1 + 30 * high * high);
    out[at] = 1 / (1 + 30 * middle * middle);
  }
}

/** The rules that cross one axis between the two nodes. */
function writeRules({ nodes, ruling }: Layout, neighbours: Int32Array, axis: 0 | 1, out: Float32Array): void {
  const rules = axis === 0 ? ruling?.strokes.vertical : ruling?.strokes.horizontal;
  if (!rules?.length) return;
  const count = neighbours.length / nodes.length;
  const [centre, sideways] = axis === 0 ? [centreX, centreY] : [centreY, centreX];
  const places = new Float64Array(nodes.map(({ box }) => sideways(box)));
  const ranks = new Int32Array(nodes.map(({ box }) => rankOf(rules, centre(box))));
  for (let edge = 0; edge < neighbours.length; edge++) {
    const i = Math.floor(edge / count);
    const j = neighbours[edge];
    const at = edge * PAIR_FEATURES + axis * PER_AXIS + DISTANCE_COLUMNS.length;
    if (ranks[i] !== ranks[j]) writeCrossings(rules, ranks[i], ranks[j], places[i], places[j], out, at);
  }
}

/** The rules between two ranks: at the one node's place, at the other's, at both, and anywhere. */
function writeCrossings(
  rules: readonly Divider[],
  from: number,
  to: number,
  mine: number,
  theirs: number,
  out: Float32Array,
  at: number,
): void {
  const first = Math.min(from, to);
  let atMine = 0;
  let atTheirs = 0;
  let lines = 0;
  let shades = 0;
  for (let rank = first; rank < Math.min(Math.max(from, to), first + SEARCH_LIMIT); rank++) {
    const rule = rules[rank];
    const a = rule.from <= mine && mine <= rule.to;
    const b = rule.from <= theirs && theirs <= rule.to;
    if (a) atMine++;
    if (b) atTheirs++;
    if (a && b && rule.steps === LINE) lines++;
    else if (a && b) shades++;
  }
  out[at] = 2 * squash(atMine, 1) * Math.sign(to - from);
  out[at + 1] = 2 * squash(atTheirs, 1) * Math.sign(to - from);
  out[at + 2] = Math.min(1, lines);
  out[at + 3] = Math.min(1, shades);
  out[at + 4] = 1;
}
