import { countBefore, type Random } from '@legr/table/internal';
import type { Layout } from './layout/layout';
import { packBoxes } from './layout/lines';

/** Chooses each node's edges. */
export interface NeighbourSampler {
  /** K, the number of edges that leave each node. */
  count: number;
  /** `[N, K]` node indices. A node short of neighbours fills up with itself. */
  sample(layout: Layout, random: Random): Int32Array;
}

/** How many neighbours to take in each role, cheapest first. `price` says what the roles are. */
const WANTED = [3, 3, 3, 3, 1, 1, 1, Infinity];

/** Past this many nodes, random neighbours lie within `RANDOM_REACH` in reading order, so that the graph can be run in blocks. */
export const LARGE_GRAPH = 4000;
const RANDOM_REACH = 100;

/** Nodes on either side in reading order that are always candidates. */
const WINDOW = 32;
const STRIP_WIDTH = 4;
const MAX_STRIPS = 512;
const PER_STRIP = 4;

const plus = (value: number): number => (value > 0 ? value : 0);

/** The candidates for one node's edges. The arrays serve every node in turn. */
class Candidates {
  count = 0;
  readonly nodes: Int32Array;
  /** For each role, what each candidate costs in it. */
  readonly costs: Float64Array[];
  /** For each node, the last node that had it as a candidate. */
  private readonly seenBy: Int32Array;
  /** The nodes in each vertical strip of the page, in reading order. */
  private readonly strips: number[][];
  private readonly stripWidth: number;
  private readonly boxes: Float64Array;

  constructor(private readonly layout: Layout) {
    const { nodes, unit, bounds } = layout;
    this.boxes = packBoxes(nodes);
    this.nodes = new Int32Array(nodes.length);
    this.costs = WANTED.map(() => new Float64Array(nodes.length));
    this.seenBy = new Int32Array(nodes.length).fill(-1);
    this.stripWidth = Math.max(STRIP_WIDTH * unit, (bounds[2] - bounds[0]) / MAX_STRIPS);
    this.strips = Array.from({ length: this.stripOf(bounds[2]) + 1 }, (): number[] => []);
    nodes.forEach(({ box }, index) => {
      for (let strip = this.stripOf(box[0]); strip <= this.stripOf(box[2]); strip++)
        this.strips[strip].push(index);
    });
  }

  /** Collects a bounded set: those near `node` in reading order, and in the strips by it. */
  collect(node: number): void {
    const { nodes, boxes } = this;
    this.count = 0;
    this.seenBy[node] = node;
    const end = Math.min(nodes.length, node + WINDOW + 1);
    for (let other = Math.max(0, node - WINDOW); other < end; other++) this.add(node, other);
    this.addStrip(node, this.strips[0]);
    const last = Math.min(this.strips.length - 1, this.stripOf(boxes[4 * node + 2]) + 2);
    for (let strip = Math.max(0, this.stripOf(boxes[4 * node]) - 2); strip <= last; strip++)
      this.addStrip(node, this.strips[strip]);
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
    const costs = this.costs[role];
    let end = start;
    let worst = Infinity;
    for (let candidate = 0; candidate < this.count; candidate++) {
      const cost = costs[candidate];
      if (cost >= worst || takenBy[this.nodes[candidate]] === node) continue;
      let at = end < start + room ? end++ : end - 1;
      for (; at > start && costs[edges[at - 1]] > cost; at--) edges[at] = edges[at - 1];
      edges[at] = candidate;
      if (end === start + room) worst = costs[edges[end - 1]];
    }
    for (let at = start; at < end; at++) takenBy[(edges[at] = this.nodes[edges[at]])] = node;
    return end;
  }

  /** Lengths are in text heights, and gaps negative in an overlap. */
  private price(node: number): void {
    const { boxes } = this;
    const [left, right, above, below, label, nextLabel, heading, close] = this.costs;
    const scale = 1 / this.layout.unit;
    const a = 4 * node;
    for (let at = 0; at < this.count; at++) {
      const b = 4 * this.nodes[at];
      const gapX = Math.max(boxes[b] - boxes[a + 2], boxes[a] - boxes[b + 2]) * scale;
      const gapY = Math.max(boxes[b + 1] - boxes[a + 3], boxes[a + 1] - boxes[b + 3]) * scale;
      const dx = ((boxes[b] + boxes[b + 2] - boxes[a] - boxes[a + 2]) / 2) * scale;
      const dy = ((boxes[b + 1] + boxes[b + 3] - boxes[a + 1] - boxes[a + 3]) / 2) * scale;
      const alongRow = gapX < -0.2 ? Infinity : 0.05 * gapX + 2 * plus(gapY + 0.3) + 0.1 * Math.abs(dy);
      const alongColumn = 0.1 * Math.abs(dy) + 2 * plus(gapX + 0.3) + 0.002 * Math.abs(dx);
      const rowLabel =
        gapX < 0 || dx > 0 ? Infinity : 0.5 * ((boxes[b] - boxes[a]) * scale) + 0.4 * Math.abs(dy);
      left[at] = dx < 0 ? alongRow : Infinity;
      right[at] = dx > 0 ? alongRow : Infinity;
      above[at] = dy < -0.4 ? alongColumn : Infinity;
      below[at] = dy > 0.4 ? alongColumn : Infinity;
      label[at] = dy < 0.4 ? rowLabel : Infinity;
      nextLabel[at] = dy > 0.4 ? rowLabel : Infinity;
      heading[at] = gapX < 0 && dy < 0 ? dy + 0.01 * Math.abs(dx) : Infinity;
      close[at] = 0.3 * plus(gapX) + plus(gapY) + 0.01 * Math.abs(dx);
    }
  }

  private stripOf(x: number): number {
    return Math.floor((x - this.layout.bounds[0]) / this.stripWidth);
  }

  private add(node: number, other: number): void {
    if (this.seenBy[other] !== node) this.nodes[this.count++] = other;
    this.seenBy[other] = node;
  }

  private addStrip(node: number, members: readonly number[]): void {
    const at = countBefore(members.length, (index) => members[index] < node);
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
