import type { Random } from '@legr/table/internal';
import type { Layout } from './layout/layout';
import { packBoxes } from './layout/lines';

/** Chooses each node's edges. */
export interface NeighbourSampler {
  /** K, the number of edges that leave each node. */
  count: number;
  /** `[N, K]` node indices. A node short of neighbours fills up with itself. */
  sample(layout: Layout, random: Random): Int32Array;
}

const [LEFT, RIGHT, ABOVE, BELOW, LABEL, NEXT_LABEL, HEADING, CLOSE] = [0, 1, 2, 3, 4, 5, 6, 7];
/** How many neighbours to take in each of these roles, cheapest first. */
const WANTED = [3, 3, 3, 3, 1, 1, 1, Infinity];

/** Past this many nodes, random neighbours lie within `RANDOM_REACH` in reading order, so that the graph can be run in blocks. */
export const LARGE_GRAPH = 4000;
const RANDOM_REACH = 100;

/** Nodes on either side in reading order that are always candidates. */
const WINDOW = 32;
const STRIP_WIDTH = 4;
const MAX_STRIPS = 512;
const PER_STRIP = 4;

/** These two are `Math.max(value, 0)` and `Math.max(a, b)`, without the cost of its rules for NaN and -0. */
const plus = (value: number): number => (value + Math.abs(value)) / 2;
const larger = (a: number, b: number): number => (a > b ? a : b);

/** The candidates for one node's edges. The arrays serve every node in turn. */
class Candidates {
  private count = 0;
  private readonly nodes: Int32Array;
  /** Of two candidates that cost the same, the one of lower rank is taken. */
  private readonly ranks: Int32Array;
  /** For each role, the candidates that can take it, what each costs in it, and how many there are. */
  private readonly offers: Int32Array;
  private readonly costs: Float64Array;
  private readonly offered = new Int32Array(WANTED.length);
  /** For each node, the last node that had it as a candidate. */
  private readonly seenBy: Int32Array;
  /** The nodes in each vertical strip of the page, in reading order. */
  private readonly strips: number[][];
  private readonly stripWidth: number;
  /** For each strip, how many of its nodes come before the one in hand. */
  private readonly passed: Int32Array;
  private readonly boxes: Float64Array;

  constructor(private readonly layout: Layout) {
    const { nodes, unit, bounds } = layout;
    this.boxes = packBoxes(nodes);
    this.nodes = new Int32Array(nodes.length);
    this.ranks = new Int32Array(nodes.length);
    this.offers = new Int32Array(WANTED.length * nodes.length);
    this.costs = new Float64Array(this.offers.length);
    this.seenBy = new Int32Array(nodes.length).fill(-1);
    this.stripWidth = Math.max(STRIP_WIDTH * unit, (bounds[2] - bounds[0]) / MAX_STRIPS);
    this.strips = Array.from({ length: this.stripOf(bounds[2]) + 1 }, (): number[] => []);
    this.passed = new Int32Array(this.strips.length);
    nodes.forEach(({ box }, index) => {
      for (let strip = this.stripOf(box[0]); strip <= this.stripOf(box[2]); strip++)
        this.strips[strip].push(index);
    });
  }

  /** Collects a bounded set: those near `node` in reading order, and in the strips by it. Nodes must come in order. */
  collect(node: number): void {
    const { nodes, boxes } = this;
    this.count = 0;
    this.seenBy[node] = node;
    // The nearest come first, so that `pick` seldom has to move those that it has chosen.
    for (let step = 1; step <= WINDOW; step++) {
      if (node >= step) this.add(node, node - step, -step);
      if (node + step < nodes.length) this.add(node, node + step, step);
    }
    this.addStrip(node, 0);
    const last = Math.min(this.strips.length - 1, this.stripOf(boxes[4 * node + 2]) + 2);
    for (let strip = Math.max(0, this.stripOf(boxes[4 * node]) - 2); strip <= last; strip++)
      this.addStrip(node, strip);
    this.price(node);
  }

  /** Writes the `room` cheapest in `role` that `node` has not taken to `edges` from `start` on. Returns where they end. */
  pick(
    role: number,
    room: number,
    takenBy: Int32Array,
    node: number,
    edges: Int32Array,
    start: number,
  ): number {
    const { offers, costs, ranks } = this;
    const first = role * this.nodes.length;
    let end = start;
    let worst = Infinity;
    for (let offer = first, last = first + this.offered[role]; offer < last; offer++) {
      const cost = costs[offer];
      if (cost > worst || takenBy[offers[offer]] === node) continue;
      let at = end;
      for (; at > start; at--) {
        const rival = edges[at - 1];
        if (costs[rival] < cost || (costs[rival] === cost && ranks[offers[rival]] < ranks[offers[offer]]))
          break;
        if (at < start + room) edges[at] = rival;
      }
      if (at < start + room) edges[at] = offer;
      if (end < start + room) end++;
      if (end === start + room) worst = costs[edges[end - 1]];
    }
    for (let at = start; at < end; at++) takenBy[(edges[at] = offers[edges[at]])] = node;
    return end;
  }

