import { centreX } from '@legr/table/internal';
import { LINE, rankOf, SEARCH_LIMIT, type Divider } from '../layout/dividers';
import { packBoxes } from '../layout/lines';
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

/** How each neighbour lies from its node, and what stands between them. */
export const pairFeature: Feature = {
  input: 'pairs',
  columns: prefixed('pair', COLUMNS),
  write: describePairs,
};

function describePairs(
  { layout, coverage, neighbours }: FeatureContext,
  out: Float32Array,
  offset: number,
  width: number,
): void {
  const { nodes, unit, ruling } = layout;
  const count = neighbours.length / nodes.length;
  const boxes = packBoxes(nodes);
  const sides = new Float64Array(boxes.length);
  for (let at = 0; at < sides.length; at++) sides[at] = boxes[at] / unit;
  const across = new Crossings(ruling?.strokes.vertical ?? [], boxes, 0);
  const down = new Crossings(ruling?.strokes.horizontal ?? [], boxes, 1);
  const forms = numbered(nodes.map(({ text }) => textForm(text)));
  const texts = numbered(nodes.map(({ text }) => text));
  const lines = new Int32Array(nodes.map(({ line }) => line));
  const bins = new Int32Array(nodes.map(({ box }) => coverage.bin(centreX(box))));

  const writeEdges = (i: number): void => {
    const hasText = nodes[i].text !== '';
    for (let edge = i * count; edge < (i + 1) * count; edge++) {
      const j = neighbours[edge];
      let at = offset + edge * width;
      for (let axis = 0; axis < 2; axis++, at += PER_AXIS) {
        writeDistances(sides, 4 * i + axis, 4 * j + axis, axis === 0 ? 6 : 2.5, out, at);
        (axis === 0 ? across : down).write(i, j, out, at + DISTANCE_COLUMNS.length);
      }
      const apart = lines[j] - lines[i];
      out[at++] = 2 * squash(apart, 1.5);
      out[at++] = Number(Math.abs(apart) === 1);
      out[at++] = Math.abs(j - i) === 1 && apart === 0 ? j - i : 0;
      out[at++] = 2 * squash(coverage.valleys[bins[j]] - coverage.valleys[bins[i]], 1.5);
      out[at++] = Math.sqrt(coverage.lowest(Math.min(bins[i], bins[j]), Math.max(bins[i], bins[j])));
      out[at++] = Number(hasText && forms[i] === forms[j]);
      out[at++] = Number(hasText && texts[i] === texts[j]);
      out[at] = squash(
        (boxes[4 * j + 3] - boxes[4 * j + 1] - (boxes[4 * i + 3] - boxes[4 * i + 1])) / unit,
        0.3,
      );
    }
  };
  for (let i = 0; i < nodes.length; i++) writeEdges(i);
}

function numbered(values: readonly string[]): Int32Array {
  const numbers = new Map(values.map((value, index) => [value, index]));
  return new Int32Array(values.map((value) => numbers.get(value) ?? 0));
}

/** Sides, centres and gap along one axis, each on a fine and a coarse scale. `i` and `j` point at the low sides. */
function writeDistances(
  sides: Float64Array,
  i: number,
  j: number,
  coarse: number,
  out: Float32Array,
  at: number,
): void {
  const low = sides[j] - sides[i];
  const high = sides[j + 2] - sides[i + 2];
  const middle = (low + high) / 2;
  const gap = Math.max(sides[j] - sides[i + 2], sides[i] - sides[j + 2]);
  out[at] = squash(low, 0.3);
  out[at + 1] = squash(high, 0.3);
  out[at + 2] = squash(middle, 0.3);
  out[at + 3] = squash(gap, 0.4);
  out[at + 4] = 2 * squash(low, coarse);
  out[at + 5] = 2 * squash(high, coarse);
  out[at + 6] = 2 * squash(middle, coarse);
  out[at + 7] = 2 * squash(gap, coarse);
  // Being aligned is what tells of a shared row or column, and is hard to read off a signed distance.
  out[at + 8] = 1 / (1 + 30 * low * low);
  out[at + 9] = 1 / (1 + 30 * high * high);
  out[at + 10] = 1 / (1 + 30 * middle * middle);
}

/** The rules that cross one axis. */
class Crossings {
  /** For each node, how many rules lie before its centre, and where that is along them. */
  private readonly ranks: Int32Array;
  private readonly places: Float64Array;
  /** For each rule, `from`, `to`, and 1 if it is a line. */
  private readonly rules: Float64Array;

  constructor(rules: readonly Divider[], boxes: Float64Array, axis: 0 | 1) {
    this.rules = new Float64Array(rules.flatMap(({ from, to, steps }) => [from, to, Number(steps === LINE)]));
    this.ranks = new Int32Array(boxes.length / 4);
    this.places = new Float64Array(boxes.length / 4);
    for (let node = 0, at = 0; at < boxes.length; node++, at += 4) {
      this.ranks[node] = rankOf(rules, (boxes[at + axis] + boxes[at + axis + 2]) / 2);
      this.places[node] = (boxes[at + 1 - axis] + boxes[at + 3 - axis]) / 2;
    }
  }

  /** The rules between two nodes: at the one's place, at the other's, at both, and anywhere. */
  write(i: number, j: number, out: Float32Array, at: number): void {
    const { ranks, places, rules } = this;
    if (ranks[i] === ranks[j]) return;
    const first = Math.min(ranks[i], ranks[j]);
    const end = Math.min(Math.max(ranks[i], ranks[j]), first + SEARCH_LIMIT);
    const mine = places[i];
    const theirs = places[j];
    let atMine = 0;
    let atTheirs = 0;
    let atBoth = 0;
    let lines = 0;
    for (let rule = 3 * first; rule < 3 * end; rule += 3) {
      const a = +(rules[rule] <= mine) & +(mine <= rules[rule + 1]);
      const b = +(rules[rule] <= theirs) & +(theirs <= rules[rule + 1]);
      atMine += a;
      atTheirs += b;
      atBoth += a & b;
      lines += a & b & rules[rule + 2];
    }
    const sign = ranks[j] > ranks[i] ? 2 : -2;
    out[at] = sign * squash(atMine, 1);
    out[at + 1] = sign * squash(atTheirs, 1);
    out[at + 2] = Math.min(1, lines);
    out[at + 3] = Math.min(1, atBoth - lines);
    out[at + 4] = 1;
  }
}
