import type { Slots } from '@legr/table';

const SIDES: ((slots: Slots) => number)[] = [
  ({ row }) => row,
  ({ row, rowSpan }) => row + rowSpan,
  ({ col }) => col,
  ({ col, colSpan }) => col + colSpan,
];

/** Pairs each old line with at most one new line, the pairs that most nodes share first. */
function leftTheirLine(before: number[], after: number[]): number[] {
  const pairs = new Map<string, number[]>();
  before.forEach((line, node) => {
    const key = `${line} ${after[node]}`;
    if (!pairs.get(key)?.push(node)) pairs.set(key, [node]);
  });
  const [oldLines, newLines] = [new Set<number>(), new Set<number>()];
  const left: number[][] = [];
  for (const nodes of [...pairs.values()].sort((a, b) => b.length - a.length)) {
    const [from, to] = [before[nodes[0]], after[nodes[0]]];
    if (oldLines.has(from) || newLines.has(to)) left.push(nodes);
    else {
      oldLines.add(from);
      newLines.add(to);
    }
  }
  return left.flat();
}

/** The nodes whose place differs between two stages. Those that are only renumbered by a new row have not moved. */
export function movedNodes(before: readonly Slots[], after: readonly Slots[]): number[] {
  const moved = new Set(SIDES.flatMap((side) => leftTheirLine(before.map(side), after.map(side))));
  return [...moved].sort((a, b) => a - b);
}
