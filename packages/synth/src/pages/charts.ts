import type { Box } from '@legr/table';
import { times } from '../chance';
import { groupThousands } from '../text/vocabulary';
import { across, down, outline, type Scene } from '../render/scene';
import { measure } from '../render/text';
import { shortened, write, writeUp } from './block';
import { polygon, type Plot } from './drawings';
import type { Theme } from './theme';
import { MONTHS } from '../text/values';

const SERIES_GRAYS = [70, 180, 125, 215, 30, 150];

/** A scale of `ticks` steps, and the text for a share of its length. */
function pickScale({ random }: Theme): { ticks: number; format: (share: number) => string } {
  const [ticks, step] = [
    random.integer(3, 9),
    random.pick([0.1, 0.5, 1, 2, 5, 10, 10, 20, 50, 500, 2000, 10000]),
  ];
  const [before, after] = random.pick([
    ['', ''],
    ['', ''],
    ['', ''],
    ['', step <= 20 ? '%' : ''],
    ['$', ''],
  ]);
  const [places, low] = [step < 1 || random.chance(0.2) ? 1 : 0, random.chance(0.2) ? -2 * step : 0];
  const format = (share: number): string => {
    const value = low + share * ticks * step;
    return before + (step > 100 ? groupThousands(value.toFixed(0)) : value.toFixed(places)) + after;
  };
  return { ticks, format };
}

function pickCategories({ random, source }: Theme, count: number): string[] {
  const year = random.integer(1980, 2015);
  const code = (): string => String.fromCharCode(random.integer(65, 90), random.integer(65, 90));
  return times(
    count,
    random.pick<(index: number) => string>([
      (index) => String(year + index),
      (index) => String(year + index),
      (index) => MONTHS[index % 12],
      (index) => `Q${(index % 4) + 1} ${year + (index >> 2)}`,
      (index) => `${10 * index}–${10 * index + 9}`,
      code,
      () => source.label(random),
      () => source.label(random),
    ]),
  );
}

/** Draws a legend along one side of `box`, and gives what is left of the box. */
function legend(scene: Scene, { random, source, small }: Theme, [x0, y0, x1, y1]: Box, count: number): Box {
  const em = small.size;
  const beside = x1 - x0 > 26 * em && count * 1.5 * em < y1 - y0 && random.chance(0.45);
  const perRow = beside
    ? 1
    : Math.max(1, Math.min(count, random.integer(2, 5), Math.floor((x1 - x0) / (8 * em))));
  const [width, height] = [
    beside ? 9 * em : Math.min(14 * em, (x1 - x0) / perRow),
    Math.ceil(count / perRow) * 1.5 * em,
  ];
  if (!beside && height > (y1 - y0) / 3) return [x0, y0, x1, y1];
  const above = random.chance(0.25);
  const [left, top] = beside
    ? [x1 - width, (y0 + y1 - height) / 2]
    : [(x0 + x1 - perRow * width) / 2, above ? y0 : y1 - height];
  for (let index = 0; index < count; index++) {
    const [x, y] = [
      left + (index % perRow) * width + 0.4 * em,
      top + (Math.floor(index / perRow) + 0.5) * 1.5 * em,
    ];
    scene.fills.push({ box: [x, y - 0.3 * em, x + 0.6 * em, y + 0.3 * em], gray: SERIES_GRAYS[index % 6] });
    write(scene, shortened(source.label(random), small, width - 2 * em), small, x + em, y);
  }
  if (random.chance(0.3))
    scene.lines.push(...outline([left, top, left + perRow * width, top + height], 1, 90));
  if (beside) return [x0, y0, left - em, y1];
  return above ? [x0, y0 + height, x1, y1] : [x0, y0, x1, y1 - height - em / 2];
}

