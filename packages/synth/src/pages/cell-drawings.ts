import { enclose, type Box } from '@legr/table/internal';
import { down } from '../render/scene';
import type { TableLayout } from '../render/layout';
import type { TableStyle } from '../render/table-style';
import { emptyBlock, write, type Block } from './block';
import { dataBar, icon, interval, molecule, picture, sparkline, type Plot } from './drawings';
import type { Theme } from './theme';

const input: Plot = (scene, _, box) => scene.embedded.push({ box, kind: 'field' });

/** What a column may hold in place of text, with its usual width and height in ems. */
const PLOTS: [Plot, width: number, height: number][] = [
  [icon, 1.2, 1],
  [picture, 1.2, 1.2],
  [picture, 5, 4],
  [molecule, 7, 3.5],
  [sparkline, 6, 1],
  [dataBar, 8, 1],
  [interval, 12, 1],
  [interval, 16, 1],
  [input, 6, 1],
];

/** For a few tables, what to draw in one of their columns. */
export function pickDrawings(
  { random }: Theme,
  cols: number,
): (TableStyle['drawings'] & { plot: Plot }) | undefined {
  if (cols < 3 || !random.chance(0.1)) return undefined;
  const [[plot, width, height], scale] = [random.pick(PLOTS), random.between(0.8, 1.3)];
  const col = random.integer(plot === interval ? Math.max(2, cols - 2) : cols > 3 ? 0 : 1, cols - 1);
  return { plot, col, width: scale * width, height: scale * height };
}

/** Draws in the table's vacant cells. Gives what stands under the table and is no part of it: a forest plot's scale. */
export function drawInCells(theme: Theme, { scene, vacant, height }: TableLayout, plot: Plot): Block {
  for (const box of vacant) plot(scene, theme, box);
  if (plot !== interval || vacant.length === 0) return emptyBlock();
  const [x0, y0, x1] = enclose(vacant) as Box;
  scene.lines.push(down((x0 + x1) / 2, y0, height, 1, 0));
  const scale = emptyBlock(1.5 * theme.em);
  ['0.1', '0.5', '1', '2', '10'].forEach((tick, k) =>
    write(scale.scene, tick, theme.small, x0 + (k * (x1 - x0)) / 4, 0.8 * theme.em, k / 4),
  );
  return scale;
}
