import { levelLists, ruledTracks } from '../rules/contents';
import type { RuledGrid } from '../rules/grid';
import type { Prediction } from './evidence';

/** In nats, for two nodes sharing a row or column: they are level, lie in one ruled track, or are two lines of a list. */
const [LEVEL, RULED, LISTED] = [2, 4, -10];

/**
 * `[N, K, 2]`: what the page adds to the logits of each edge's ends sharing their row, and their column. A network that
 * is sure enough overrules it.
 */
export function pagePriors({ nodes, neighbours }: Prediction, grid?: RuledGrid): Float32Array {
  const count = neighbours.length / nodes.length;
  const priors = new Float32Array(2 * neighbours.length);
  const [rows, cols, listed] = grid ? [ruledTracks(grid, 1), ruledTracks(grid, 0), levelLists(grid)] : [];
  const share = (tracks: ArrayLike<number> | undefined, i: number, j: number): boolean =>
    tracks !== undefined && tracks[i] >= 0 && tracks[i] === tracks[j];
  for (let edge = 0; edge < neighbours.length; edge++) {
    const i = Math.floor(edge / count);
    const j = neighbours[edge];
    const isLevel = nodes[i].line === nodes[j].line;
    if (!isLevel && listed?.[i] && listed[j]) priors[2 * edge] = LISTED;
    else priors[2 * edge] = (isLevel ? LEVEL : 0) + (share(rows, i, j) ? RULED : 0);
    if (share(cols, i, j)) priors[2 * edge + 1] = RULED;
  }
  return priors;
}
