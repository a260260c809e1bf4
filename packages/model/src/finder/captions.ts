import type { Node } from '@legr/graph';
import { cluster, type Vote } from '@legr/refine';
import { enclose, type Box } from '@legr/table/internal';
import { meanOver } from './prediction';

/** The mean chance that a block needs to be a caption or a note, and how far from its table it may be, in its own line heights. */
const NEEDED = 0.6;
const REACH = 5;

/**
 * For each table, the nodes of the blocks that have some role, such as caption. `chances` are for that role, and
 * `owners` give each node's table, or -1.
 */
export function attachedBlocks(
  nodes: readonly Node[],
  chances: Float64Array,
  votes: readonly Vote[],
  outward: readonly Vote[],
  owners: Int32Array,
  tables: readonly Box[],
): number[][] {
  const has = (node: number): boolean => chances[node] > 0.5 && owners[node] < 0;
  const blocks = cluster(
    nodes.length,
    votes.filter(({ a, b }) => has(a) && has(b)),
  ).filter(([node]) => has(node));
  const blockOf = new Map(blocks.flatMap((block, index) => block.map((node) => [node, index])));
  const sums = blocks.map(() => new Float64Array(tables.length));
  for (const { a, b, weight } of outward) {
    const block = blockOf.get(b);
    if (block !== undefined) sums[block][owners[a]] += weight;
  }
  const attached = tables.map((): number[] => []);
  blocks.forEach((block, index) => {
    const best = Math.max(...sums[index]);
    if (best <= 0 || meanOver(block, chances) < NEEDED) return;
    const owner = sums[index].indexOf(best);
    const [box, table] = [enclose(block.map((node) => nodes[node].box)) as Box, tables[owner]];
    const line = nodes[block[0]].box[3] - nodes[block[0]].box[1];
    if (Math.max(table[1] - box[3], box[1] - table[3]) <= REACH * line) attached[owner].push(...block);
  });
  return attached;
}
