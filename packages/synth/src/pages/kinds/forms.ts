import { choose, spread } from '../../chance';
import { put, textBlock, type Block } from '../block';
import { list } from '../lists';
import { boxedText, paragraph } from '../prose';
import { panel } from '../stack';
import { blanksToFill, signatures } from '../stationery';
import { tableBlock } from '../table-block';
import { planTable, writeTable } from '../table-plan';
import { sentences, title, type Theme } from '../theme';
import { openPage } from './reports';

/** A question over a box to answer it in. */
function answerBox(theme: Theme, width: number): Block {
  const { random, em, body } = theme;
  const answer = random.chance(0.6) ? sentences(theme, 1, 3) : '';
  const box = panel(width, { pad: 0.4 * em, framed: true, height: em * random.between(2, 7) }, (inner) =>
    textBlock(answer, body, inner),
  );
  return put(textBlock(`${title(theme)}:`, body, width, { leading: 1.6 }), box);
}

/** Ruled blocks of fields close under one another, among instructions, lines to write on and places to sign. */
export function formPage(theme: Theme, width: number, room: number): Block {
  const { random, em } = theme;
  const stack = openPage(theme, width, room, 0.8);
  const model = planTable(theme, 'form', { stretched: true, look: theme.options.look ?? 'grid' });
  model.caption = choose(random, { none: 3, label: 4, band: 1.5 });
  const [gap, ruledShare] = [spread(random, 0.4, 2), random.pick([0, 0.6, 0.75, 0.9])];
  for (let count = random.integer(2, 7); count > 0; count--) {
    const genre = choose(random, {
      form: 5,
      keyValues: 2,
      checklist: 2,
      register: 1.5,
      oneRow: 1,
    });
    const part = random.chance(ruledShare)
      ? tableBlock(
          theme,
          { ...model, markup: writeTable(theme, genre, { length: random.integer(2, 9) }) },
          width,
          stack.room,
        )
      : random.pick([blanksToFill, blanksToFill, answerBox, paragraph, list, boxedText])(
          theme,
          width,
          Math.min(stack.room, 9 * em),
        );
    stack.add(part, gap, 1.3 * gap);
  }
  if (random.chance(0.6)) stack.add(signatures(theme, width), 0.4, 3);
  return stack.block;
}