/** Draws the axes of an upright chart with `count` categories, and gives the area inside them. */
function axes(scene: Scene, theme: Theme, box: Box, count: number, scale: ReturnType<typeof pickScale>): Box {
  const { random, small, source } = theme;
  const em = small.size;
  const [named, twin, grid] = [random.chance(0.45), random.chance(0.2), random.chance(0.6)];
  const x0 = box[0] + measure(scale.format(1), small) + (named ? 2.5 : 1) * em;
  const x1 = box[2] - (twin ? 3 : 1) * em;
  const step = (x1 - x0) / count;
  const names = pickCategories(theme, count);
  const turned = names.some((name) => measure(name.split(' ')[0], small) > step - 0.3 * em);
  const [y0, y1] = [box[1] + em, box[3] - (turned ? 4.5 : 2) * em - (named ? 1.3 * em : 0)];
  const every = Math.ceil((1.2 * em * scale.ticks) / Math.max(em, y1 - y0));
  for (let tick = 0; tick <= scale.ticks; tick += every) {
    const y = y1 - ((y1 - y0) * tick) / scale.ticks;
    write(scene, scale.format(tick / scale.ticks), small, x0 - 0.6 * em, y, 1);
    if (twin) write(scene, String(tick * 5), small, x1 + 0.6 * em, y);
    scene.lines.push(across(x0 - 0.3 * em, grid || tick === 0 ? x1 : x0, y, 1, tick === 0 ? 0 : 160));
  }
  const lattice = grid && random.chance(0.25);
  names.forEach((name, index) => {
    const x = x0 + (index + 0.5) * step;
    if (turned) writeUp(scene, shortened(name, small, 4 * em), small, x, y1 + 0.5 * em, 1);
    else write(scene, shortened(name, small, step - 0.2 * em), small, x, y1 + em, 0.5);
    scene.lines.push(down(x + step / 2, lattice ? y0 : y1, y1 + 0.3 * em, 1, 160));
  });
  if (named) {
    writeUp(
      scene,
      shortened(source.label(random), small, Math.max(3 * em, y1 - y0)),
      small,
      box[0] + 0.7 * em,
      (y0 + y1) / 2,
      0.5,
    );
    write(
      scene,
      shortened(source.label(random), small, x1 - x0),
      small,
      (x0 + x1) / 2,
      box[3] - 0.6 * em,
      0.5,
    );
  }
  scene.lines.push(...(random.chance(0.35) ? outline([x0, y0, x1, y1], 1, 0) : [down(x0, y0, y1, 1, 0)]));
  return [x0, y0, x1, y1];
}

/** Upright bars, side by side or stacked, or markers, mostly on lines. */
export const seriesChart: Plot = (scene, theme, box) => {
  const { random, small } = theme;
  const [series, form, scale] = [
    random.integer(1, 4),
    random.pick(['bars', 'stacks', 'lines', 'lines']),
    pickScale(theme),
  ];
  const area = series > 1 ? legend(scene, theme, box, series) : box;
  const count = random.integer(
    3,
    Math.max(3, Math.min(24, Math.floor((area[2] - area[0]) / (2.2 * small.size)) - 3)),
  );
  const [x0, y0, x1, y1] = axes(scene, theme, area, count, scale);
  const step = (x1 - x0) / count;
  const bar = (0.7 * step) / (form === 'bars' ? series : 1);
  const labelled = random.chance(0.6) && bar > 0.8 * measure(scale.format(1), small);
  const [bases, full, noise] = [times(count, () => y1), random.chance(0.5), random.pick([0.04, 0.1, 0.3])];
  for (let s = 0; s < series; s++) {
    let value = (s + random.between(0.4, 0.9)) / series;
    const gray = SERIES_GRAYS[s];
    const points = times(count, (index): [number, number] => {
      value = Math.max(0.08, Math.min(0.92, value + noise * random.normal()));
      const height = (y1 - y0) * (form === 'stacks' ? (0.4 + 0.6 * value) / series : value);
      const x = x0 + (index + 0.15) * step + (form === 'bars' ? s + 0.5 : 0.5) * bar;
      const y = form === 'stacks' && full && s === series - 1 ? y0 : bases[index] - height;
      if (form === 'lines')
        scene.shapes.push({ points: polygon(x, y, 0.25 * small.size, 0, 2 * Math.PI, 4 + s), gray });
      else scene.fills.push({ box: [x - bar / 2, y, x + bar / 2, bases[index]], gray });
      if (labelled && form !== 'stacks')
        write(scene, scale.format(value), small, x, y - 0.8 * small.size, 0.5);
      if (form !== 'stacks') return [x, y];
      const pen = { ...small, gray: gray < 130 ? 255 : 0 };
      if (labelled && height > small.size)
        write(scene, scale.format(value / series), pen, x, (y + bases[index]) / 2, 0.5);
      bases[index] = y;
      return [x, y];
    });
    if (form === 'lines' && random.chance(0.75)) scene.shapes.push({ points, gray, width: small.size / 7 });
  }
};

