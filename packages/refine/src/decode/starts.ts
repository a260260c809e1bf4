import { clusterEdges } from './cluster';
import type { Axis, Evidence } from './evidence';

/** A first start row or column for each node: groups that start together, numbered in their order. */
export function groupStarts(evidence: Evidence, axis: Axis): Int32Array {
  const { nodes, graph } = evidence;
  const side = axis === 'Row' ? 1 : 0;
  const groups = clusterEdges(graph, evidence.margins[`start${axis}`])
    .map((members) => {
      const sides = new Float64Array(members.map((node) => nodes[node].box[side])).sort();
      return { members, position: sides[(sides.length - 1) >> 1] };
    })
    .sort((a, b) => a.position - b.position)
    .map(({ members }) => members);

  const starts = new Int32Array(nodes.length);
  groups.forEach((members, index) => members.forEach((node) => (starts[node] = index)));
  return starts;
}
