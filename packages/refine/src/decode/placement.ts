import { DIFFERENCE_CLASSES, differenceClass, MAX_DIFFERENCE } from '@legr/graph';
import { countClass, NODE_CLASSES, type NodeTarget } from '../node-head';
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
  /** The node head's targets on this axis. */
  private readonly targets: Record<'start' | 'end' | 'span', NodeTarget>;
  /** What `relations` last listed. */
  private readonly listed: Record<'offsets' | 'anchors' | 'signs', Int32Array>;

  constructor(
    private readonly evidence: Evidence,
    private readonly axis: Axis,
  ) {
    this.targets = { start: `start${axis}`, end: `end${axis}`, span: axis === 'Row' ? 'rowSpan' : 'colSpan' };
    this.starts = groupStarts(evidence, axis);
    this.size = this.starts.reduce((a, b) => Math.max(a, b)) + 1;
    this.ends = this.starts.map((start, node) => Math.min(this.size - 1, start + this.likeliestSpan(node)));
    this.moving = new Uint8Array(this.starts.length);
    const room = evidence.graph.edges.length;
    this.listed = {
      offsets: new Int32Array(room),
      anchors: new Int32Array(room),
      signs: new Int32Array(room),
    };
  }

  /** Marks the nodes of each edge that predicts something other than their places. Only they can gain by moving. */
  disputed(): Uint8Array {
    const {
      edgeCosts,
      graph: { sources, targets },
    } = this.evidence;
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
    for (const node of nodes) {
      this.propose(node, 'start', starts);
      this.propose(node, 'end', ends);
    }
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

  private renumber(kept: Uint8Array): void {
    let size = 0;
    const numbers = Int32Array.from(kept, (keep) => Math.max(0, (size += keep) - 1));
    for (const values of [this.starts, this.ends])
      values.forEach((value, node) => (values[node] = numbers[value]));
    this.size = size;
  }

  /** For each row or column, the cost saved by fusing it with the one before. */
  private fusingGains(): Float64Array {
    const {
      edgeCosts,
      graph: { sources, targets },
    } = this.evidence;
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

  private likeliestSpan(node: number): number {
    const offset = this.evidence.nodeOffset(node, this.targets.span);
    return Math.max(0, this.evidence.nodeCosts.subarray(offset, offset + NODE_CLASSES).indexOf(0));
  }

  /**
   * Lists each relation that involves the start or end of `node` and a node that stays, and returns how many there are.
   * Its cost is that of the class of `sign · (anchor − value)`, from its offset on.
   */
  private relations(node: number, side: 'start' | 'end'): number {
    const { sources, targets, starts, edges } = this.evidence.graph;
    const { offsets, anchors, signs } = this.listed;
    const isStart = side === 'start';
    const same = isStart ? this.starts : this.ends;
    const opposite = isStart ? this.ends : this.starts;
    let count = 0;
    for (let at = starts[node]; at < starts[node + 1]; at++) {
      const edge = edges[at];
      const other = sources[edge] + targets[edge] - node;
      if (this.moving[other]) continue;
      const leaves = sources[edge] === node;
      const offset = this.evidence.edgeOffset(edge, this.axis);
      signs[count] = signs[count + 1] = leaves ? 1 : -1;
      offsets[count] = offset + (isStart ? 0 : DIFFERENCE_CLASSES);
      anchors[count++] = same[other];
      offsets[count] = offset + (isStart === leaves ? 3 : 2) * DIFFERENCE_CLASSES;
      anchors[count++] = opposite[other];
    }
    return count;
  }

  /** Adds to `values` where one side of `node` is, and wherever a prediction that disagrees with that would put it. */
  private propose(node: number, side: 'start' | 'end', values: Set<number>): void {
    const { edgeCosts } = this.evidence;
    const { offsets, anchors, signs } = this.listed;
    const now = (side === 'start' ? this.starts : this.ends)[node];
    values.add(now);
    for (let at = 0, count = this.relations(node, side); at < count; at++) {
      if (edgeCosts[offsets[at] + differenceClass(signs[at] * (anchors[at] - now))] === 0) continue;
      let wanted = -MAX_DIFFERENCE;
      while (edgeCosts[offsets[at] + MAX_DIFFERENCE + wanted] > 0) wanted++;
      values.add(Math.max(0, Math.min(this.size - 1, anchors[at] - signs[at] * wanted)));
    }
  }

  private costs(nodes: readonly number[], side: 'start' | 'end', values: readonly number[]): Float64Array {
    const { edgeCosts, nodeCosts } = this.evidence;
    const { offsets, anchors, signs } = this.listed;
    const border = side === 'start' ? 0 : this.size - 1;
    const totals = new Float64Array(values.length);
    for (const node of nodes) {
      const count = this.relations(node, side);
      // Of the node head's coordinates only "at the border or not" is used: counting further is unreliable.
      const offset = this.evidence.nodeOffset(node, this.targets[side]);
      let inside = Infinity;
      for (let at = offset + 1; at < offset + NODE_CLASSES; at++) inside = Math.min(inside, nodeCosts[at]);
      for (let index = 0; index < values.length; index++) {
        const value = values[index];
        let total = BORDER_WEIGHT * (value === border ? nodeCosts[offset] : inside);
        for (let at = 0; at < count; at++)
          total += edgeCosts[offsets[at] + differenceClass(signs[at] * (anchors[at] - value))];
        totals[index] += total;
      }
    }
    return totals;
  }

  private cheapest(
    nodes: readonly number[],
    starts: number[],
    ends: number[],
  ): { start: number; end: number } | undefined {
    const [startCosts, endCosts] = [this.costs(nodes, 'start', starts), this.costs(nodes, 'end', ends)];
    const spanCosts = new Float64Array(NODE_CLASSES);
    for (const node of nodes) {
      const offset = this.evidence.nodeOffset(node, this.targets.span);
      for (let span = 0; span < NODE_CLASSES; span++)
        spanCosts[span] += SPAN_WEIGHT * this.evidence.nodeCosts[offset + span];
    }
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
