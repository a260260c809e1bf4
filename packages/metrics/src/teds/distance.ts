import { checkLimit, StepCounter } from '../limits';
import { PairCache } from '../pair-cache';
import { RenameCosts } from './rename';
import type { TreeNode } from './tree';

const [DELETE, INSERT, MATCH] = [0, 1, 2];

/** The distances from one prefix of forest A to the prefixes of forest B. Only `low` to `high` are within budget. */
interface Row {
  /** Indexed by the postorder index at which B's prefix ends (exclusive). */
  values: Float64Array;
  low: number;
  high: number;
  /** Holders of the row. It goes back to the pool at 0. */
  users: number;
}

/** For each row, the last move to each of its entries from `low` on. */
type Trace = { low: number; moves: Uint8Array }[];

/**
 * Exact ordered tree edit distance, with insertions and deletions at 1. It uses the Zhang–Shasha recurrence over
 * prefixes of the postorder, and skips what cannot be on a cheapest path:
 *
 * - It searches within a budget, which grows until a path fits. An entry is dropped once its distance, plus the
 *   difference between the numbers of nodes still to come, is over budget. That leaves a narrow band.
 * - Matching two nodes costs at least the entry diagonally before. Their text and children are compared only if
 *   that bound beats deleting or inserting, and then only within what is left of the budget.
 */
export class TreeDistance {
  private readonly steps = new StepCounter();
  private readonly rename: RenameCosts;
  private readonly firstA: Int32Array;
  private readonly firstB: Int32Array;
  /** The distance between the children of two nodes; or, as `-1 - x`, that it is over x. */
  private readonly known: PairCache;
  /** Numbers the nodes that have children, which alone enter `known`. */
  private readonly parentsA: Int32Array;
  private readonly parentsB: Int32Array;
  /** For each leaf of A, the highest node whose subtree starts with it. */
  private readonly topA: Int32Array;
  private readonly pool: Row[] = [];

  /** Both trees are in postorder and have equal roots, so some cheapest script matches those. */
  constructor(a: readonly TreeNode[], b: readonly TreeNode[]) {
    this.rename = new RenameCosts(a, b, this.steps);
    this.firstA = new Int32Array(a.map(({ first }) => first));
    this.firstB = new Int32Array(b.map(({ first }) => first));
    this.parentsA = numberParents(this.firstA);
    this.parentsB = numberParents(this.firstB);
    this.known = new PairCache(this.parentsA[a.length - 1] + 1, this.parentsB[b.length - 1] + 1);
    this.topA = new Int32Array(a.length);
    this.firstA.forEach((first, node) => (this.topA[first] = node));
  }

  distance(): number {
    return this.search(this.firstA.length - 1, this.firstB.length - 1);
  }

  /** The pairs of nodes that a cheapest script keeps, roots excluded, each with the cost of renaming. */
  mapping(): [a: number, b: number, cost: number][] {
    const pairs: [number, number, number][] = [];
    const pending = [[this.firstA.length - 1, this.firstB.length - 1]];
    for (const [parentA, parentB] of pending) {
      const [startA, startB] = [this.firstA[parentA], this.firstB[parentB]];
      if (startA === parentA || startB === parentB) continue;
      const trace: Trace = [];
      this.search(parentA, parentB, trace);
      for (let i = parentA - 1, j = parentB - 1; i >= startA && j >= startB;) {
        const { low, moves } = trace[i - startA];
        const move = moves[j + 1 - low];
        if (move === DELETE) i--;
        else if (move === INSERT) j--;
        else {
          pairs.push([i, j, this.rename.cost(i, j)]);
          pending.push([i, j]);
          [i, j] = [this.firstA[i] - 1, this.firstB[j] - 1];
        }
      }
    }
    return pairs;
  }

  /** The distance between the children of two nodes, found by doubling the budget's slack. */
  private search(parentA: number, parentB: number, trace?: Trace): number {
    const [sizeA, sizeB] = [parentA - this.firstA[parentA], parentB - this.firstB[parentB]];
    const gap = Math.abs(sizeA - sizeB);
    for (let slack = 2; ; slack *= 2) {
      checkLimit('band', Math.min(sizeA, sizeB) * Math.min(gap + slack / 2, Math.max(sizeA, sizeB)));
      const distance = this.forests(parentA, parentB, gap + slack, trace);
      if (distance < Infinity) return distance;
    }
  }

