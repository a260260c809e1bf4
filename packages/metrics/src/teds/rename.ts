import { distance } from 'fastest-levenshtein';
import type { StepCounter } from '../limits';
import { numbering } from '../numbering';
import { PairCache } from '../pair-cache';
import type { TreeNode } from './tree';

/** Up to this many tokens, comparing two cells again is quicker than remembering the result. */
const SHORT = 32;

/** The cost of turning node `i` of one tree into node `j` of the other. */
export class RenameCosts {
  private readonly kindsA: Int32Array;
  private readonly kindsB: Int32Array;
  private readonly tokensA: string[];
  private readonly tokensB: string[];
  private longCost?: (i: number, j: number) => number;

  constructor(
    a: readonly TreeNode[],
    b: readonly TreeNode[],
    private readonly steps: StepCounter,
  ) {
    const kindId = numbering();
    this.kindsA = new Int32Array(a.map(({ kind }) => kindId(kind)));
    this.kindsB = new Int32Array(b.map(({ kind }) => kindId(kind)));
    this.tokensA = a.map(({ tokens }) => tokens);
    this.tokensB = b.map(({ tokens }) => tokens);
  }

  /** Exact if below `enough`; otherwise any value from `enough` up to the cost, where that saves work. */
  cost(i: number, j: number, enough = Infinity): number {
    if (this.kindsA[i] !== this.kindsB[j]) return 1;
    const a = this.tokensA[i];
    const b = this.tokensB[j];
    if (a === b) return 0;
    const longer = Math.max(a.length, b.length);
    const atLeast = (Math.abs(a.length - b.length) || 1) / longer;
    if (atLeast >= enough) return atLeast;
    if (longer <= SHORT) {
      this.steps.spend(longer);
      return distance(a, b) / longer;
    }
    this.longCost ??= new PairCache(this.tokensA.length, this.tokensB.length).around((row, col) =>
      this.longDistance(this.tokensA[row], this.tokensB[col]),
    );
    return this.longCost(i, j) / longer;
  }

  /** Leaves out what both start and end with, which is most of a long cell that is nearly right. */
  private longDistance(a: string, b: string): number {
    const shorter = Math.min(a.length, b.length);
    let [head, tail] = [0, 0];
    while (head < shorter && a[head] === b[head]) head++;
    while (head + tail < shorter && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
    const [restA, restB] = [a.slice(head, a.length - tail), b.slice(head, b.length - tail)];
    this.steps.spend(a.length + b.length + (restA.length * restB.length) / 32);
    return distance(restA, restB);
  }
}