/** Lying bars, whose labels and values line up much as a table's do. */
export const rankingChart: Plot = (scene, theme, box) => {
  const { random, small, source } = theme;
  const em = small.size;
  const [series, scale] = [random.pick([1, 1, 2, 3, 4]), pickScale(theme)];
  const [left, y0, right, bottom] = series > 1 ? legend(scene, theme, box, series) : box;
  const [x0, x1, y1] = [
    left + (right - left) * random.between(0.25, 0.4),
    right - 3.5 * em,
    bottom - 1.8 * em,
  ];
  const count = Math.max(2, Math.floor((y1 - y0) / (em * random.between(1.3, 3))));
  const [step, labelled, flush] = [(y1 - y0) / count, random.chance(0.7), random.chance(0.2)];
  const values = times(count, () => (series > 1 && flush ? 1 : random.between(0.15, 1))).sort(
    (a, b) => b - a,
  );
  values.forEach((value, index) => {
    const y = y0 + (index + 0.5) * step;
    write(
      scene,
      shortened(source.label(random), small, x0 - left - em),
      small,
      flush ? left : x0 - 0.5 * em,
      y,
      flush ? 0 : 1,
    );
    const cuts = [0, ...times(series - 1, (s) => (s + random.between(0.6, 1.4)) / series), 1].map(
      (cut) => x0 + cut * value * (x1 - x0),
    );
    for (let s = 0; s < series; s++) {
      const [gray, text] = [SERIES_GRAYS[s], scale.format((cuts[s + 1] - cuts[s]) / (x1 - x0))];
      scene.fills.push({ box: [cuts[s], y - 0.38 * step, cuts[s + 1], y + 0.38 * step], gray });
      if (labelled && series === 1) write(scene, text, small, cuts[1] + 0.4 * em, y);
      else if (labelled && measure(text, small) < cuts[s + 1] - cuts[s]) {
        write(scene, text, { ...small, gray: gray < 130 ? 255 : 0 }, (cuts[s] + cuts[s + 1]) / 2, y, 0.5);
      }
    }
  });
  scene.lines.push(down(x0, y0, y1, 1, 0));
  if (labelled && random.chance(0.4)) return;
  const every = Math.ceil((measure(`${scale.format(1)} `, small) * scale.ticks) / Math.max(em, x1 - x0));
  const top = !labelled || random.chance(0.3) ? y0 : y1;
  for (let tick = 0; tick <= scale.ticks; tick += every) {
    const x = x0 + ((x1 - x0) * tick) / scale.ticks;
    write(scene, scale.format(tick / scale.ticks), small, x, y1 + em, 0.5);
    scene.lines.push(down(x, top, y1 + 0.3 * em, 1, 160));
  }
  scene.lines.push(across(x0, x1, y1, 1, 0));
};

export const pieChart: Plot = (scene, theme, box) => {
  const { random, small, source } = theme;
  const [count, keyed] = [random.integer(3, 6), random.chance(0.6)];
  const [x0, y0, x1, y1] = keyed ? legend(scene, theme, box, count) : box;
  const [x, y, radius] = [(x0 + x1) / 2, (y0 + y1) / 2, Math.min(0.22 * (x1 - x0), 0.36 * (y1 - y0))];
  const cuts = [0, ...times(count - 1, (s) => (s + random.between(0.7, 1.3)) / count), 1];
  for (let s = 0; s < count; s++) {
    const [from, to] = [2 * Math.PI * cuts[s], 2 * Math.PI * cuts[s + 1]];
    scene.shapes.push({ points: [[x, y], ...polygon(x, y, radius, from, to, 16)], gray: SERIES_GRAYS[s] });
    const [, [labelX, labelY]] = polygon(x, y, radius + small.size, from, to, 2);
    const text = `${Math.round(100 * (cuts[s + 1] - cuts[s]))}%${keyed ? '' : ` ${source.label(random)}`}`;
    write(
      scene,
      shortened(text, small, Math.max(3 * small.size, 0.2 * (x1 - x0))),
      small,
      labelX,
      labelY,
      labelX < x ? 1 : 0,
    );
  }
};
