const MAX_ENTRIES = 2 ** 21;

/** Remembers a number for pairs of indices, in bounded memory: a newer pair may push an older one out. */
export class PairCache {
  /** Keys and values in turn. No key is 0. */
  private readonly entries: Float64Array;
  private readonly mask: number;

  constructor(
    private readonly rows: number,
    cols: number,
  ) {
    const size = Math.min(MAX_ENTRIES, 2 ** Math.ceil(Math.log2(rows * cols + 1)));
    this.entries = new Float64Array(2 * size);
    this.mask = size - 1;
  }

  /** NaN where the pair is unknown. */
  get(row: number, col: number): number {
    const key = this.key(row, col);
    const at = 2 * (key & this.mask);
    return this.entries[at] === key ? this.entries[at + 1] : NaN;
  }

  set(row: number, col: number, value: number): void {
    const key = this.key(row, col);
    const at = 2 * (key & this.mask);
    this.entries[at] = key;
    this.entries[at + 1] = value;
  }

  /** Makes `compute` remember its results here. */
  around(compute: (row: number, col: number) => number): (row: number, col: number) => number {
    return (row, col) => {
      let value = this.get(row, col);
      if (Number.isNaN(value)) this.set(row, col, (value = compute(row, col)));
      return value;
    };
  }

  /** Runs along diagonals, so that a search near one touches little memory. */
  private key(row: number, col: number): number {
    return (col - row + this.rows) * this.rows + row;
  }
}
