import { DIFFERENCE_CLASSES } from '@legr/graph';
import type { Evidence } from './evidence';
import type { NodeCell } from './overlaps';

/** The probability of the wrong one of two outcomes, where the right one leads by `margin` nats. */
export const wrongChance = (margin: number): number => 1 / (1 + Math.exp(margin));

/**
 * For each cell, how likely it is to be wrong. Each of its four sides is level with some neighbours and not
 * with others; the doubt is the mean of the three predictions that agree least with that.
 */
export function cellDoubts(evidence: Evidence, cells: readonly NodeCell[]): number[] {
  const { sources, targets, incident, nodes } = evidence;
  const sides = new Int32Array(nodes.length * 4);
  for (const { row, col, rowSpan, colSpan, nodes: members } of cells) {
    for (const node of members) sides.set([row, row + rowSpan, col, col + colSpan], node * 4);
  }
  const margins = new Float32Array(sources.length).fill(Infinity);
  for (let edge = 0; edge < sources.length; edge++) {
    for (let side = 0; side < 4; side++) {
      const offset = evidence.edgeOffset(edge, side < 2 ? 'Row' : 'Col') + (side % 2) * DIFFERENCE_CLASSES;
      const level = sides[sources[edge] * 4 + side] === sides[targets[edge] * 4 + side];
      margins[edge] = Math.min(margins[edge], (level ? 1 : -1) * evidence.zeroMargin(offset));
    }
  }
  return cells.map((cell) => {
    const least = [Infinity, Infinity, Infinity];
    for (const node of cell.nodes) {
      for (const edge of incident[node]) {
        if (margins[edge] >= least[2]) continue;
        let at = 2;
        for (; at > 0 && least[at - 1] > margins[edge]; at--) least[at] = least[at - 1];
        least[at] = margins[edge];
      }
    }
    return least.reduce((sum, margin) => sum + wrongChance(margin), 0) / least.length;
  });
}
