import type { Layout } from '../layout/layout';

const MAX_BINS = 2048;

/** How much text stands above and below each point of the x axis: low between columns, high inside them. */
export class Coverage {
  /** The share of the fullest bin's text that each bin has. */
  readonly shares: Float32Array;
  /** How many gaps between columns lie left of each bin. */
  readonly valleys: Int32Array;
  /** In row `k`, the lowest share in the 2ᵏ bins from each bin on. */
  private readonly minima: Float32Array;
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
    let fullest = 0;
    for (let bin = 0; bin < counts.length; bin++) fullest = Math.max(fullest, counts[bin]);
    const size = counts.length;
    this.shares = new Float32Array(size);
    for (let bin = 0; bin < size; bin++) this.shares[bin] = counts[bin] / fullest;
    const minima = (this.minima = new Float32Array(size * (32 - Math.clz32(size))));
    minima.set(this.shares);
    for (let run = 1, from = 0; 2 * run <= size; run *= 2, from += size) {
      for (let at = from; at + 2 * run <= from + size; at++)
        minima[at + size] = Math.min(minima[at], minima[at + run]);
    }

    // A valley is a fall to under a third of the peak before it, then a rise to three times its floor.
    this.valleys = new Int32Array(size);
    for (let bin = 0, peak = 0, floor = Infinity, found = 0; bin < size; bin++) {
      const count = counts[bin];
      if (count > 3 * floor) [peak, floor, found] = [0, Infinity, found + 1];
      peak = Math.max(peak, count);
      if (3 * count < peak) floor = Math.min(floor, count);
      this.valleys[bin] = found;
    }
  }

  bin(x: number): number {
    return Math.floor((x - this.left) / this.binWidth);
  }

  /** The lowest share from one bin to another, or 1 where there is no bin between them. */
  lowest(from: number, to: number): number {
    if (to < from) return 1;
    const level = 31 - Math.clz32(to - from + 1);
    const row = level * this.shares.length;
    return Math.min(this.minima[row + from], this.minima[row + to + 1 - (1 << level)]);
  }
}
