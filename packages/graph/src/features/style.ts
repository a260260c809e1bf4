import type { Node } from '../layout/join';
import { byLine, startingBefore } from '../layout/lines';
import { prefixed, type Feature } from './feature';
import { squash } from './squash';

/** The share of a node's pieces that have a style. Zero where the source does not know. */
const shareOf = ({ pieces }: Node, style: 'bold' | 'shaded'): number =>
  pieces.reduce((sum, piece) => sum + Number(piece[style] === true), 0) / pieces.length;

const COLUMNS = [
  'bold',
  'bolderThanMost',
  'lineBold',
  'shaded',
  'shadedMoreThanMost',
  'indentFromAbove',
  'indentFromBelow',
];

const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

/** Weight, fill and indent: what sets a header, a total or a wrapped line apart for a reader. */
export const styleFeature: Feature = {
  input: 'box',
  columns: prefixed('style', COLUMNS),
  compute({ layout: { nodes, unit } }) {
    const lines = byLine(nodes);
    const [bold, shaded] = (['bold', 'shaded'] as const).map((style) =>
      nodes.map((node) => shareOf(node, style)),
    );
    const [usuallyBold, usuallyShaded] = [mean(bold), mean(shaded)];
    const lineBold = lines.map((line) => mean(line.map((node) => shareOf(node, 'bold'))));
    const indent = ({ box, line }: Node, step: number): number => {
      const others = lines[line + step] ?? [];
      const other = others[startingBefore(others, box[0] + 3 * unit) - 1];
      return other && other.box[2] > box[0] ? squash((box[0] - other.box[0]) / unit, 0.7) : 0;
    };
    const out = new Float32Array(nodes.length * COLUMNS.length);
    nodes.forEach((node, i) =>
      out.set(
        [
          bold[i],
          bold[i] - usuallyBold,
          lineBold[node.line],
          shaded[i],
          shaded[i] - usuallyShaded,
          indent(node, -1),
          indent(node, 1),
        ],
        i * COLUMNS.length,
      ),
    );
    return out;
  },
};

/** Whether two nodes differ in weight or fill. */
export const stylePairFeature: Feature = {
  input: 'pairs',
  columns: ['pair.otherWeight', 'pair.otherFill'],
  compute({ layout: { nodes }, neighbours }) {
    const count = neighbours.length / nodes.length;
    const out = new Float32Array(neighbours.length * 2);
    (['bold', 'shaded'] as const).forEach((style, column) => {
      const shares = Float64Array.from(nodes, (node) => shareOf(node, style));
      for (let edge = 0; edge < neighbours.length; edge++)
        out[2 * edge + column] = Math.abs(shares[neighbours[edge]] - shares[Math.floor(edge / count)]);
    });
    return out;
  },
};
