import { levelLines, type Box } from '@legr/table/internal';
import type { Dividers } from './dividers';
import { joinWords, type Node } from './join';
import { isTurned, splitLines, type Piece } from './split';

const transposed = <T extends { box: Box }>(item: T): T => {
  const [x0, y0, x1, y1] = item.box;
  return { ...item, box: [y0, x0, y1, x1] };
};

/** The nodes of `pieces`, line by line. Words that are turned on their side join along their own lines first. */
export function makeNodes(pieces: readonly Piece[], rules: Dividers, unit: number, reach: number): Node[] {
  const turned = joinWords(
    levelLines(pieces.filter(isTurned).map(transposed), unit),
    rules.horizontal,
    unit,
    reach,
  );
  // Each run of them then stands in the page's lines as one tall piece.
  const runs = new Map<Piece, Piece[]>();
  for (const run of turned) {
    const words = run.pieces.map(transposed);
    if (words[0].direction === 270) words.reverse();
    runs.set({ ...words[0], text: words.map(({ text }) => text).join(' '), box: transposed(run).box }, words);
  }
  const lines = levelLines([...pieces.filter((piece) => !isTurned(piece)), ...runs.keys()], unit);
  const nodes = joinWords(splitLines(lines, rules.vertical, unit), rules.vertical, unit, reach);
  if (runs.size === 0) return nodes;
  return nodes.map((node) => ({ ...node, pieces: node.pieces.flatMap((piece) => runs.get(piece) ?? piece) }));
}
