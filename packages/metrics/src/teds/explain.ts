import type { TableInput } from '../input';
import { describeNodes, type TedsNode } from './describe';
import { TreeDistance } from './distance';
import { buildTrees, similarity } from './teds';
import type { TedsOptions } from './tree';

/** One step of the edit script, named for what the prediction did wrong. */
export type Edit = { cost: number } & (
  | { kind: 'inserted'; pred: TedsNode; truth?: undefined }
  | { kind: 'dropped'; pred?: undefined; truth: TedsNode }
  | { kind: 'misread' | 'respanned' | 'retagged'; pred: TedsNode; truth: TedsNode }
);

export interface TedsExplanation {
  /** What `teds` returns. */
  score: number;
  /** The sum of the edits' costs. */
  distance: number;
  /** A cheapest script, from the top of the tables down. Empty if a side holds no table. */
  edits: Edit[];
  /** The nodes below each table, children before their parent; the edits point at these very objects. */
  pred?: TedsNode[];
  truth?: TedsNode[];
}

/** The edit script behind a TEDS score. */
export function explainTeds(pred: TableInput, truth: TableInput, options: TedsOptions = {}): TedsExplanation {
  const [a, b] = buildTrees(pred, truth, options);
  const [predNodes, truthNodes] = [a, b].map((tree) => tree && describeNodes(tree).slice(0, -1));
  const sides = { pred: predNodes, truth: truthNodes };
  if (!a || !b || !predNodes || !truthNodes) return { score: 0, distance: 0, edits: [], ...sides };
  const edits = script(new TreeDistance(a.nodes, b.nodes).mapping(), predNodes, truthNodes);
  const distance = edits.reduce((sum, { cost }) => sum + cost, 0);
  return { score: similarity(distance, a, b), distance, edits, ...sides };
}

function script(mapping: [number, number, number][], preds: TedsNode[], truths: TedsNode[]): Edit[] {
  const edits: Edit[] = [];
  let [nextPred, nextTruth] = [0, 0];
  const skipTo = (i: number, j: number): void => {
    for (const pred of preds.slice(nextPred, i)) edits.push({ kind: 'inserted', cost: 1, pred });
    for (const truth of truths.slice(nextTruth, j)) edits.push({ kind: 'dropped', cost: 1, truth });
    [nextPred, nextTruth] = [i + 1, j + 1];
  };
  for (const [i, j, cost] of mapping.sort((x, y) => x[0] - y[0])) {
    skipTo(i, j);
    if (cost > 0)
      edits.push({ kind: renameKind(preds[i], truths[j]), cost, pred: preds[i], truth: truths[j] });
  }
  skipTo(preds.length, truths.length);
  return edits;
}

function renameKind(pred: TedsNode, truth: TedsNode): 'misread' | 'respanned' | 'retagged' {
  if (pred.tag !== truth.tag) return 'retagged';
  return pred.rowSpan === truth.rowSpan && pred.colSpan === truth.colSpan ? 'misread' : 'respanned';
}
