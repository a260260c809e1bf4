import { DIFFERENCE_CLASSES, differenceClass, MAX_DIFFERENCE } from '@legr/graph';
import { countClass, NODE_CLASSES } from '../node-head';
import type { Axis, Evidence } from './evidence';
import { groupStarts } from './starts';

/** What the node head's say counts for, against one relation of one edge. */
const SPAN_WEIGHT = 4;
const BORDER_WEIGHT = 4;

/** The start and end of every node along one axis, with the moves that make them fit the evidence better. */
export class Placement {
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** The number of rows or columns. */
  size: number;
  private readonly moving: Uint8Array;

  constructor(
    private readonly evidence: Evidence,
    private readonly axis: Axis,
  ) {
    this.starts = groupStarts(evidence, axis);
    this.size = this.starts.reduce((a, b) => Math.max(a, b)) + 1;
    this.ends = this.starts.map((start, node) => Math.min(this.size - 1, start + this.likeliestSpan(node)));
    this.moving = new Uint8Array(this.starts.length);
  }

  /** Marks the nodes of each edge that predicts something other than their places. Only they can gain by moving. */
  disputed(): Uint8Array {
    const { sources, targets, edgeCosts } = this.evidence;
    const { starts, ends } = this;
    const marks = new Uint8Array(starts.length);
    for (let edge = 0; edge < sources.length; edge++) {
      const i = sources[edge];
      const j = targets[edge];
      const at = this.evidence.edgeOffset(edge, this.axis);
      const cost =
        edgeCosts[at + differenceClass(starts[j] - starts[i])] +
        edgeCosts[at + DIFFERENCE_CLASSES + differenceClass(ends[j] - ends[i])] +
        edgeCosts[at + 2 * DIFFERENCE_CLASSES + differenceClass(starts[j] - ends[i])] +
        edgeCosts[at + 3 * DIFFERENCE_CLASSES + differenceClass(ends[j] - starts[i])];
      if (cost > 0 && i !== j) marks[i] = marks[j] = 1;
    }
    return marks;
  }

  /** Moves `nodes` together to the start and end that cost least. Returns whether any of them moved. */
  improve(nodes: readonly number[]): boolean {
    for (const node of nodes) this.moving[node] = 1;
    const starts = new Set<number>();
    const ends = new Set<number>();
    for (const node of nodes) this.propose(node, starts, ends);
    const best = starts.size + ends.size > 2 ? this.cheapest(nodes, [...starts], [...ends]) : undefined;
    let moved = false;
    for (const node of nodes) {
      this.moving[node] = 0;
      if (!best || (this.starts[node] === best.start && this.ends[node] === best.end)) continue;
      [this.starts[node], this.ends[node], moved] = [best.start, best.end, true];
    }
    return moved;
  }

  /** Removes the grid lines that no node starts at, and those that the edges would rather do without. */
  closeUp(): void {
    const used = new Uint8Array(this.size);
    for (const start of this.starts) used[start] = 1;
    this.renumber(used);
    const gains = this.fusingGains();
    const fuses = (line: number): boolean =>
      gains[line] > 0 && gains[line] > gains[line - 1] && gains[line] >= (gains[line + 1] ?? 0);
    this.renumber(Uint8Array.from(gains, (_, line) => Number(!fuses(line))));
  }

  /** What it costs `nodes` to end at `end`, by the edges alone. */
  endCost(nodes: readonly number[], end: number): number {
    for (const node of nodes) this.moving[node] = 1;
    const [cost] = this.costs(nodes, 'end', [end]);
    for (const node of nodes) this.moving[node] = 0;
    return cost;
  }

  private renumber(kept: Uint8Array): void {
    let size = 0;
    const numbers = Int32Array.from(kept, (keep) => Math.max(0, (size += keep) - 1));
    for (const values of [this.starts, this.ends])
      values.forEach((value, node) => (values[node] = numbers[value]));
    this.size = size;
  }

  /** For each row or column, the cost saved by fusing it with the one before. */
  private fusingGains(): Float64Array {
    const { sources, targets, edgeCosts } = this.evidence;
    const gains = new Float64Array(this.size);
    for (let edge = 0; edge < sources.length; edge++) {
      const offset = this.evidence.edgeOffset(edge, this.axis);
      for (let relation = 0; relation < 4; relation++) {
        const theirs = (relation % 2 === 0 ? this.starts : this.ends)[targets[edge]];
        const mine = (relation % 3 === 0 ? this.starts : this.ends)[sources[edge]];
        const difference = theirs - mine;
        if (difference === 0 || Math.abs(difference) > MAX_DIFFERENCE) continue;
        const at = offset + relation * DIFFERENCE_CLASSES + difference + MAX_DIFFERENCE;
        const gain = edgeCosts[at] - edgeCosts[at - Math.sign(difference)];
        for (let line = Math.min(mine, theirs) + 1; line <= Math.max(mine, theirs); line++)
          gains[line] += gain;
      }
    }
    return gains;
  }

