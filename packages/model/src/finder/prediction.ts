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

/** For each of `ROLES`, its probability at each node. */
export function roleChances({ nodes, roles }: PagePrediction): Float64Array[] {
  const chances = ROLES.map(() => new Float64Array(nodes.length));
  for (let node = 0, at = 0; node < nodes.length; node++, at += ROLES.length) {
    for (let role = 0; role < ROLES.length; role++) {
      let odds = 0;
      for (let other = 0; other < ROLES.length; other++)
        odds += Math.exp(roles[at + other] - roles[at + role]);
      chances[role][node] = 1 / odds;
    }
  }
  return chances;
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

/** The votes that cross a table's outline, each from a node of the table to one outside it. */
export function outwardVotes(votes: readonly Vote[], owners: Int32Array): Vote[] {
  return votes
    .filter(({ a, b }) => owners[a] !== owners[b])
    .flatMap(({ a, b, weight }) => [
      { a, b, weight },
      { a: b, b: a, weight },
    ])
    .filter(({ a }) => owners[a] >= 0);
}

export const meanOver = (nodes: readonly number[], values: ArrayLike<number>): number =>
  nodes.reduce((sum, node) => sum + values[node], 0) / nodes.length;
