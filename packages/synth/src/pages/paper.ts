import { padBox, type Box } from '@legr/table/internal';
import { outline } from '../render/scene';
import { emptyBlock, put, type Block } from './block';
import { addFurniture } from './furniture';
import type { Theme } from './theme';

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
  if (random.chance(paper.furnished)) addFurniture(block.scene, theme, area, height);
  if (random.chance(0.06))
    block.scene.lines.push(...outline(padBox(area, em * random.pick([0.5, 2.2])), 1, 0));
  put(block, fill(theme, width - 2 * side, height - top - foot), side, top);
  return { block, paper: [0, 0, width, height] };
}
