import type { Evidence } from './evidence';
import type { NodeCell } from './overlaps';

/** The probability of the wrong one of two outcomes, where the right one leads by `margin` nats. */
export const wrongChance = (margin: number): number => 1 / (1 + Math.exp(margin));

/**
 * For each cell, how likely it is to be wrong. Each of its four sides is level with some neighbours and not
 * with others; the doubt is the mean of the three predictions that agree least with that.
 */
export function cellDoubts(evidence: Evidence, cells: readonly NodeCell[]): number[] {
  const { count, sources, targets, starts, edges } = evidence.graph;
  const margins = new Float32Array(sources.length).fill(Infinity);
  const sides = new Int32Array(count);
  const weigh = (shared: Float32Array, sideOf: (cell: NodeCell) => number): void => {
    for (const cell of cells) for (const node of cell.nodes) sides[node] = sideOf(cell);
    for (let edge = 0; edge < sources.length; edge++) {
      const margin = sides[sources[edge]] === sides[targets[edge]] ? shared[edge] : -shared[edge];
      if (margin < margins[edge]) margins[edge] = margin;
    }
  };
  weigh(evidence.margins.startRow, ({ row }) => row);
  weigh(evidence.margins.endRow, ({ row, rowSpan }) => row + rowSpan);
  weigh(evidence.margins.startCol, ({ col }) => col);
  weigh(evidence.margins.endCol, ({ col, colSpan }) => col + colSpan);
  return cells.map((cell) => {
    const least = [Infinity, Infinity, Infinity];
    for (const node of cell.nodes) {
      for (let index = starts[node]; index < starts[node + 1]; index++) {
        const edge = edges[index];
        if (margins[edge] >= least[2]) continue;
        let at = 2;
        for (; at > 0 && least[at - 1] > margins[edge]; at--) least[at] = least[at - 1];
        least[at] = margins[edge];
      }
    }
    return least.reduce((sum, margin) => sum + wrongChance(margin), 0) / least.length;
  });
}
