import { nodeFeature, type Feature } from './feature';

const FREQUENCIES = [1, 2, 4, 8];

const COLUMNS = ['x', 'y'].flatMap((axis) =>
  FREQUENCIES.flatMap((frequency) => [
    `position.${axis}.sin${frequency}`,
    `position.${axis}.cos${frequency}`,
  ]),
);

/** The 2D sinusoidal code of each centre withwithin the text's bounds. */
export const positionFeature: Feature = nodeFeature('position', COLUMNS, ({ box }, { bounds }) => {
  const values: number[] = [];
  for (let axis = 0; axis < 2; axis++) {
    const share = ((box[axis] + box[axis + 2]) / 2 - bounds[axis]) / (bounds[axis + 2] - bounds[axis] || 1);
    for (const frequency of FREQUENCIES)
      values.push(Math.sin(Math.PI * frequency * share), Math.cos(Math.PI * frequency * share));
  }
  return values;
});
