import { LINE, rankOf, SEARCH_LIMIT, type Divider } from '../layout/dividers';
import type { Layout } from '../layout/layout';
import { centreX, centreY } from '../layout/lines';
import { prefixed, type Feature, type FeatureContext } from './feature';
import { squash } from './squash';
import { textForm } from './text';

const AXIS_COLUMNS = [
  ...['fine', 'coarse'].flatMap((scale) => prefixed(scale, ['low', 'high', 'middle', 'gap'])),
  ...prefixed('aligned', ['low', 'high', 'middle']),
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
  const { nodes, unit } = layout;
  const count = neighbours.length / nodes.length;
  const out = new Float32Array(neighbours.length * PAIR_FEATURES);
  writeAxis(layout, neighbours, 0, out);
  writeAxis(layout, neighbours, 1, out);

  const forms = numbered(nodes.map(({ text }) => textForm(text)));
  const texts = numbered(nodes.map(({ text }) => text));
  const bins = nodes.map(({ box }) => coverage.bin(centreX(box)));
  for (let edge = 0; edge < neighbours.length; edge++) {
    const i = Math.floor(edge / count);
    const j = neighbours[edge];
    const a = nodes[i];
    const b = nodes[j];
    let at = edge * PAIR_FEATURES + 2 * PER_AXIS;
    out[at++] = 2 * squash(b.line - a.line, 1.5);
    out[at++] = Number(Math.abs(b.line - a.line) === 1);
    out[at++] = Math.abs(j - i) === 1 && a.line === b.line ? j - i : 0;
    out[at++] = 2 * squash(coverage.valleys[bins[j]] - coverage.valleys[bins[i]], 1.5);
    out[at++] = Math.sqrt(coverage.lowest(Math.min(bins[i], bins[j]), Math.max(bins[i], bins[j])));
    out[at++] = Number(forms[i] === forms[j] && a.text !== '');
    out[at++] = Number(texts[i] === texts[j] && a.text !== '');
    out[at] = squash((b.box[3] - b.box[1] - a.box[3] + a.box[1]) / unit, 0.3);
  }
  return out;
}

function numbered(values: readonly string[]): number[] {
  const numbers = new Map(values.map((value, index) => [value, index]));
  return values.map((value) => numbers.get(value) ?? 0);
}

/** Sides, centres and gap along one axis, each on a fine and a coarse scale, and the rules that cross it. */
function writeAxis(
  { nodes, unit, ruling }: Layout,
  neighbours: Int32Array,
  axis: 0 | 1,
  out: Float32Array,
): void {
  const count = neighbours.length / nodes.length;
  const rules = (axis === 0 ? ruling?.strokes.vertical : ruling?.strokes.horizontal) ?? [];
  const [centre, sideways] = axis === 0 ? [centreX, centreY] : [centreY, centreX];
  const lows = nodes.map(({ box }) => box[axis] / unit);
  const highs = nodes.map(({ box }) => box[axis + 2] / unit);
  const places = nodes.map(({ box }) => sideways(box));
  const ranks = nodes.map(({ box }) => rankOf(rules, centre(box)));
  const coarse = axis === 0 ? 6 : 2.5;

  for (let edge = 0; edge < neighbours.length; edge++) {
    const i = Math.floor(edge / count);
    const j = neighbours[edge];
    const low = lows[j] - lows[i];
    const high = highs[j] - highs[i];
    const middle = (low + high) / 2;
    const gap = Math.max(lows[j] - highs[i], lows[i] - highs[j]);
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
    out[at++] = 1 / (1 + 30 * middle * middle);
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
