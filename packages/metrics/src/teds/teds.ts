import type { TableInput } from '../input';
import { Alphabet } from './alphabet';
import { TreeDistance } from './distance';
import { buildTree, type TedsOptions, type Tree } from './tree';

/**
 * Tree-edit-distance-based similarity, as PubTabNet's reference computes it: 1 for equal tables, 0 if either
 * side holds none, and below 0 for some very unlike ones.
 */
export function teds(pred: TableInput, truth: TableInput, options: TedsOptions = {}): number {
  const [a, b] = buildTrees(pred, truth, options);
  return a && b ? similarity(new TreeDistance(a.nodes, b.nodes).distance(), a, b) : 0;
}

export function buildTrees(pred: TableInput, truth: TableInput, options: TedsOptions): (Tree | undefined)[] {
  const alphabet = new Alphabet();
  return [pred, truth].map((input) => buildTree(input, options, alphabet));
}

export function similarity(distance: number, a: Tree, b: Tree): number {
  return 1 - distance / Math.max(a.size, b.size, 1);
}
