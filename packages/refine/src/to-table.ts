import { toPiece, type Node, type Piece } from '@legr/graph';
import {
  compareSegments,
  groupBy,
  readText,
  tile,
  type Box,
  type Segment,
  type Table,
} from '@legr/table/internal';
import type { Structure } from './decode/decoder';

/** Fills a structure with the text of the segments that its nodes were made from. Every segment gets a cell. */
export function toTable(structure: Structure, nodes: readonly Node[], segments: readonly Segment[]): Table {
  const pieces = structure.cells.map((cell) => cell.nodes.flatMap((node) => nodes[node].pieces));
  const pieceCounts = new Int32Array(segments.length);
  for (const node of nodes) for (const { source } of node.pieces) pieceCounts[source]++;
  if (pieceCounts.includes(0))
    placeBlanks(
      pieces,
      segments.map(toPiece).filter(({ source }) => pieceCounts[source] === 0),
    );

  const cells = structure.cells.map(({ row, col, rowSpan, colSpan, doubt }, index) => {
    const parts = reunite(pieces[index], pieceCounts, segments);
    const { text, lines, segments: order } = readText(parts, [...parts.keys()]);
    const sources = [...new Set(order.map((part) => parts[part].source))];
    return {
      row,
      col,
      rowSpan,
      colSpan,
      text,
      ...(lines && { lines }),
      segments: sources,
      confidence: 1 - doubt,
    };
  });
  return tile(structure.rows, structure.cols, structure.headerRows, cells);
}

/** Puts a segment back together where all its pieces are in this one cell. */
function reunite(pieces: Piece[], pieceCounts: Int32Array, segments: readonly Segment[]): Piece[] {
  if (pieces.every(({ source }) => pieceCounts[source] <= 1)) return pieces;
  return [...groupBy(pieces, ({ source }) => source)].flatMap(([source, parts]) =>
    parts.length >= pieceCounts[source] ? [toPiece(segments[source], source)] : parts,
  );
}

/** Among segments with text, the model does not see those without. Each goes to the nearest of the pieces level with it. */
function placeBlanks(cells: Piece[][], blanks: readonly Piece[]): void {
  const placed = cells
    .flatMap((pieces) => pieces.map((piece) => ({ ...piece, cell: pieces })))
    .sort(compareSegments);
  let next = 0;
  for (const piece of blanks.toSorted(compareSegments)) {
    while (next < placed.length && compareSegments(placed[next], piece) < 0) next++;
    const nearby = placed.slice(Math.max(0, next - 100), next + 100);
    nearby.reduce((a, b) => (gap(b.box, piece.box) < gap(a.box, piece.box) ? b : a)).cell.push(piece);
  }
}

function gap(a: Box, b: Box): number {
  return Math.hypot(Math.max(0, a[0] - b[2], b[0] - a[2]), Math.max(0, a[1] - b[3], b[1] - a[3]));
}
