import { oneOf } from '../chance';
import { across, underline } from '../render/scene';
import { pickIdeograph } from '../text/language';
import { emptyBlock, hangingBlock, put, textBlock, write, type Block } from './block';
import { beside, panel, Stack } from './stack';
import { sentences, title, type Maker, type Theme } from './theme';
import { pickMarker } from './wording';

export function paragraph(theme: Theme, width: number, room: number): Block {
  const { random } = theme;
  const block = textBlock(sentences(theme, 1, 6), theme.body, width, { room, ...theme.prose });
  const { words, lines } = block.scene;
  const link = random.integer(0, words.length);
  if (random.chance(0.1)) lines.push(...underline(words.slice(link, link + random.pick([1, 2, 4, 12]))));
  return block;
}

export const heading: Maker = (theme, width) => {
  const { random, em } = theme;
  const pen = theme.display(
    random.pick([1, 1, 1.1, 1.25, 1.5, 1.9]),
    random.chance(0.8),
    random.chance(0.15),
  );
  const text = random.chance(0.15) ? title(theme).toUpperCase() : title(theme);
  const number = Array.from({ length: random.integer(1, 3) }, () => random.integer(1, 9)).join('.');
  const words = random.chance(0.4)
    ? hangingBlock(number, pen, text, pen, em * random.between(1.5, 4), width)
    : textBlock(text, pen, width, { setting: random.chance(0.15) ? 'center' : 'left' });
  if (random.chance(0.1)) words.scene.lines.push(across(0, width, words.height, 1, pen.gray));
  else if (random.chance(0.08)) words.scene.lines.push(...underline(words.scene.words));
  else if (random.chance(0.06)) words.scene.fills.push({ box: [0, 0, width, words.height], gray: 220 });
  const block = put(emptyBlock(em * random.between(0.2, 1)), words);
  block.height += 0.3 * em;
  return block;
};

export const list: Maker = (theme, width, room) => {
  const { random, body, em, source } = theme;
  const [marker, left, hang] = [
    pickMarker(random),
    random.pick([0, 0, 1, 2, 3]) * em,
    random.between(1, 3.5) * em,
  ];
  const valued = random.chance(0.2);
  const [brief, nested] = [random.chance(0.4), random.chance(0.2) ? pickMarker(random) : undefined];
  const gap = random.chance(0.5) ? 0 : random.between(0.2, 1);
  return new Stack(theme, room).fill(random.integer(2, 10), gap, (index) => {
    const text = brief
      ? source.label(random) + (valued ? `: ${theme.values.money()}` : '')
      : sentences(theme, 1, 2);
    const inner = nested && index > 0 && random.chance(0.5);
    const x = Math.min(left + (inner ? hang : 0), width / 4);
    const item = hangingBlock((inner ? nested : marker)(index), body, text, body, hang, width - x, {
      ...theme.prose,
      first: 0,
    });
    return put(emptyBlock(), item, x);
  });
};

/** Short bulleted items in two to four columns of unequal length. */
export const listColumns: Maker = (theme, width, room) => {
  const { random, body, em, source } = theme;
  const count = Math.min(random.integer(2, 4), Math.floor(width / (12 * em)));
  const [bullet, length] = [oneOf(random, '•|•|–|□'), random.integer(3, 14)];
  if (count < 2) return undefined;
  return beside(width, 1.5 * em, count, (own) =>
    new Stack(theme, room).fill(length + random.integer(-1, 1), 0, () =>
      hangingBlock(bullet, body, source.label(random), body, 1.2 * em, own),
    ),
  );
};

/** Text set off by a frame, a shade or both. */
export const boxedText: Maker = (theme, width, room) => {
  const { random, em } = theme;
  const [pad, fill] = [
    em * random.between(0.3, 1.2),
    random.chance(0.5) ? random.integer(205, 242) : undefined,
  ];
  return panel(width, { pad, fill, framed: !fill || random.chance(0.4) }, (inner) => {
    const block = textBlock(random.chance(0.7) ? title(theme) : '', theme.display(1, true), inner);
    if (random.chance(0.25)) block.scene.lines.push(across(-pad, inner + pad, block.height, 1, 0));
    return put(block, paragraph(theme, inner, room - block.height - 2 * pad));
  });
};

/** Ideographs in lines that run down the page, a word for each. */
export function verticalProse({ random, em, body }: Theme, width: number, room: number): Block {
  const [block, pitch] = [emptyBlock(room), em * random.between(1.4, 2.2)];
  const [length, end] = [Math.min(room / em, random.integer(14, 45)), width * random.between(0, 0.7)];
  for (let x = width - em; x > end; x -= pitch) {
    const count = random.chance(0.8) ? length : random.between(2, length);
    for (let k = 0; k < count; k++) write(block.scene, pickIdeograph(random), body, x, (k + 0.5) * em);
  }
  return block;
}
