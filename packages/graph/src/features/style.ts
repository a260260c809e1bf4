import type { Box } from '@legr/table';
import type { Node } from '../layout/join';
import { startingBefore } from '../layout/lines';
import { prefixed, type Feature } from './feature';
import { squash } from './squash';

/** For each node, the share of its pieces that have a style. Zero where the source does not know. */
function sharesOf(nodes: readonly Node[], style: 'bold' | 'shaded'): Float64Array {
  const shares = new Float64Array(nodes.length);
  for (let index = 0; index < nodes.length; index++) {
    const { pieces } = nodes[index];
    for (const piece of pieces) if (style === 'bold' ? piece.bold : piece.shaded) shares[index]++;
    shares[index] /= pieces.length;
  }
  return shares;
}

const COLUMNS = [
  'bold',
  'bolderThanMost',
  'lineBold',
  'shaded',
  'shadedMoreThanMost',
  'indentFromAbove',
  'indentFromBelow',
];

function mean(values: Float64Array, first: number, count: number): number {
  let sum = 0;
  for (let at = first; at < first + count; at++) sum += values[at];
  return sum / count;
}

/** How far a box starts from the node of another line that it stands over or under. */
function indent(box: Box, line: readonly Node[], unit: number): number {
  const before = startingBefore(line, box[0] + 3 * unit);
  const other = before > 0 ? line[before - 1].box : undefined;
  return other && other[2] > box[0] ? squash((box[0] - other[0]) / unit, 0.7) : 0;
}

/** Weight, fill and indent: what sets a header, a total or a wrapped line apart for a reader. */
export const styleFeature: Feature = {
  input: 'box',
  columns: prefixed('style', COLUMNS),
  write({ layout: { nodes, unit }, lines }, out, offset, width) {
    const [bold, shaded] = [sharesOf(nodes, 'bold'), sharesOf(nodes, 'shaded')];
    const [usuallyBold, usuallyShaded] = [bold, shaded].map((shares) => mean(shares, 0, nodes.length));
    for (let i = 0, lineBold = 0; i < nodes.length; i++) {
      const { box, line } = nodes[i];
      if (lines[line][0] === nodes[i]) lineBold = mean(bold, i, lines[line].length);
      let at = offset + i * width;
      out[at++] = bold[i];
      out[at++] = bold[i] - usuallyBold;
      out[at++] = lineBold;
      out[at++] = shaded[i];
      out[at++] = shaded[i] - usuallyShaded;
      out[at++] = line > 0 ? indent(box, lines[line - 1], unit) : 0;
      out[at] = line + 1 < lines.length ? indent(box, lines[line + 1], unit) : 0;
    }
  },
};

/** Whether two nodes differ in weight or fill. */
export const stylePairFeature: Feature = {
  input: 'pairs',
  columns: ['pair.otherWeight', 'pair.otherFill'],
  write({ layout: { nodes }, neighbours }, out, offset, width) {
    const count = neighbours.length / nodes.length;
    const [bold, shaded] = [sharesOf(nodes, 'bold'), sharesOf(nodes, 'shaded')];
    for (let i = 0, edge = 0; i < nodes.length; i++) {
      for (const end = edge + count; edge < end; edge++) {
        out[offset + edge * width] = Math.abs(bold[neighbours[edge]] - bold[i]);
        out[offset + edge * width + 1] = Math.abs(shaded[neighbours[edge]] - shaded[i]);
      }
    }
  },
};