  /** As `forests`, but remembers, and answers at once where the sizes decide. */
  private children(i: number, j: number, budget: number): number {
    const sizeA = i - this.firstA[i];
    const sizeB = j - this.firstB[j];
    if (sizeA === 0 || sizeB === 0) return sizeA + sizeB;
    if (Math.abs(sizeA - sizeB) > budget) return Infinity;
    const known = this.known.get(this.parentsA[i], this.parentsB[j]);
    if (known >= 0) return known;
    if (-1 - known >= budget) return Infinity;
    const distance = this.forests(i, j, budget);
    this.known.set(this.parentsA[i], this.parentsB[j], distance < Infinity ? distance : -1 - budget);
    return distance;
  }

  /** The distance between the children of two nodes, or Infinity if it is over `budget`. */
  private forests(parentA: number, parentB: number, budget: number, trace?: Trace): number {
    const { firstA, topA } = this;
    const startA = firstA[parentA];
    const startB = this.firstB[parentB];
    let row = this.firstRow(startB, parentB, parentA - startA, budget);
    // The rows from just before each subtree that is still open, innermost last.
    const bases: Row[] = [];
    for (let i = startA; i < parentA && row.low <= row.high; i++) {
      if (firstA[i] === i) {
        row.users++;
        bases.push(row);
      }
      const base = bases[bases.length - 1];
      const next = this.takeRow();
      this.fillRow(next, row, base, i, startA, parentA, parentB, budget, trace);
      if (topA[firstA[i]] === i) {
        bases.pop();
        this.release(base);
      }
      this.release(row);
      row = next;
    }
    const distance = row.low <= row.high && row.high === parentB ? row.values[parentB] : Infinity;
    this.release(row);
    for (const base of bases) this.release(base);
    return distance;
  }

  /** From nothing to each prefix of B. */
  private firstRow(startB: number, endB: number, sizeA: number, budget: number): Row {
    const row = this.takeRow();
    let end = startB;
    for (; end <= endB && end - startB + Math.abs(sizeA - (endB - end)) <= budget; end++) {
      row.values[end] = end - startB;
    }
    row.low = startB;
    row.high = end - 1;
    return row;
  }

  /** Extends A's prefix by node `i`. `above` is the row before it, and `base` the row before its subtree. */
  private fillRow(
    row: Row,
    above: Row,
    base: Row,
    i: number,
    startA: number,
    endA: number,
    endB: number,
    budget: number,
    trace?: Trace,
  ): void {
    const { firstB, rename } = this;
    const { values } = row;
    const { values: up, low: from, high: to } = above;
    const leftmost = this.firstA[i] === startA;
    const startB = firstB[endB];
    const leaf = this.firstA[i] === i;
    // Where as many nodes of B are still to come as of A.
    const level = endB - (endA - 1 - i);
    const moves = trace && new Uint8Array(endB + 1 - from);
    let low = endB + 1;
    let high = -1;
    let left = Infinity;
    let end = from;
    for (; end <= endB && (end <= to + 1 || left < Infinity); end++) {
      const allowed = budget - Math.abs(end - level);
      let best = end <= to ? up[end] + 1 : Infinity;
      let move = DELETE;
      if (left + 1 < best) {
        best = left + 1;
        move = INSERT;
      }
      const diagonal = end > from && end <= to + 1 ? up[end - 1] : Infinity;
      if (diagonal < best && diagonal <= allowed) {
        const j = end - 1;
        const first = firstB[j];
        const cost = rename.cost(i, j, best - diagonal);
        let match = diagonal + cost;
        // For two leaves, or two subtrees that fill their prefixes, the bound is the cost itself.
        if (match < best && match <= allowed && !(leaf && first === j) && !(leftmost && first === startB)) {
          const before = first >= base.low && first <= base.high ? base.values[first] + cost : Infinity;
          match = before + this.children(i, j, Math.min(best, allowed) - before);
        }
        if (match < best) {
          best = match;
          move = MATCH;
        }
      }
      if (best <= allowed) {
        if (high < 0) low = end;
        high = end;
      } else best = Infinity;
      values[end] = left = best;
      if (moves) moves[end - from] = move;
    }
    row.low = low;
    row.high = high;
    this.steps.spend(end - from);
    if (moves) trace[i - startA] = { low: from, moves: moves.slice(0, end - from) };
  }

  private takeRow(): Row {
    const row = this.pool.pop() ?? {
      values: new Float64Array(this.firstB.length),
      low: 0,
      high: 0,
      users: 0,
    };
    row.users = 1;
    return row;
  }

  private release(row: Row): void {
    if (--row.users === 0) this.pool.push(row);
  }
}

function numberParents(firsts: Int32Array): Int32Array {
  let count = 0;
  return firsts.map((first, node) => (first < node ? count++ : count));
}
