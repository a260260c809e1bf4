import type { Compartment, Ruling } from '@legr/graph';
import { countBefore, type Box } from '@legr/table/internal';

/** 0 for columns, which lie along x, and 1 for rows. */
export type Side = 0 | 1;

/** Rules closer than this many text heights leave no room for a cell between them. */
const NARROWEST = 0.7;

/** The strips into which a table's rules cut one axis, whether a rule runs through the whole table or a part. */
export class Bands {
  /** The rules inside the table. Close ones are one line, from `first` to `last`. */
  private readonly lines: { first: number; last: number }[] = [];

  constructor(
    private readonly ruling: Ruling,
    readonly side: Side,
    text: Box,
    unit: number,
  ) {
    const { extent } = ruling;
    for (const { at, from, to } of side === 0 ? ruling.vertical : ruling.horizontal) {
      const inside = at > extent[side] + 0.3 * unit && at < extent[side + 2] - 0.3 * unit;
      // A stroke that passes none of the text is not the table's: it may be a letter of a title.
      if (!inside || Math.min(to, text[3 - side]) - Math.max(from, text[1 - side]) < 0.5 * unit) continue;
      const line = this.lines.at(-1);
      if (line && at - line.first < NARROWEST * unit) line.last = at;
      else this.lines.push({ first: at, last: at });
    }
  }

  get count(): number {
    return this.lines.length + 1;
  }

  /** The band that holds `position`. One on a line belongs to the band after it. */
  at(position: number): number {
    return countBefore(this.lines.length, (index) => this.lines[index].first <= position);
  }

  /** The first and last band of a compartment. */
  of({ box }: Compartment): [number, number] {
    const first = this.at(box[this.side]);
    return [first, Math.max(first, this.before(box[this.side + 2]))];
  }

  /** The band that ends at a rule at `position`. */
  before(position: number): number {
    return countBefore(this.lines.length, (index) => this.lines[index].last < position);
  }

  middle(band: number): number {
    const { extent } = this.ruling;
    return (
      ((this.lines[band - 1]?.last ?? extent[this.side]) +
        (this.lines[band]?.first ?? extent[this.side + 2])) /
      2
    );
  }
}
