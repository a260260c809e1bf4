import type { Node } from '@legr/graph';
import type { Vote } from '@legr/refine';
import { holdsCentre, type FoundTable } from '@legr/table/internal';
import { attachedBlocks } from './captions';
import { IN_TABLE, linkVotes, meanOver, outwardVotes, roleChances, type PagePrediction } from './prediction';
import { boxOf, isTable, tableRegions } from './regions';
import { ROLES } from './roles';

/** Parts a page's nodes into tables, top to bottom, each with its caption and notes. No node is in two. */
export function decodePage(prediction: PagePrediction): FoundTable[] {
  const { nodes } = prediction;
  const roles = roleChances(prediction);
  const chances = roles[IN_TABLE];
  if (chances.every((chance) => chance <= 0.5)) return [];
  const votes = linkVotes(prediction, (node) => roles[0][node] < 0.8);

  const owners = new Int32Array(nodes.length).fill(-1);
  const tables: number[][] = [];
  for (const region of tableRegions(nodes, chances, votes)) {
    const members = [...nodes.keys()].filter(
      (node) => owners[node] < 0 && holdsCentre(region, nodes[node].box),
    );
    if (!isTable(members, nodes, chances)) continue;
    for (const node of members) owners[node] = tables.length;
    tables.push(members);
  }

  const outward = outwardVotes(votes, owners);
  const boxes = tables.map((members) => boxOf(members, nodes));
  const [captions, notes] = (['caption', 'notes'] as const).map((role) =>
    attachedBlocks(nodes, roles[ROLES.indexOf(role)], votes, outward, owners, boxes),
  );
  const doubts = outlineDoubts(tables, nodes, chances, outward, owners);
  const taken = new Set<number>();
  // A segment that was cut into pieces stays whole, with the first table or block that has a piece of it.
  const sources = (members: readonly number[]): number[] =>
    members
      .flatMap((node) => nodes[node].pieces.map(({ source }) => source))
      .filter((source) => !taken.has(source) && taken.add(source))
      .sort((a, b) => a - b);
  return tables
    .map(sources)
    .map((segments, index) => {
      // A caption is on one side only. Given both, the text below is the heading of what follows.
      const above = captions[index].filter((node) => nodes[node].box[1] < boxes[index][1]);
      const caption = sources(above.length > 0 ? above : captions[index]);
      return {
        box: boxes[index],
        segments,
        caption,
        notes: sources(notes[index]),
        confidence: 1 - doubts[index],
      };
    })
    .filter(({ segments }) => segments.length > 0);
}

/** For each table, the chance that its outline is wrong: that its first or last line is not in it, or that more is. */
function outlineDoubts(
  tables: readonly number[][],
  nodes: readonly Node[],
  chances: Float64Array,
  outward: readonly Vote[],
  owners: Int32Array,
): number[] {
  const doubts = tables.map((members) => {
    const ends = [members[0], members[members.length - 1]].map((end) =>
      members.filter((node) => nodes[node].line === nodes[end].line),
    );
    return 1 - Math.min(meanOver(members, chances), ...ends.map((line) => meanOver(line, chances)));
  });
  const outside = new Map<number, { table: number; node: number; weights: number[] }>();
  for (const { a, b: node, weight } of outward) {
    const key = owners[a] * nodes.length + node;
    if (!outside.has(key)) outside.set(key, { table: owners[a], node, weights: [] });
    outside.get(key)?.weights.push(weight);
  }
  for (const { table, node, weights } of outside.values()) {
    if (weights.length < 3) continue;
    const linked = 1 / (1 + Math.exp(-meanOver([...weights.keys()], weights)));
    doubts[table] = Math.max(doubts[table], chances[node] * linked);
  }
  return doubts;
}
