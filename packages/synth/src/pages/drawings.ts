/** Drawings without text, for figures, logos and a table's cells. */
import type { Box } from '@legr/table';
import { times } from '../chance';
import { across, type Scene, type Shape } from '../render/scene';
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
  scene.shapes.push({
    points: [
      [x0, y0],
      [x1, y0],
      [x1, y1],
      [x0, y1],
    ],
    gray: random.integer(60, 255),
  });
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

export const sparkline: Plot = (scene, { random }, [x0, y0, x1, y1]) => {
  const points: Shape['points'] = times(9, (k) => [x0 + (k * (x1 - x0)) / 8, random.between(y0, y1)]);
  scene.shapes.push({ points, gray: 40, width: 1 });
};

export const dataBar: Plot = (scene, { random }, [x0, y0, x1, y1]) => {
  scene.fills.push({ box: [x0, y0 + 2, x0 + random.between(0.1, 1) * (x1 - x0), y1 - 2], gray: 130 });
};

/** One row of a forest plot: an estimate on its interval. */
export const interval: Plot = (scene, theme, [x0, y0, x1, y1]) => {
  const { random, em } = theme;
  const [x, y] = [x0 + random.between(0.3, 0.7) * (x1 - x0), (y0 + y1) / 2];
  const [reach, half] = [random.between(0.05, 0.3) * (x1 - x0), random.between(0.15, 0.4) * em];
  scene.lines.push(across(x - reach, x + reach, y, 1, 0));
  const box: Box = [x - half, y - half, x + half, y + half];
  if (random.chance(0.4)) icon(scene, theme, box);
  else scene.fills.push({ box, gray: 60 });
};

/** A chemical structure: a chain of rings, with a path for each bond. */
export const molecule: Plot = (scene, { random, em }, [x0, y0, x1, y1]) => {
  const radius = Math.min(em, (y1 - y0) / 2);
  for (let x = x0 + radius; x + radius < x1; x += 1.73 * radius * random.integer(1, 2)) {
    const ring = polygon(
      x,
      random.between(y0 + radius, y1 - radius),
      radius,
      0.52,
      6.8,
      random.integer(5, 6),
    );
    for (let k = 1; k < ring.length; k++)
      scene.shapes.push({ points: ring.slice(k - 1, k + 1), gray: 0, width: 1 });
  }
};
