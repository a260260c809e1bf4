import { choose } from '../../chance';
import { across } from '../../render/scene';
import { emptyBlock, put, shortened, textBlock, type Block } from '../block';
import { cards, figure } from '../figures';
import { list } from '../lists';
import { beside } from '../stack';
import { tableBlock } from '../table-block';
import { planExhibit } from '../table-plan';
import { title, type Theme } from '../theme';

/** A title over one or two of: a list, labelled boxes, a chart or diagram, and a table. */
export function slidePage(theme: Theme, width: number, room: number): Block {
  const { random, em } = theme;
  const pen = theme.display(random.between(1.5, 2.2), random.chance(0.6));
  const top = textBlock(shortened(title(theme), pen, 1.5 * width), pen, width, {
    setting: random.pick(['left', 'left', 'center']),
    leading: 1.3,
  });
  if (random.chance(0.3)) top.scene.lines.push(across(0, width, top.height, 2, 110));
  else if (random.chance(0.25))
    top.scene.fills.push({ box: [-em, 0, width + em, top.height], gray: random.integer(190, 235) });
  const block = put(emptyBlock(), top);
  block.height += em * random.between(0.6, 2);
  const rest = room - block.height;
  const part = (own: number): Block | undefined => {
    const kind = choose(random, { points: 4, cards: 2, figure: 2, table: 3 });
    if (kind === 'points') return list(theme, own, rest);
    const made =
      kind === 'table'
        ? tableBlock(theme, { ...planExhibit(theme, rest), caption: 'none' }, own, rest)
        : (kind === 'cards' ? cards : figure)(theme, own, rest);
    return made && made.height <= rest ? made : list(theme, own, rest);
  };
  return put(block, beside(width, em * random.between(1.5, 3), random.pick([1, 1, 2]), part));
}
