import { emptyBlock, put, write, type Block } from '../block';
import { Flow } from '../flow';
import type { Composition } from '../paper';
import { heading, paragraph } from '../prose';
import { tableBlock } from '../table-block';
import { planTable } from '../table-plan';
import type { Theme } from '../theme';

/** A table among a little text, perhaps under a menu bar. */
export function screenshot(theme: Theme): Composition {
  const { random, em, source, small } = theme;
  const width = em * random.between(30, 80);
  const block = emptyBlock();
  if (random.chance(0.4)) {
    const pitch = em * random.between(5, 9);
    for (let x = 0; x + pitch < width && (x < 3 * pitch || random.chance(0.7)); x += pitch) {
      write(block.scene, source.label(random).split(' ')[0].slice(0, 9), small, x + em, em);
    }
    block.scene.fills.push({ box: [0, 0, width, 2 * em], gray: random.integer(200, 242) });
    block.height = 3 * em;
  }
  const add = (part: Block | undefined): void => {
    if (part) put(block, part).height += em * random.between(0.5, 1.5);
  };
  if (random.chance(0.6)) add(heading(theme, width, Infinity));
  if (random.chance(0.6)) add(paragraph(theme, width, em * random.between(2, 6)));
  add(new Flow(theme, 'report', 1, 1).table(width, em * random.between(15, 50)));
  if (random.chance(0.5)) add(paragraph(theme, width, em * random.between(2, 6)));
  return { block, paper: random.chance(0.5) ? [0, 0, width, block.height] : undefined };
}

/** A piece cut out of a page: a table with its caption and notes, or anything else. */
export function cutting(theme: Theme, withTable: boolean): Composition {
  const { random, em } = theme;
  const flow = new Flow(
    theme,
    random.pick(['report', 'legal', 'charts', 'paper', 'front']),
    Number(withTable),
    1,
  );
  const [width, room] = [em * random.between(24, 70), em * random.between(12, 50)];
  return { block: flow.table(width, room) ?? flow.column(width, room) };
}

/** A table and nothing else. */
export function bareTable(theme: Theme): Composition {
  const plan = planTable(theme);
  const width = 1.2 * plan.style.measure * plan.style.size;
  const block = tableBlock(
    theme,
    { ...plan, caption: 'none', annotated: false, share: 1 },
    width,
    70 * theme.em,
  );
  return block ? { block } : cutting(theme, true);
}
