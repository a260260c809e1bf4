import type { Box, Random } from '@legr/table/internal';
import type { Layout } from './layout/layout';
import { countBefore } from './layout/lines';

/** Chooses each node's edges. */
export interface NeighbourSampler {
  /** K, the number of edges that leave each node. */
  count: number;
  /** `[N, K]` node indices. A node short of neighbours fills up with itself. */
  sample(layout: Layout, random: Random): Int32Array;
}

/** How many neighbours to take in each role, cheapest first. `writeCosts` says what the roles are. */
const WANTED = [3, 3, 3, 3, 1, 1, 1, Infinity];
const ROLES = WANTED.length;

/** Past this many nodes, random neighbours lie within `RANDOM_REACH` in reading order, so that the graph can be run in blocks. */
export const LARGE_GRAPH = 4000;
const RANDOM_REACH = 100;

const plus = (value: number): number => (value > 0 ? value : 0);

/** What box `b` costs as a neighbour of `a` in each role. Lengths are in text heights, and gaps negative in an overlap. */
function writeCosts(a: Box, b: Box, scale: number, costs: Float64Array, at: number): void {
  const gapX = Math.max(b[0] - a[2], a[0] - b[2]) * scale;
  const gapY = Math.max(b[1] - a[3], a[1] - b[3]) * scale;
  const dx = ((b[0] + b[2] - a[0] - a[2]) / 2) * scale;
  const dy = ((b[1] + b[3] - a[1] - a[3]) / 2) * scale;
  const alongRow = gapX < -0.2 ? Infinity : 0.05 * gapX + 2 * plus(gapY + 0.3) + 0.1 * Math.abs(dy);
  const alongColumn = 0.1 * Math.abs(dy) + 2 * plus(gapX + 0.3) + 0.002 * Math.abs(dx);
  const rowLabel = gapX < 0 || dx > 0 ? Infinity : 0.5 * ((b[0] - a[0]) * scale) + 0.4 * Math.abs(dy);
  costs[at++] = dx < 0 ? alongRow : Infinity; // left
  costs[at++] = dx > 0 ? alongRow : Infinity; // right
  costs[at++] = dy < -0.4 ? alongColumn : Infinity; // above
  costs[at++] = dy > 0.4 ? alongColumn : Infinity; // below
  costs[at++] = dy < 0.4 ? rowLabel : Infinity; // the row's label, here or above
  costs[at++] = dy > 0.4 ? rowLabel : Infinity; // the next label
  costs[at++] = gapX < 0 && dy < 0 ? dy + 0.01 * Math.abs(dx) : Infinity; // the column's heading
  costs[at] = 0.3 * plus(gapX) + plus(gapY) + 0.01 * Math.abs(dx); // close by
}

/** Neighbours along the row, along the column and close by, and `distant` random ones, in linear time. */
export function nearAndRandom(count: number, distant: number): NeighbourSampler {
  return {
    count,
    sample(layout, random) {
      const { nodes, unit } = layout;
      const edges = new Int32Array(nodes.length * count);
      const takenBy = new Int32Array(nodes.length).fill(-1);
      const costs = new Float64Array(nodes.length * ROLES);
      const candidatesOf = candidateFinder(layout);
      for (let node = 0; node < nodes.length; node++) {
        let taken = 0;
        const take = (other: number): void => {
          if (takenBy[other] !== node) edges[node * count + taken++] = other;
          takenBy[other] = node;
        };
        takenBy[node] = node;
        const candidates = distant < count ? candidatesOf(node) : [];
        for (const other of candidates)
          writeCosts(nodes[node].box, nodes[other].box, 1 / unit, costs, other * ROLES);
        for (let role = 0; role < ROLES; role++) {
          const room = Math.min(WANTED[role], count - distant - taken);
          if (room > 0) cheapest(candidates, room, costs, role, takenBy, node).forEach(take);
        }
        const reach = nodes.length > LARGE_GRAPH ? Math.max(RANDOM_REACH, count) : nodes.length;
        const [first, last] = [Math.max(0, node - reach), Math.min(nodes.length - 1, node + reach)];
        while (taken < Math.min(count, nodes.length - 1)) take(random.integer(first, last));
        edges.fill(node, node * count + taken, (node + 1) * count);
      }
      return edges;
    },
  };
}

function cheapest(
  candidates: number[],
  count: number,
  costs: Float64Array,
  role: number,
  takenBy: Int32Array,
  node: number,
): number[] {
  const best: number[] = [];
  let worst = Infinity;
  for (const candidate of candidates) {
    const cost = costs[candidate * ROLES + role];
    if (cost >= worst || takenBy[candidate] === node) continue;
    let at = Math.min(best.length, count - 1);
    for (; at > 0 && costs[best[at - 1] * ROLES + role] > cost; at--) best[at] = best[at - 1];
    best[at] = candidate;
    if (best.length === count) worst = costs[best[count - 1] * ROLES + role];
  }
  return best;
}

/** Nodes on either side in reading order that are always candidates. */
const WINDOW = 32;
const STRIP_WIDTH = 4;
const MAX_STRIPS = 512;
const PER_STRIP = 4;

/** A bounded set of candidates for each node: those near it in reading order, and in the vertical strips by it. */
function candidateFinder({ nodes, unit, bounds }: Layout): (node: number) => number[] {
  const width = Math.max(STRIP_WIDTH * unit, (bounds[2] - bounds[0]) / MAX_STRIPS);
  const stripOf = (x: number): number => Math.floor((x - bounds[0]) / width);
  const strips = Array.from({ length: stripOf(bounds[2]) + 1 }, (): number[] => []);
  nodes.forEach(({ box }, index) => {
    for (let strip = stripOf(box[0]); strip <= stripOf(box[2]); strip++) strips[strip].push(index);
  });
  const seenBy = new Int32Array(nodes.length).fill(-1);

  return (node) => {
    const a = nodes[node].box;
    const candidates: number[] = [];
    const add = (index: number): void => {
      if (seenBy[index] !== node) candidates.push(index);
      seenBy[index] = node;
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
