import type { Node } from '@legr/graph';
import { cluster, type Vote } from '@legr/refine';
import {
  boxArea,
  boxAround,
  enclose,
  holdsCentre,
  intersectionArea,
  runsOf,
  type Box,
} from '@legr/table/internal';
import { meanOver } from './prediction';

/** The mean chance of being in a table that a region's nodes need. One row or column needs more. */
const NEEDED = { table: 0.7, strip: 0.9 };
/** Of a region that falls short of that, runs of this many lines are kept if each line has this mean chance. */
const SURE = { chance: 0.8, lines: 3 };

export const boxOf = (members: readonly number[], nodes: readonly Node[]): Box =>
  boxAround(members.map((node) => nodes[node]));

export function isTable(members: readonly number[], nodes: readonly Node[], chances: Float64Array): boolean {
  if (members.length < 2) return false;
  const boxes = members.map((node) => nodes[node].box);
  const sideBySide =
    boxes.reduce((x, box) => Math.min(x, box[2]), Infinity) <
    boxes.reduce((x, box) => Math.max(x, box[0]), -Infinity);
  const stacked = members.some((node) => nodes[node].line !== nodes[members[0]].line);
  return meanOver(members, chances) >= (sideBySide && stacked ? NEEDED.table : NEEDED.strip);
}

/** The nodes from the first of `members` to the last that lie in their box. */
function within(members: readonly number[], nodes: readonly Node[]): number[] {
  const [box, sorted] = [boxOf(members, nodes), members.toSorted((a, b) => a - b)];
  const first = sorted[0];
  const between = Array.from({ length: sorted[sorted.length - 1] - first + 1 }, (_, step) => first + step);
  return between.filter((node) => holdsCentre(box, nodes[node].box));
}

function sureRuns(inside: readonly number[], nodes: readonly Node[], chances: Float64Array): number[][] {
  const lines = runsOf(inside, (a, b) => nodes[a].line === nodes[b].line);
  const runs: number[][][] = [[]];
  for (const line of lines) {
    if (meanOver(line, chances) >= SURE.chance) runs[runs.length - 1].push(line);
    else runs.push([]);
  }
  return runs.filter((run) => run.length >= SURE.lines).map((run) => run.flat());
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
    .filter((members) => members.length > 1)
    .flatMap((members) => {
      const inside = within(members, nodes);
      // Words of the prose round a table may be linked to it. If they spoil its box, the table itself is still kept.
      return isTable(inside, nodes, chances) ? [members] : sureRuns(inside, nodes, chances);
    })
    .filter((members) => isTable(members, nodes, chances))
    .map((members) => boxOf(members, nodes));
  return fuseOverlapping(boxes).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}
