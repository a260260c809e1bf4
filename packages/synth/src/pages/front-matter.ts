/** What opens an article or a patent. It stands in columns and between rules, and is no table. */
import { oneOf, times } from '../chance';
import { across, down } from '../render/scene';
import { hangingBlock, put, textBlock, type Block } from './block';
import { beside, panel, Stack } from './stack';
import { letterhead, lines, masthead } from './stationery';
import { sentences, title, type Theme } from './theme';

/** Keywords and dates beside the abstract. */
function abstract(theme: Theme, width: number): Block {
  const { random, em, small, source, values } = theme;
  const [spaced, ruled, at] = [random.chance(0.4), random.chance(0.7), Number(random.chance(0.2))];
  const dates = times(random.pick([0, 2, 3]), () => `${oneOf(random, 'Received|Accepted')} ${values.date()}`);
  const keywords = [...dates, 'Keywords:', ...times(random.integer(3, 6), () => source.label(random))];
  const shares = at ? [2.4, 1] : [1, 2.4];
  const block = beside(width, 2 * em, shares, (own, index) => {
    const name = index === at ? oneOf(random, 'ARTICLE INFO|KEYWORDS') : oneOf(random, 'ABSTRACT|Summary');
    const top = textBlock(spaced ? [...name].join(' ') : name, theme.display(1, !spaced), own, {
      leading: 2.2,
    });
    if (ruled) top.scene.lines.push(across(0, own, top.height - 0.2 * em, 1, 0));
    return put(top, lines(theme, index === at ? keywords : [sentences(theme, 4, 10)], small, own));
  });
  if (random.chance(0.2)) block.scene.lines.push(down((width * shares[0]) / 3.4, 0, block.height, 1, 0));
  if (random.chance(0.7))
    block.scene.lines.push(...[0, block.height + 2].map((y) => across(0, width, y, 1, 0)));
  return block;
}

export function articleFront(theme: Theme, width: number, room: number): Block {
  const { random, em, body, values } = theme;
  const stack = new Stack(theme, room);
  if (random.chance(0.4)) stack.add(letterhead(theme, width));
  stack.add(masthead(theme, width));
  const author = (own: number): Block =>
    lines(theme, [values.person(), values.company(), values.town(), values.email()], body, own, 'center');
  for (let rows = random.integer(0, 2); rows > 0; rows--)
    stack.add(beside(width, em, random.integer(2, 4), author));
  const style = { pad: em / 2, framed: random.chance(0.2), fill: random.chance(0.2) ? 230 : undefined };
  stack.add(panel(width, style, (inner) => abstract(theme, inner)));
  return stack.block;
}

/** Numbered fields in two columns. */
export function patentFront(theme: Theme, width: number, room: number): Block {
  const { random, em, body, source, values } = theme;
  const field = (own: number): Block => {
    const value = random.pick([values.date(), values.phone(), values.company(), title(theme)]);
    return hangingBlock(
      `(${random.integer(10, 87)})`,
      body,
      `${source.label(random)}: ${value}`,
      body,
      3 * em,
      own,
    );
  };
  const top = letterhead(theme, width, 'Patent');
  const fields = beside(width, 2 * em, 2, (own) =>
    new Stack(theme, room / 2).fill(random.integer(5, 14), 0.7, () => field(own)),
  );
  return put(top, fields, 0, top.height + em);
}
