import { prefixed, rowFeature, SIDES, type Feature } from './feature';
import { squash } from './squash';

const COLUMNS = [
  ...prefixed('compartment', [
    ...SIDES.map((side) => `${side}Wall`),
    ...['closed', 'alone', 'nodes', 'lines', 'offCentreX', 'offCentreY', 'filled'],
  ]),
  ...prefixed('frame', ['inside', 'lined', 'rows', 'cols', 'fullWidth', 'first', 'last', 'shareOfText']),
];
const FRAME_COLUMN = COLUMNS.indexOf('frame.inside');

/** The ruled compartment and the frame that a node lies in. All zero without rules. */
export const ruledFeature: Feature = rowFeature('box', COLUMNS, (out, start, { box }, layout, index) => {
  const { nodes, ruling, unit } = layout;
  if (!ruling) return;
  const { box: walls, closed, nodes: inside } = ruling.compartments[index];
  let at = start;
  for (let side = 0; side < 4; side++) out[at++] = Number(Number.isFinite(walls[side]));
  if (closed) {
    out[at++] = 1;
    out[at++] = Number(inside.length === 1);
    out[at++] = squash(inside.length - 1, 4);
    out[at++] = squash(nodes[inside[inside.length - 1]].line - nodes[inside[0]].line, 3);
    for (let axis = 0; axis < 2; axis++)
      out[at++] = squash((box[axis] + box[axis + 2] - walls[axis] - walls[axis + 2]) / (2 * unit), 1);
    out[at] = Math.min(1, (box[2] - box[0]) / (walls[2] - walls[0]));
  }
  const frame = ruling.frames[index];
  if (!frame) return;
  at = start + FRAME_COLUMN;
  out[at++] = 1;
  out[at++] = Number(frame.lined);
  out[at++] = squash(frame.rows - 1, 2);
  out[at++] = squash(frame.cols - 1, 1);
  out[at++] = Number(walls[0] - frame.box[0] < unit && frame.box[2] - walls[2] < unit);
  out[at++] = Number(walls[1] - frame.box[1] < unit);
  out[at++] = Number(frame.box[3] - walls[3] < unit);
  out[at] = frame.nodes.length / nodes.length;
});

const PAIR_COLUMNS = ['sameCompartment', 'sameRuledRow', 'sameRuledColumn', 'sameFrame', 'otherFrame'];

/** Whether two nodes lie between the same rules. */
export const ruledPairFeature: Feature = {
  input: 'pairs',
  columns: prefixed('pair', PAIR_COLUMNS),
  write({ layout: { nodes, ruling }, neighbours }, out, offset, width) {
    if (!ruling?.horizontal.length) return;
    const { compartments, frames } = ruling;
    const count = neighbours.length / nodes.length;
    for (let edge = 0; edge < neighbours.length; edge++) {
      const i = Math.floor(edge / count);
      const j = neighbours[edge];
      const a = compartments[i];
      const b = compartments[j];
      const at = offset + edge * width;
      if (a.closed && b.closed) {
        out[at] = Number(a === b);
        out[at + 1] = Number(a.box[1] === b.box[1] && a.box[3] === b.box[3]);
        out[at + 2] = Number(a.box[0] === b.box[0] && a.box[2] === b.box[2]);
      }
      if (frames[i] !== frames[j]) out[at + 4] = frames[i] && frames[j] ? 1 : 0.5;
      else if (frames[i]) out[at + 3] = 1;
    }
  },
};