  private spanOffset(node: number): number {
    return this.evidence.nodeOffset(node, this.axis === 'Row' ? 'rowSpan' : 'colSpan');
  }

  private likeliestSpan(node: number): number {
    const offset = this.spanOffset(node);
    return Math.max(0, this.evidence.nodeCosts.subarray(offset, offset + NODE_CLASSES).indexOf(0));
  }

  /**
   * Visits each relation that involves the start or end of `node` and a node that stays. Its cost is that of
   * the class of `sign · (anchor − value)`, from `offset` on.
   */
  private relations(
    node: number,
    side: 'start' | 'end',
    visit: (offset: number, anchor: number, sign: number) => void,
  ): void {
    const { sources, targets, incident } = this.evidence;
    const [same, opposite] = side === 'start' ? [this.starts, this.ends] : [this.ends, this.starts];
    for (const edge of incident[node]) {
      const other = sources[edge] + targets[edge] - node;
      if (this.moving[other]) continue;
      const sign = sources[edge] === node ? 1 : -1;
      const offset = this.evidence.edgeOffset(edge, this.axis);
      visit(offset + (side === 'start' ? 0 : DIFFERENCE_CLASSES), same[other], sign);
      visit(offset + ((side === 'start') === sign > 0 ? 3 : 2) * DIFFERENCE_CLASSES, opposite[other], sign);
    }
  }

  /** Adds where `node` is, and wherever a prediction that disagrees with that would put it. */
  private propose(node: number, starts: Set<number>, ends: Set<number>): void {
    const { edgeCosts, nodeCosts } = this.evidence;
    for (const [side, values, now] of [
      ['start', starts, this.starts[node]],
      ['end', ends, this.ends[node]],
    ] as const) {
      values.add(now);
      this.relations(node, side, (offset, anchor, sign) => {
        if (edgeCosts[offset + differenceClass(sign * (anchor - now))] === 0) return;
        const wanted = edgeCosts.indexOf(0, offset) - offset - MAX_DIFFERENCE;
        values.add(Math.max(0, Math.min(this.size - 1, anchor - sign * wanted)));
      });
    }
    if (nodeCosts[this.evidence.nodeOffset(node, `end${this.axis}`)] === 0) ends.add(this.size - 1);
    if (starts.size + ends.size > 2) for (const start of starts) ends.add(start);
  }

  private costs(nodes: readonly number[], side: 'start' | 'end', values: readonly number[]): number[] {
    const { edgeCosts, nodeCosts } = this.evidence;
    const border = side === 'start' ? 0 : this.size - 1;
    const totals = values.map(() => 0);
    for (const node of nodes) {
      this.relations(node, side, (offset, anchor, sign) => {
        for (let i = 0; i < values.length; i++)
          totals[i] += edgeCosts[offset + differenceClass(sign * (anchor - values[i]))];
      });
      // Of the node head's coordinates only "at the border or not" is used: counting further is unreliable.
      const offset = this.evidence.nodeOffset(node, `${side}${this.axis}`);
      const inside = Math.min(...nodeCosts.subarray(offset + 1, offset + NODE_CLASSES));
      values.forEach(
        (value, i) => (totals[i] += BORDER_WEIGHT * (value === border ? nodeCosts[offset] : inside)),
      );
    }
    return totals;
  }

  private cheapest(
    nodes: readonly number[],
    starts: number[],
    ends: number[],
  ): { start: number; end: number } | undefined {
    const [startCosts, endCosts] = [this.costs(nodes, 'start', starts), this.costs(nodes, 'end', ends)];
    const spanCosts = Array.from({ length: NODE_CLASSES }, (_, span) =>
      nodes.reduce(
        (sum, node) => sum + SPAN_WEIGHT * this.evidence.nodeCosts[this.spanOffset(node) + span],
        0,
      ),
    );
    let best: { start: number; end: number; cost: number } | undefined;
    starts.forEach((start, s) => {
      ends.forEach((end, e) => {
        if (end < start) return;
        const cost = startCosts[s] + endCosts[e] + spanCosts[countClass(end - start)];
        if (!best || cost < best.cost) best = { start, end, cost };
      });
    });
    return best;
  }
}
