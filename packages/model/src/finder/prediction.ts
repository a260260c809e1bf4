import type { Frame, Node } from '@legr/graph';
import type { Vote } from '@legr/refine';
import { ROLES } from './roles';

/** What the finder's network says of a page. */
export interface PagePrediction {
  nodes: readonly Node[];
  /** `[N, K]` */
  neighbours: Int32Array;
  /** `[N, 4]` */
  roles: Float32Array;
  /** `[N, K, 2]` */
  links: Float32Array;
  /** For each node, the drawn frame round it. */
  frames?: readonly (Frame | undefined)[];
}

/** No link counts for more than this many nats, so that one confident mistake is outvoted. */
const MAX_VOTE = 5;

export const IN_TABLE = ROLES.indexOf('segments');

/** For each node, the probability of each of `ROLES`. */
export function roleChances({ nodes, roles }: PagePrediction): number[][] {
  return nodes.map((_, node) => {
    const logits = [...roles.subarray(node * ROLES.length, (node + 1) * ROLES.length)];
    const powers = logits.map((logit) => Math.exp(logit - Math.max(...logits)));
    const total = powers.reduce((a, b) => a + b);
    return powers.map((power) => power / total);
  });
}

const isGrid = (frame?: Frame): boolean =>
  frame !== undefined && frame.lined && frame.rows > 1 && frame.cols > 1;

/**
 * The votes on "of the same table", for the edges between `wanted` nodes. Two drawn grids are never one table, and
 * text alone on its line outside a grid is no row of it.
 */
export function linkVotes(
  { nodes, neighbours, links, frames = [] }: PagePrediction,
  wanted: (node: number) => boolean,
): Vote[] {
  const count = neighbours.length / nodes.length;
  const isShutOut = (node: number, grid?: Frame): boolean => {
    if (!grid || !isGrid(grid) || frames[node] === grid) return false;
    const isBeside = (other?: Node): boolean =>
      other?.line === nodes[node].line && other.box[2] > grid.box[0] && other.box[0] < grid.box[2];
    return isGrid(frames[node]) || !(isBeside(nodes[node - 1]) || isBeside(nodes[node + 1]));
  };
  const votes: Vote[] = [];
  neighbours.forEach((b, edge) => {
    const a = Math.floor(edge / count);
    if (a === b || !wanted(a) || !wanted(b)) return;
    const apart = isShutOut(a, frames[b]) || isShutOut(b, frames[a]);
    const odds = apart ? -Infinity : links[2 * edge + 1] - links[2 * edge];
    votes.push({ a, b, weight: Math.max(-MAX_VOTE, Math.min(MAX_VOTE, odds)) });
  });
  return votes;
}

export const meanOver = (nodes: readonly number[], values: ArrayLike<number>): number =>
  nodes.reduce((sum, node) => sum + values[node], 0) / nodes.length;
