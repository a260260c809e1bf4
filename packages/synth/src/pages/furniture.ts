import type { Box } from '@legr/table';
import { across, type Scene } from '../render/scene';
import { shortened, write, writeUp } from './block';
import { title, type Theme } from './theme';
import { MONTHS } from '../text/values';

/** A running head or foot at height `y`: up to three texts, with a line or a band. `inward` points to the text. */
function runningLine(
  scene: Scene,
  theme: Theme,
  [x0, , x1]: Box,
  y: number,
  inward: 1 | -1,
  numbered: boolean,
): void {
  const { random, wording } = theme;
  const em = theme.small.size;
  const band = random.chance(0.12) ? random.pick([60, 110, 200, 225]) : undefined;
  const pen = { ...theme.small, gray: band && band < 130 ? 255 : theme.small.gray };
  const page = random.integer(1, 240);
  const folio = random.pick([
    `${page}`,
    `${page}`,
    `${page}`,
    `- ${page} -`,
    `${wording.page} ${page}`,
    `${page} / ${page + 9}`,
    `A-${page}`,
  ]);
  const places = random.shuffled([0, 0.5, 1]);
  const texts = [
    numbered ? folio : title(theme),
    title(theme),
    `${random.pick(MONTHS)} ${random.integer(1995, 2030)}`,
  ].slice(0, random.integer(1, 3));
  const stacked = !band && random.chance(0.15);
  texts.forEach((text, index) => {
    const [x, width] = [x0 + places[index] * (x1 - x0), (x1 - x0) * 0.3];
    write(scene, shortened(text, pen, width), pen, x, y, places[index]);
    if (stacked && random.chance(0.7))
      write(scene, shortened(title(theme), pen, width), pen, x, y - inward * 1.2 * em, places[index]);
  });
  if (band) scene.fills.push({ box: [x0 - em, y - 0.9 * em, x1 + em, y + 0.9 * em], gray: band });
  else if (random.chance(0.4))
    scene.lines.push(across(x0, x1, y + inward * 0.9 * em, random.integer(1, 2), random.integer(0, 150)));
}

/** Adds what stands in the margins around the text `area`: running heads, page numbers, line numbers, a side tab. */
export function addFurniture(scene: Scene, theme: Theme, area: Box, pageHeight: number): void {
  const { random, small, em } = theme;
  const [x0, y0, , y1] = area;
  const numberOnTop = random.chance(0.25);
  const head = y0 - Math.max(1.3 * em, y0 * random.between(0.1, 0.5));
  if (numberOnTop || random.chance(0.65)) runningLine(scene, theme, area, head, 1, numberOnTop);
  const foot = y1 + Math.max(1.8 * em, (pageHeight - y1) * random.between(0.25, 0.5));
  if (random.chance(0.85)) runningLine(scene, theme, area, foot, -1, !numberOnTop);
  if (x0 < 4 * em) return;
  if (random.chance(0.04)) {
    const step = em * (theme.prose.leading ?? 1);
    for (let line = 0; (line + 1) * step < y1 - y0; line++)
      write(scene, String(line + 1), small, x0 - 1.5 * em, y0 + (line + 0.5) * step, 1);
  } else if (random.chance(0.06)) {
    writeUp(scene, shortened(title(theme), small, (y1 - y0) / 2), small, x0 / 3, (y0 + y1) / 2, 0.5);
    if (random.chance(0.5)) scene.fills.push({ box: [0, 0, x0 / 2, pageHeight], gray: 200 });
  }
}
