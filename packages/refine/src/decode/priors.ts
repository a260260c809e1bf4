import type { RuledGrid } from '../rules/grid';
import type { Prediction } from './evidence';

/** In nats, for two nodes sharing a row or column: that they are level, and that they lie between the same rules. */
const [LEVEL, RULED] = [2, 4];

/**
 * `[N, K, 2]`: what the page adds to the logits of each edge's ends sharing their row, and their column. A network that
 * is sure overrules it, as it must where rules part only groups of rows or columns.
 */
export function pagePriors({ nodes, neighbours }: Prediction, grid?: RuledGrid): Float32Array {
  const count = neighbours.length / nodes.length;
  const priors = new Float32Array(2 * neighbours.length);
  const tracks = grid?.full ? [grid.ruledTracks(1), grid.ruledTracks(0)] : [];
  for (let edge = 0; edge < neighbours.length; edge++) {
    const i = Math.floor(edge / count);
    const j = neighbours[edge];
    if (nodes[i].line === nodes[j].line) priors[2 * edge] = LEVEL;
    for (let axis = 0; axis < tracks.length; axis++) {
      if (tracks[axis][i] >= 0 && tracks[axis][i] === tracks[axis][j]) priors[2 * edge + axis] += RULED;
    }
  }
  return priors;
}
