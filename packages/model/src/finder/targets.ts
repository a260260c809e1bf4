import type { Tensor, TrainingOps } from '@legr/nn';
import type { FoundTable } from '@legr/table';
import { nodeLabels } from '../targets';
import type { Example } from '../types';
import { ROLES } from './roles';

export type PageTargets = Record<'roles' | 'links', Float32Array>;

const TYPICAL_NODES = 128;
/** The nodes of a table with fewer than `nodes` count up to `most` times, as a page's prose would drown them. */
const SMALL = { nodes: 60, most: 3 };

export function pageTargets(
  { layout, graph }: Example,
  tables: readonly Pick<FoundTable, 'segments' | 'caption' | 'notes'>[],
  segmentCount: number,
): PageTargets {
  // A label is the table's number and the role in one; 0 is text that belongs to no table.
  const labels = new Int32Array(segmentCount);
  tables.forEach((table, index) => {
    ROLES.forEach((role, code) => {
      if (role !== 'other')
        for (const segment of table[role]) labels[segment] = (index + 1) * ROLES.length + code;
    });
  });
  const { nodeCount, neighbours } = graph;
  const count = neighbours.length / nodeCount;
  const weight = 1 / Math.sqrt(nodeCount * TYPICAL_NODES);
  const targets = {
    roles: new Float32Array(nodeCount * ROLES.length),
    links: new Float32Array(neighbours.length * 2),
  };
  const labelled = nodeLabels(layout.nodes, labels);
  const tableOf = (node: number): number => Math.floor(labelled[node] / ROLES.length);
  const sizes = new Int32Array(tables.length + 1);
  labelled.forEach((_, node) => sizes[tableOf(node)]++);
  const boosts = Array.from(sizes, (size, table) =>
    table === 0 ? 1 : Math.max(1, Math.min(SMALL.most, Math.sqrt(SMALL.nodes / size))),
  );
  labelled.forEach((label, node) => {
    targets.roles[node * ROLES.length + (label % ROLES.length)] = weight * boosts[tableOf(node)];
  });
  neighbours.forEach((other, edge) => {
    const node = Math.floor(edge / count);
    // Links are asked about only between nodes that belong to some table.
    if (other === node || tableOf(node) === 0 || tableOf(other) === 0) return;
    targets.links[2 * edge + Number(tableOf(node) === tableOf(other))] = (2 * weight) / count;
  });
  return targets;
}

export function finderLoss(
  ops: TrainingOps,
  outputs: Record<keyof PageTargets, Tensor>,
  targets: PageTargets,
): Record<string, Tensor> {
  return {
    roles: ops.crossEntropy(outputs.roles, targets.roles, ROLES.length),
    links: ops.crossEntropy(outputs.links, targets.links, 2),
  };
}