  /** Lengths are in text heights, and gaps negative in an overlap. */
  private price(node: number): void {
    const { boxes } = this;
    const scale = 1 / this.layout.unit;
    const x0 = boxes[4 * node];
    const y0 = boxes[4 * node + 1];
    const x1 = boxes[4 * node + 2];
    const y1 = boxes[4 * node + 3];
    this.offered.fill(0);
    for (let at = 0; at < this.count; at++) {
      const other = this.nodes[at];
      const b = 4 * other;
      const gapX = larger(boxes[b] - x1, x0 - boxes[b + 2]) * scale;
      const gapY = larger(boxes[b + 1] - y1, y0 - boxes[b + 3]) * scale;
      const dx = ((boxes[b] + boxes[b + 2] - x0 - x1) / 2) * scale;
      const dy = ((boxes[b + 1] + boxes[b + 3] - y0 - y1) / 2) * scale;
      const farX = Math.abs(dx);
      const farY = Math.abs(dy);
      if (gapX >= -0.2 && dx !== 0)
        this.offer(dx < 0 ? LEFT : RIGHT, other, 0.05 * gapX + 2 * plus(gapY + 0.3) + 0.1 * farY);
      if (farY > 0.4)
        this.offer(dy < 0 ? ABOVE : BELOW, other, 0.1 * farY + 2 * plus(gapX + 0.3) + 0.002 * farX);
      if (gapX >= 0 && dx <= 0 && dy !== 0.4)
        this.offer(dy < 0.4 ? LABEL : NEXT_LABEL, other, 0.5 * ((boxes[b] - x0) * scale) + 0.4 * farY);
      if (gapX < 0 && dy < 0) this.offer(HEADING, other, dy + 0.01 * farX);
      this.offer(CLOSE, other, 0.3 * plus(gapX) + plus(gapY) + 0.01 * farX);
    }
  }

  private offer(role: number, other: number, cost: number): void {
    const at = role * this.nodes.length + this.offered[role]++;
    this.offers[at] = other;
    this.costs[at] = cost;
  }

  private stripOf(x: number): number {
    return Math.floor((x - this.layout.bounds[0]) / this.stripWidth);
  }

  private add(node: number, other: number, rank = WINDOW + 1 + this.count): void {
    if (this.seenBy[other] === node) return;
    this.seenBy[other] = node;
    this.ranks[other] = rank;
    this.nodes[this.count++] = other;
  }

  private addStrip(node: number, strip: number): void {
    const members = this.strips[strip];
    let at = this.passed[strip];
    while (at < members.length && members[at] < node) at++;
    this.passed[strip] = at;
    const end = Math.min(members.length, at + PER_STRIP + 1);
    for (let index = Math.max(0, at - PER_STRIP); index < end; index++) this.add(node, members[index]);
    if (members.length > 0) this.add(node, members[0]);
  }
}

/** Neighbours along the row, along the column and close by, and `distant` random ones, in linear time. */
export function nearAndRandom(count: number, distant: number): NeighbourSampler {
  return {
    count,
    sample(layout, random) {
      const { length } = layout.nodes;
      const edges = new Int32Array(length * count);
      const takenBy = new Int32Array(length).fill(-1);
      const candidates = new Candidates(layout);
      const reach = length > LARGE_GRAPH ? Math.max(RANDOM_REACH, count) : length;
      for (let node = 0; node < length; node++) {
        const start = node * count;
        let end = start;
        takenBy[node] = node;
        candidates.collect(node);
        for (let role = 0; role < WANTED.length; role++) {
          const room = Math.min(WANTED[role], start + count - distant - end);
          if (room > 0) end = candidates.pick(role, room, takenBy, node, edges, end);
        }
        while (end < start + Math.min(count, length - 1)) {
          const other = random.integer(Math.max(0, node - reach), Math.min(length - 1, node + reach));
          if (takenBy[other] !== node) edges[end++] = other;
          takenBy[other] = node;
        }
        edges.fill(node, end, start + count);
      }
      return edges;
    },
  };
}
