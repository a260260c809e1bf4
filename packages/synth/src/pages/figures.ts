import { times } from '../chance';
import { across, down, outline } from '../render/scene';
import { emptyBlock, put, shortened, write } from './block';
import { caption, notes } from './captions';
import { curve, picture, type Plot } from './drawings';
import type { Maker } from './theme';

/** Bars or curves over a grid, whose figures and labels line up much as a table's do. */
const chart: Plot = (scene, theme, [left, top, x1, bottom]) => {
  const { random, small, source } = theme;
  const em = small.size;
  const [x0, y0, y1] = [left + 4 * em, top + em, bottom - 2 * em];
  const [ticks, unit, grid] = [random.integer(3, 6), random.pick([0.5, 1, 5, 20, 500]), random.chance(0.6)];
  for (let tick = 0; tick <= ticks; tick++) {
    const y = y1 - ((y1 - y0) * tick) / ticks;
    write(scene, String(tick * unit), small, x0 - 0.6 * em, y, 1);
    scene.lines.push(across(x0 - 0.3 * em, grid || tick === 0 ? x1 : x0, y, 1, tick === 0 ? 0 : 160));
  }
  scene.lines.push(down(x0, y0, y1, 1, 0));
  const count = Math.ceil((x1 - x0) / (em * random.between(4, 8)));
  const [step, year] = [(x1 - x0) / count, random.chance(0.5) && random.integer(1980, 2015)];
  const [bars, labelled] = [random.chance(0.6), random.chance(0.5)];
  for (let index = 0; index < count; index++) {
    const [x, value] = [x0 + (index + 0.5) * step, random.between(0.1, 0.85)];
    const y = y1 - value * (y1 - y0);
    const name = year ? String(year + index) : shortened(source.label(random), small, step - 0.3 * em);
    write(scene, name, small, x, y1 + em, 0.5);
    if (bars) scene.fills.push({ box: [x - 0.3 * step, y, x + 0.3 * step, y1], gray: 140 });
    if (labelled) write(scene, (value * ticks * unit).toFixed(1), small, x, y - 0.8 * em, 0.5);
  }
  if (!bars) times(random.integer(1, 3), () => curve(scene, theme, [x0, y0, x1, y1]));
};

/** A chart or a picture, with the caption and notes that a table might have. */
export const figure: Maker = (theme, width, room) => {
  const { random, em } = theme;
  const inner = Math.min(width, em * random.between(20, 45));
  const height = Math.min(room - 5 * em, Math.max(12 * em, inner * random.between(0.4, 0.7)));
  if (height < 11 * em || inner < 14 * em) return undefined;
  const art = emptyBlock(height + em / 2);
  random.pick([chart, chart, picture])(art.scene, theme, [em / 2, em / 2, inner - em / 2, height]);
  if (random.chance(0.4)) art.scene.lines.push(...outline([0, 0, inner, height], 1, random.integer(0, 150)));
  const above = random.chance(0.4);
  const block = put(above ? caption(theme, 'figure', width) : emptyBlock(), art, (width - inner) / 2);
  if (!above) put(block, caption(theme, 'figure', width));
  return random.chance(0.3) ? put(block, notes(theme, width)) : block;
};
