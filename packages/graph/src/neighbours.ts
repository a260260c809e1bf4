import type { Random } from '@legr/table';
import type { Layout } from './layout/layout';
import { countBefore } from './layout/lines';

/** Chooses each node's edges. */
export interface NeighbourSampler {
  /** K, the number of edges that leave each node. */
  count: number;
  /** `[N, K]` node indices. A node short of neighbours fills up with itself. */
  sample(layout: Layout, random: Random): Int32Array;
}

/** Where a candidate lies from a node, in text heights. Gaps are negative where the boxes overlap. */
interface Offset {
  gapX: number;
  gapY: number;
  dx: number;
  dy: number;
  /** Between the left sides. */
  left: number;
}

type Cost = (offset: Offset) => number;

const plus = (value: number): number => Math.max(0, value);
const alongRow: Cost = (o) =>
  o.gapX < -0.2 ? Infinity : 0.05 * o.gapX + 2 * plus(o.gapY + 0.3) + 0.1 * Math.abs(o.dy);
const alongColumn: Cost = (o) => 0.1 * Math.abs(o.dy) + 2 * plus(o.gapX + 0.3) + 0.002 * Math.abs(o.dx);
const rowLabel: Cost = (o) => (o.gapX < 0 || o.dx > 0 ? Infinity : 0.5 * o.left + 0.4 * Math.abs(o.dy));

/** How many neighbours to take by each cost, cheapest first. */
const NEAR: [count: number, cost: Cost][] = [
  [3, (o) => (o.dx < 0 ? alongRow(o) : Infinity)],
  [3, (o) => (o.dx > 0 ? alongRow(o) : Infinity)],
  [3, (o) => (o.dy < -0.4 ? alongColumn(o) : Infinity)],
  [3, (o) => (o.dy > 0.4 ? alongColumn(o) : Infinity)],
  [1, (o) => (o.dy < 0.4 ? rowLabel(o) : Infinity)], // the row's label, here or above
  [1, (o) => (o.dy > 0.4 ? rowLabel(o) : Infinity)], // the next label
  [1, (o) => (o.gapX < 0 && o.dy < 0 ? o.dy + 0.01 * Math.abs(o.dx) : Infinity)], // the column's heading
  [Infinity, (o) => 0.3 * plus(o.gapX) + plus(o.gapY) + 0.01 * Math.abs(o.dx)],
];

/** Neighbours along the row, along the column and close by, and `distant` random ones, in linear time. */
export function nearAndRandom(count: number, distant: number): NeighbourSampler {
  return {
    count,
    sample(layout, random) {
      const total = layout.nodes.length;
      const edges = new Int32Array(total * count);
      const takenBy = new Int32Array(total).fill(-1);
      const candidatesOf = candidateFinder(layout);
      for (let node = 0; node < total; node++) {
        const chosen: number[] = [];
        const take = (other: number): void => {
          if (takenBy[other] !== node) chosen.push(other);
          takenBy[other] = node;
        };
        takenBy[node] = node;
        const candidates = distant < count ? candidatesOf(node) : [];
        for (const [wanted, cost] of NEAR) {
          const room = Math.min(wanted, count - distant - chosen.length);
          cheapest(candidates, room, cost, takenBy, node).forEach(take);
        }
        while (chosen.length < Math.min(count, total - 1)) take(random.integer(0, total - 1));
        edges.fill(node, node * count, (node + 1) * count).set(chosen, node * count);
      }
      return edges;
    },
  };
}

type Candidate = Offset & { index: number };

function cheapest(
  candidates: Candidate[],
  count: number,
  cost: Cost,
  takenBy: Int32Array,
  node: number,
): number[] {
  if (count <= 0) return [];
  const best: number[] = [];
  const costs: number[] = [];
  let worst = Infinity;
  for (const candidate of candidates) {
    const value = cost(candidate);
    if (value >= worst || takenBy[candidate.index] === node) continue;
    let at = Math.min(best.length, count - 1);
    for (; at > 0 && costs[at - 1] > value; at--) {
      best[at] = best[at - 1];
      costs[at] = costs[at - 1];
    }
    best[at] = candidate.index;
    costs[at] = value;
    if (best.length === count) worst = costs[count - 1];
  }
  return best;
}

/** Nodes on either side in reading order that are always candidates. */
const WINDOW = 32;
const STRIP_WIDTH = 4;
const MAX_STRIPS = 512;
const PER_STRIP = 4;

/** A bounded set of candidates for each node: those near it in reading order, and in the vertical strips by it. */
function candidateFinder({ nodes, unit, frame }: Layout): (node: number) => Candidate[] {
  const width = Math.max(STRIP_WIDTH * unit, (frame[2] - frame[0]) / MAX_STRIPS);
  const stripOf = (x: number): number => Math.floor((x - frame[0]) / width);
  const strips = Array.from({ length: stripOf(frame[2]) + 1 }, (): number[] => []);
  nodes.forEach(({ box }, index) => {
    for (let strip = stripOf(box[0]); strip <= stripOf(box[2]); strip++) strips[strip].push(index);
  });
  const seenBy = new Int32Array(nodes.length).fill(-1);
  const scale = 1 / unit;

  return (node) => {
    const a = nodes[node].box;
    const candidates: Candidate[] = [];
    const add = (index: number): void => {
      if (seenBy[index] === node) return;
      seenBy[index] = node;
      const b = nodes[index].box;
      candidates.push({
        index,
        gapX: Math.max(b[0] - a[2], a[0] - b[2]) * scale,
        gapY: Math.max(b[1] - a[3], a[1] - b[3]) * scale,
        dx: ((b[0] + b[2] - a[0] - a[2]) / 2) * scale,
        dy: ((b[1] + b[3] - a[1] - a[3]) / 2) * scale,
        left: (b[0] - a[0]) * scale,
      });
    };
    const addStrip = (members: number[]): void => {
      const at = countBefore(members.length, (index) => members[index] < node);
      for (let i = Math.max(0, at - PER_STRIP); i < Math.min(members.length, at + PER_STRIP + 1); i++)
        add(members[i]);
      if (members.length > 0) add(members[0]);
    };
    for (let i = Math.max(0, node - WINDOW); i < Math.min(nodes.length, node + WINDOW + 1); i++) add(i);
    if (candidates.length === nodes.length) return candidates;
    addStrip(strips[0]);
    strips.slice(Math.max(0, stripOf(a[0]) - 2), stripOf(a[2]) + 3).forEach(addStrip);
    return candidates;
  };
}
