import type { Box, GrayImage } from '@legr/table';

/** Pixels that touch, corners included. */
export interface Component {
  box: Box;
  area: number;
  /** Three numbers for each run of pixels: its row, its first column and the column after its last. */
  runs: number[];
}

export const widthOf = ({ box }: { box: Box }): number => box[2] - box[0];
export const heightOf = ({ box }: { box: Box }): number => box[3] - box[1];

/** The components of the pixels whose value is at least `threshold`, in the order of their first pixel. */
export function findComponents({ width, height, data }: GrayImage, threshold: number): Component[] {
  const runs: number[] = [];
  const parents: number[] = [];
  const root = (run: number): number => {
    while (parents[run] !== run) run = parents[run] = parents[parents[run]];
    return run;
  };
  for (let y = 0, above = 0; y < height; y++) {
    const first = parents.length;
    for (let x = 0, row = y * width; x < width; x++) {
      if (data[row + x] < threshold) continue;
      const start = x;
      while (x < width && data[row + x] >= threshold) x++;
      const run = parents.length;
      runs.push(y, start, x);
      parents.push(run);
      while (above < first && runs[3 * above + 2] < start) above++;
      for (let other = above; other < first && runs[3 * other + 1] <= x; other++) {
        const a = root(run);
        const b = root(other);
        parents[Math.max(a, b)] = Math.min(a, b);
      }
    }
    above = first;
  }
  const groups = new Map<number, number[]>();
  for (let run = 0; run < parents.length; run++) {
    const group = groups.get(root(run));
    if (group) group.push(runs[3 * run], runs[3 * run + 1], runs[3 * run + 2]);
    else groups.set(run, runs.slice(3 * run, 3 * run + 3));
  }
  return Array.from(groups.values(), componentOf);
}

function componentOf(runs: number[]): Component {
  let [x0, y0, x1, y1, area] = [Infinity, Infinity, 0, 0, 0];
  for (let i = 0; i < runs.length; i += 3) {
    x0 = Math.min(x0, runs[i + 1]);
    y0 = Math.min(y0, runs[i]);
    x1 = Math.max(x1, runs[i + 2]);
    y1 = Math.max(y1, runs[i] + 1);
    area += runs[i + 2] - runs[i + 1];
  }
  return { box: [x0, y0, x1, y1], area, runs };
}
