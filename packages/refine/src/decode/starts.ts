import { cluster, type Vote } from './cluster';
import type { Axis, Evidence } from './evidence';

/** A first start row or column for each node: groups that start together, numbered in their order. */
export function groupStarts(evidence: Evidence, axis: Axis): Int32Array {
  const { nodes, sources, targets } = evidence;
  const votes: Vote[] = [];
  for (let edge = 0; edge < targets.length; edge++) {
    if (targets[edge] === sources[edge]) continue;
    votes.push({
      a: sources[edge],
      b: targets[edge],
      weight: evidence.zeroMargin(evidence.edgeOffset(edge, axis)),
    });
  }
  const side = axis === 'Row' ? 1 : 0;
  const groups = cluster(nodes.length, votes)
    .map((members) => {
      const sides = new Float64Array(members.map((node) => nodes[node].box[side])).sort();
      return { members, position: sides[(sides.length - 1) >> 1] };
    })
    .sort((a, b) => a.position - b.position)
    .map(({ members }) => members);

  const starts = new Int32Array(nodes.length);
  groups.forEach((members, index) => members.forEach((node) => (starts[node] = index)));
  // Position misleads where a group holds only centred, spanning text, so the edges may swap neighbours.
  for (let pass = 0, swapped = true; swapped && pass < 4; pass++) {
    swapped = false;
    for (let index = 0; index + 1 < groups.length; index++) {
      if (orderMargin(evidence, axis, groups[index], starts, index + 1) >= 0) continue;
      [groups[index], groups[index + 1]] = [groups[index + 1], groups[index]];
      for (const at of [index, index + 1]) for (const node of groups[at]) starts[node] = at;
      swapped = true;
    }
  }
  return starts;
}

/** How much likelier it is that group `next` comes after `members` than before them. */
function orderMargin(
  evidence: Evidence,
  axis: Axis,
  members: number[],
  starts: Int32Array,
  next: number,
): number {
  const { sources, targets, edgeCosts: costs } = evidence;
  let margin = 0;
  for (const node of members) {
    for (const edge of evidence.incident[node]) {
      if (starts[sources[edge] + targets[edge] - node] !== next) continue;
      const at = evidence.edgeOffset(edge, axis);
      const forwards = Math.min(costs[at], costs[at + 1]) - Math.min(costs[at + 3], costs[at + 4]);
      margin += sources[edge] === node ? forwards : -forwards;
    }
  }
  return margin;
}
