import { rowFeature, type Feature } from './feature';

const FREQUENCIES = [1, 2, 4, 8];

const COLUMNS = ['x', 'y'].flatMap((axis) =>
  FREQUENCIES.flatMap((frequency) => [
    `position.${axis}.sin${frequency}`,
    `position.${axis}.cos${frequency}`,
  ]),
);

/** The 2D sinusoidal code of each centre within the text's bounds. */
export const positionFeature: Feature = rowFeature('position', COLUMNS, (out, at, { box }, { bounds }) => {
  for (let axis = 0; axis < 2; axis++) {
    const share = ((box[axis] + box[axis + 2]) / 2 - bounds[axis]) / (bounds[axis + 2] - bounds[axis] || 1);
    for (const frequency of FREQUENCIES) {
      out[at++] = Math.sin(Math.PI * frequency * share);
      out[at++] = Math.cos(Math.PI * frequency * share);
    }
  }
});
