import type { Layout } from '../layout/layout';

const MAX_BINS = 2048;

/** How much text stands above and below each point of the x axis: low between columns, high inside them. */
export class Coverage {
  /** The share of the fullest bin's text that each bin has. */
  readonly shares: Float32Array;
  /** How many gaps between columns lie left of each bin. */
  readonly valleys: Int32Array;
  /** At level `k`, the lowest share in the 2ᵏ bins from each bin on. */
  private readonly minima: Float32Array[];
  private readonly binWidth: number;
  private readonly left: number;

  constructor({ nodes, unit, bounds }: Layout) {
    this.left = bounds[0];
    this.binWidth = Math.max(unit / 4, (bounds[2] - bounds[0]) / MAX_BINS);
    const counts = new Float32Array(this.bin(bounds[2]) + 2);
    for (const { box } of nodes) {
      counts[this.bin(box[0])]++;
      counts[this.bin(box[2]) + 1]--;
    }
    for (let bin = 1; bin < counts.length; bin++) counts[bin] += counts[bin - 1];
    const fullest = counts.reduce((a, b) => Math.max(a, b));
    this.shares = counts.map((count) => count / fullest);
    this.minima = [this.shares];
    for (let run = 1; 2 * run <= counts.length; run *= 2) {
      const halves = this.minima[this.minima.length - 1];
      this.minima.push(halves.subarray(run).map((second, bin) => Math.min(halves[bin], second)));
    }

    // A valley is a fall to under a third of the peak before it, then a rise to three times its floor.
    this.valleys = new Int32Array(counts.length);
    let [peak, floor, found] = [0, Infinity, 0];
    counts.forEach((count, bin) => {
      if (count > 3 * floor) [peak, floor, found] = [0, Infinity, found + 1];
      peak = Math.max(peak, count);
      if (3 * count < peak) floor = Math.min(floor, count);
      this.valleys[bin] = found;
    });
  }

  bin(x: number): number {
    return Math.floor((x - this.left) / this.binWidth);
  }

  /** The lowest share from one bin to another, or 1 where there is no bin between them. */
  lowest(from: number, to: number): number {
    if (to < from) return 1;
    const level = 31 - Math.clz32(to - from + 1);
    return Math.min(this.minima[level][from], this.minima[level][to + 1 - (1 << level)]);
  }
}
