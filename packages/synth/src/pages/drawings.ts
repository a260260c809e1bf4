/** Drawings without text, for figures, logos and a table's cells. */
import type { Box } from '@legr/table';
import { times } from '../chance';
import { across, type Scene, type Shape } from '../render/scene';
import type { TableStyle } from '../render/table-style';
import type { Theme } from './theme';

/** Draws inside `box`. */
export type Plot = (scene: Scene, theme: Theme, box: Box) => void;

export function polygon(
  x: number,
  y: number,
  radius: number,
  from: number,
  to: number,
  corners: number,
): Shape['points'] {
  return times(corners + 1, (k) => {
    const angle = from + ((to - from) * k) / corners;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** Stands in for a photograph, a map or a logo. */
export const picture: Plot = (scene, { random }, box) => {
  const [x0, y0, x1, y1] = box;
  scene.embedded.push({ box, kind: 'picture' });
  for (let count = 0; count < 8; count++) {
    const points: Shape['points'] = times(4, () => [random.between(x0, x1), random.between(y0, y1)]);
    scene.shapes.push({ points, gray: random.integer(20, 240) });
  }
};

export const icon: Plot = (scene, { random }, [x0, y0, x1, y1]) => {
  const radius = 0.4 * Math.min(x1 - x0, y1 - y0);
  const points = polygon((x0 + x1) / 2, (y0 + y1) / 2, radius, 0, 2 * Math.PI, random.pick([3, 4, 12]));
  scene.shapes.push({ points, gray: random.integer(0, 160) });
};

const curve: Plot = (scene, { random }, [x0, y0, x1, y1]) => {
  const points: Shape['points'] = times(9, (k) => [x0 + (k * (x1 - x0)) / 8, random.between(y0, y1)]);
  scene.shapes.push({ points, gray: 40, width: 1 });
};

const dataBar: Plot = (scene, { random }, [x0, y0, x1, y1]) => {
  scene.fills.push({ box: [x0, y0 + 2, x0 + random.between(0.1, 1) * (x1 - x0), y1 - 2], gray: 130 });
};

/** One row of a forest plot: an estimate on its interval. */
const interval: Plot = (scene, { random, em }, [x0, y0, x1, y1]) => {
  const [x, y] = [x0 + random.between(0.3, 0.7) * (x1 - x0), (y0 + y1) / 2];
  const [reach, half] = [random.between(0.05, 0.3) * (x1 - x0), random.between(0.15, 0.4) * em];
  scene.lines.push(across(x - reach, x + reach, y, 1, 0));
  scene.fills.push({ box: [x - half, y - half, x + half, y + half], gray: 60 });
};

/** What a column may hold in place of text, with its usual width and height in ems. */
const CELL_PLOTS: [Plot, width: number, height: number][] = [
  [icon, 1.2, 1],
  [picture, 1.2, 1.2],
  [picture, 5, 4],
  [curve, 6, 1],
  [dataBar, 8, 1],
  [interval, 14, 1],
];

/** For a few tables, what to draw in one of their columns. */
export function pickDrawings(
  { random }: Theme,
  cols: number,
): (TableStyle['drawings'] & { plot: Plot }) | undefined {
  if (cols < 3 || !random.chance(0.05)) return undefined;
  const [[plot, width, height], scale] = [random.pick(CELL_PLOTS), random.between(0.8, 1.3)];
  const col = random.integer(plot === interval ? Math.max(2, cols - 2) : cols > 3 ? 0 : 1, cols - 1);
  return { plot, col, width: scale * width, height: scale * height };
}
