import type { TableInput } from '../input';
import { buildTrees, similarity } from '../teds/teds';
import type { TedsOptions, TreeNode } from '../teds/tree';

/** TEDS by plain Zhang–Shasha and plain Levenshtein, to check and time the fast search against. */
export function textbookTeds(pred: TableInput, truth: TableInput, options: TedsOptions = {}): number {
  const [a, b] = buildTrees(pred, truth, options);
  return a && b ? similarity(zhangShasha(a.nodes, b.nodes), a, b) : 0;
}

function zhangShasha(a: TreeNode[], b: TreeNode[]): number {
  const [firstA, firstB] = [a, b].map((nodes) => Int32Array.from(nodes, ({ first }) => first));
  const width = b.length + 1;
  const trees = new Float64Array(a.length * width);
  const forests = new Float64Array((a.length + 1) * width);
  const rootsB = keyRoots(firstB);
  for (const rootA of keyRoots(firstA)) {
    for (const rootB of rootsB) {
      const startA = firstA[rootA];
      const startB = firstB[rootB];
      for (let j = startB; j <= rootB + 1; j++) forests[startA * width + j] = j - startB;
      for (let i = startA; i <= rootA; i++) {
        forests[(i + 1) * width + startB] = i + 1 - startA;
        for (let j = startB; j <= rootB; j++) {
          const at = i * width + j;
          const skip = Math.min(forests[at + 1], forests[at + width]) + 1;
          if (firstA[i] === startA && firstB[j] === startB) {
            forests[at + width + 1] = trees[at] = Math.min(skip, forests[at] + rename(a[i], b[j]));
          } else forests[at + width + 1] = Math.min(skip, forests[firstA[i] * width + firstB[j]] + trees[at]);
        }
      }
    }
  }
  return trees[(a.length - 1) * width + b.length - 1];
}

/** For each leaf, the highest node whose subtree starts with it. */
function keyRoots(firsts: Int32Array): number[] {
  return [...new Map(Array.from(firsts, (first, node) => [first, node])).values()].sort((x, y) => x - y);
}

function rename(a: TreeNode, b: TreeNode): number {
  if (a.kind !== b.kind) return 1;
  const longer = Math.max(a.tokens.length, b.tokens.length);
  return longer === 0 ? 0 : levenshtein(a.tokens, b.tokens) / longer;
}

function levenshtein(a: string, b: string): number {
  const row: number[] = [];
  for (let j = 0; j <= b.length; j++) row.push(j);
  for (let i = 0; i < a.length; i++) {
    let diagonal = row[0]++;
    for (let j = 0; j < b.length; j++) {
      const best = Math.min(
        row[j] + 1,
        row[j + 1] + 1,
        diagonal + (a.charCodeAt(i) === b.charCodeAt(j) ? 0 : 1),
      );
      diagonal = row[j + 1];
      row[j + 1] = best;
    }
  }
  return row[b.length];
}
