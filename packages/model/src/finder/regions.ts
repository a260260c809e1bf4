import type { Node } from '@legr/graph';
import { cluster, type Vote } from '@legr/refine';
import { boxArea, enclose, holdsCentre, intersectionArea, type Box } from '@legr/table/internal';
import { meanOver } from './prediction';

/** The mean chance of being in a table that a region's nodes need. One row or column needs more. */
const NEEDED = { table: 0.7, strip: 0.9 };
/** A line whose mean chance is below this counts against the run of lines that it is in. */
const EVEN = 0.35;

const boxOf = (members: readonly number[], nodes: readonly Node[]): Box =>
  enclose(members.map((node) => nodes[node].box)) as Box;

export function isTable(members: readonly number[], nodes: readonly Node[], chances: Float64Array): boolean {
  if (members.length < 2) return false;
  const boxes = members.map((node) => nodes[node].box);
  const sideBySide =
    boxes.reduce((x, box) => Math.min(x, box[2]), Infinity) <
    boxes.reduce((x, box) => Math.max(x, box[0]), -Infinity);
  const stacked = members.some((node) => nodes[node].line !== nodes[members[0]].line);
  return meanOver(members, chances) >= (sideBySide && stacked ? NEEDED.table : NEEDED.strip);
}

/**
 * Cuts a cluster into the runs of lines that are likeliest a table. A few words of the prose round a table are often
 * linked to it, and its box must not reach out to them. `members` are sorted.
 */
function likeliestRuns(
  members: readonly number[],
  nodes: readonly Node[],
  chances: Float64Array,
): number[][] {
  if (members.length < 2) return [];
  const box = boxOf(members, nodes);
  const lines = new Map<number, number[]>();
  for (let node = members[0]; node <= members[members.length - 1]; node++) {
    const { box: own, line } = nodes[node];
    if (!holdsCentre(box, own)) continue;
    if (!lines.has(line)) lines.set(line, []);
    lines.get(line)?.push(node);
  }
  let best = { from: 0, to: Infinity, sum: 0 };
  let run = { ...best };
  for (const [line, inside] of lines) {
    const gain = meanOver(inside, chances) - EVEN;
    run =
      run.sum > 0 ? { from: run.from, to: line, sum: run.sum + gain } : { from: line, to: line, sum: gain };
    if (run.sum > best.sum) best = run;
  }
  const side = (node: number): number =>
    Number(nodes[node].line > best.to) - Number(nodes[node].line < best.from);
  const [above, within, below] = [-1, 0, 1].map((wanted) => members.filter((node) => side(node) === wanted));
  if (within.length === 0) return [];
  return [within, ...[above, below].flatMap((rest) => likeliestRuns(rest, nodes, chances))];
}

function fuseOverlapping(boxes: readonly Box[]): Box[] {
  const fused: Box[] = [];
  const waiting = [...boxes];
  for (let box = waiting.pop(); box; box = waiting.pop()) {
    const next = box;
    const hit = fused.findIndex(
      (other) => intersectionArea(other, next) > 0.2 * Math.min(boxArea(other), boxArea(next)),
    );
    if (hit < 0) fused.push(next);
    else waiting.push(enclose([next, ...fused.splice(hit, 1)]) ?? next);
  }
  return fused;
}

/** The boxes that may be tables, top to bottom. */
export function tableRegions(nodes: readonly Node[], chances: Float64Array, votes: readonly Vote[]): Box[] {
  const likely = votes.filter(({ a, b }) => chances[a] > 0.5 && chances[b] > 0.5);
  const boxes = cluster(nodes.length, likely)
    .flatMap((members) =>
      likeliestRuns(
        members.sort((a, b) => a - b),
        nodes,
        chances,
      ),
    )
    .filter((members) => isTable(members, nodes, chances))
    .map((members) => boxOf(members, nodes));
  return fuseOverlapping(boxes).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}
