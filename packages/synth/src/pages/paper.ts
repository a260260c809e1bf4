import { padBox, type Box } from '@legr/table/internal';
import { across, outline, type Scene } from '../render/scene';
import { emptyBlock, put, shortened, write, type Block } from './block';
import { title, type Theme } from './theme';

/** What is on a page, and the part of the plane that the page shows at least. */
export interface Composition {
  block: Block;
  paper?: Box;
}

export interface Paper {
  /** The least and the most size of the text, in points. */
  textSize: [number, number];
  /** The chances that the page lies on its side, and that it has running heads and page numbers. */
  landscape: number;
  furnished: number;
  /** In points. */
  widestMargin: number;
}

/** A running head or foot at height `y`: up to three texts, and perhaps a line. `inward` points to the text. */
function runningLine(scene: Scene, theme: Theme, [x0, , x1]: Box, y: number, inward: 1 | -1): void {
  const { random, wording, small, values } = theme;
  const page = random.integer(1, 240);
  const folio = random.pick([`${page}`, `- ${page} -`, `${wording.page} ${page}`, `${page} / ${page + 9}`]);
  const places = random.shuffled([0, 0.5, 1]);
  const texts = random.shuffled([folio, title(theme), values.date()]).slice(random.integer(0, 2));
  texts.forEach((text, k) =>
    write(scene, shortened(text, small, 0.3 * (x1 - x0)), small, x0 + places[k] * (x1 - x0), y, places[k]),
  );
  if (random.chance(0.4))
    scene.lines.push(
      across(x0, x1, y + inward * 0.9 * small.size, random.integer(1, 2), random.integer(0, 150)),
    );
}

/** A sheet of A4 or Letter paper, on which `fill` has the room within the margins. */
export function onPaper(
  theme: Theme,
  paper: Paper,
  fill: (theme: Theme, width: number, room: number) => Block,
): Composition {
  const { random, em } = theme;
  const point = em / random.between(...paper.textSize);
  const [short, long] = random.pick([
    [595, 842],
    [612, 792],
  ]);
  const [width, height] = (random.chance(paper.landscape) ? [long, short] : [short, long]).map(
    (side) => side * point,
  );
  const [side, top, foot] = [
    random.between(30, paper.widestMargin),
    random.between(48, 90),
    random.between(52, 90),
  ].map((margin) => margin * point);
  const area: Box = [side, top, width - side, height - foot];
  const block = emptyBlock();
  const reach = (margin: number): number => Math.max(1.4 * em, margin * random.between(0, 0.5));
  if (random.chance(0.75 * paper.furnished)) runningLine(block.scene, theme, area, top - reach(top), 1);
  if (random.chance(0.9 * paper.furnished)) runningLine(block.scene, theme, area, area[3] + reach(foot), -1);
  if (random.chance(0.06))
    block.scene.lines.push(...outline(padBox(area, em * random.pick([0.5, 2.2])), 1, 0));
  put(block, fill(theme, width - 2 * side, height - top - foot), side, top);
  return { block, paper: [0, 0, width, height] };
}
