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
  const lines = new Int32Array(nodes.map(({ line }) => line));
  const [cols, rows] = ([0, 1] as const).map((side) => grid?.full && ruledTracks(grid, side));
  const listed = grid && levelLists(grid);
  for (let edge = 0; edge < neighbours.length; edge++) {
    const i = Math.floor(edge / count);
    const j = neighbours[edge];
    if (rows && rows[i] >= 0 && rows[i] === rows[j]) priors[2 * edge] = RULED;
    if (cols && cols[i] >= 0 && cols[i] === cols[j]) priors[2 * edge + 1] = RULED;
    if (lines[i] === lines[j]) priors[2 * edge] += LEVEL;
    else if (listed?.[i] && listed[j]) priors[2 * edge] = LISTED;
  }
  return priors;
}
