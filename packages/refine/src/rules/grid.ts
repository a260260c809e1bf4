import { LINE, type Compartment, type Node, type Ruling } from '@legr/graph';
import { boxAround, isFigure } from '@legr/table/internal';
import { Bands, type Side } from './bands';

/** The start and end of every node along one axis, and the number of rows or columns. */
export interface Tracks {
  starts: Int32Array;
  ends: Int32Array;
  size: number;
}

/** A grid is full if this share of its compartments with text are one band wide and one high. */
const FULL = 0.5;
/** Words or lines further apart than this many text heights are not one text. */
const TEXT_GAP = 1.3;

/** A bare box may be one. */
export const mayBeFigure = (text: string): boolean => text === '' || isFigure(text);

/** A table's rules as a grid of bands. */
export class RuledGrid {
  readonly bands: [Bands, Bands];
  /** The compartments that hold text. */
  readonly used: Compartment[];
  /** Whether most cells are ruled, so that a missing rule means a span and an empty band an empty row or column. */
  readonly full: boolean;
  /** Rules found in pixels bind only where they bear each other out as a grid. Elsewhere the network has weighed them. */
  readonly binds: boolean;

  constructor(
    readonly nodes: readonly Node[],
    readonly ruling: Ruling,
    readonly unit: number,
  ) {
    const text = boxAround(nodes);
    this.bands = [new Bands(ruling, 0, text, unit), new Bands(ruling, 1, text, unit)];
    this.used = [...new Set(ruling.compartments)];
    const crossed = this.bands.every(({ count }) => count > 1);
    const single = this.used.filter((compartment) => compartment.sealed && this.slotsOf(compartment) === 1);
    const held = single.reduce((sum, compartment) => sum + compartment.nodes.length, 0);
    this.full = crossed && single.length >= FULL * this.used.length && 3 * held >= nodes.length;
    this.binds = this.full || !ruling.scanned;
  }

  slotsOf(compartment: Compartment): number {
    return this.bands.reduce((slots, bands) => {
      const [first, last] = bands.of(compartment);
      return slots * (last - first + 1);
    }, 1);
  }

  /** The first and last band that a span of the model may reach. It may cross the border of a fill, as beside zebra stripes. */
  betweenLines(side: Side, node: number): [number, number] {
    const { box } = this.nodes[node];
    const [along, across] = [side, 1 - side].map((axis) => (box[axis] + box[axis + 2]) / 2);
    const lines = (side === 0 ? this.ruling.vertical : this.ruling.horizontal).filter(
      ({ from, to, steps }) => steps === LINE && from <= across && across <= to,
    );
    const first = this.bands[side].at(lines.findLast(({ at }) => at < along)?.at ?? -Infinity);
    return [
      first,
      Math.max(first, this.bands[side].before(lines.find(({ at }) => at >= along)?.at ?? Infinity)),
    ];
  }

  /** Whether a compartment over several bands is one spanning cell, given the rows and columns that the model sees. */
  isSpan(compartment: Compartment, cols: Tracks, rows: Tracks): boolean {
    const slots = this.slotsOf(compartment);
    if (!this.full || !compartment.sealed || slots === 1) return false;
    const cells = new Map<number, string>();
    for (const node of compartment.nodes) {
      const slot = rows.starts[node] * cols.size + cols.starts[node];
      cells.set(slot, `${cells.get(slot) ?? ''}${this.nodes[node].text}`);
    }
    if (cells.size === 1) return true;
    const figures = [...cells.values()].filter(mayBeFigure).length;
    const sideBySide = new Set(compartment.nodes.map((node) => cols.starts[node])).size > 1;
    const stacked = new Set(compartment.nodes.map((node) => rows.starts[node])).size > 1;
    if (figures > (sideBySide && !stacked ? 0 : 1)) return false;
    if (cells.size > 2 && cells.size >= slots) return false;
    // Only what reads as one run of text is joined: a header without vertical rules holds several cells.
    return compartment.nodes.every((node, index) => {
      const [before, { box, line }] = [this.nodes[compartment.nodes[index - 1] ?? node], this.nodes[node]];
      return (line === before.line ? box[0] - before.box[2] : box[1] - before.box[3]) < TEXT_GAP * this.unit;
    });
  }
}
