import { oneOf } from '../chance';
import { across, down, underline } from '../render/scene';
import { measure } from '../render/text';
import { pickIdeograph } from '../text/language';
import { emptyBlock, hangingBlock, put, shortened, textBlock, write, writeUp, type Block } from './block';
import { list } from './lists';
import { panel, Stack } from './stack';
import { sentences, title, type Maker, type Theme } from './theme';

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

/** Displayed equations, with fractions and numbers. */
export const formulas: Maker = (theme, width, room) => {
  const { random, em } = theme;
  const pen = theme.display(1, false, true);
  const term = (): string =>
    random.pick(['x', 'y', 'αk', 'β', 'f(t)', 'σ²', 'λ', '2π', 'n', '(1 − p)', 'log N', 'Σ wi', '0.5', 'Δt']);
  const terms = (count: number): string =>
    Array.from({ length: count }, term).join(random.pick([' + ', ' − ', ' ', ' × ']));
  const [left, first] = [width * random.between(0.12, 0.3) + em, random.integer(1, 30)];
  return new Stack(theme, room).fill(random.integer(1, 4), 0, (index) => {
    const built = random.chance(0.5);
    const block = emptyBlock((built ? 3 : 1.7) * em);
    const [{ scene }, y] = [block, block.height / 2];
    const lead = shortened(`= ${terms(random.integer(1, 4))}`, pen, 0.3 * width);
    write(scene, term(), pen, left - 0.4 * em, y, 1);
    write(scene, lead, pen, left, y);
    if (built) {
      const [over, under] = [shortened(terms(3), pen, 0.2 * width), term()];
      const [x, reach] = [left + measure(`${lead} `, pen), Math.max(measure(over, pen), measure(under, pen))];
      write(scene, over, pen, x + reach / 2, y - 0.7 * em, 0.5);
      write(scene, under, pen, x + reach / 2, y + 0.7 * em, 0.5);
      scene.lines.push(across(x, x + reach, y, 1, pen.gray));
    }
    if (first < 24) write(scene, `(${first + index})`, theme.body, width, y, 1);
    return block;
  });
};

/** A matrix between brackets, whose entries line up as a table's do. */
export const matrix: Maker = (theme, width) => {
  const { random, em, body } = theme;
  const [rows, cols, pitch] = [random.integer(2, 6), random.integer(2, 6), em * random.between(2.7, 4)];
  const [block, left] = [emptyBlock(rows * 1.3 * em), (width - cols * pitch) / 2];
  const [{ scene, height }, entries] = [
    block,
    random.pick(['0|0|1|−1|2', '0|a11|a2n|−λ|x|...', '0.25|1.00|−0.7|0']),
  ];
  if (left < 4 * em) return undefined;
  for (let k = 0; k < rows * cols; k++)
    write(
      scene,
      oneOf(random, entries),
      body,
      left + ((k % cols) + 0.5) * pitch,
      (Math.floor(k / cols) + 0.5) * 1.3 * em,
      0.5,
    );
  write(scene, `${oneOf(random, 'A|M|Σ|J(x)')} =`, body, left - em / 2, height / 2, 1);
  if (random.chance(0.6)) write(scene, `(${random.integer(1, 40)})`, body, width, height / 2, 1);
  const brackets = random.pick([scene.lines, scene.lines, []]);
  brackets.push(down(left, 0, height, 1, 0), down(width - left, 0, height, 1, 0));
  return block;
};

/** Text set off by a frame, a shade or both. */
export const boxedText: Maker = (theme, width, room) => {
  const { random, em } = theme;
  const [pad, fill] = [
    em * random.between(0.3, 1.2),
    random.chance(0.5) ? random.integer(205, 242) : undefined,
  ];
  return panel(width, { pad, fill, framed: !fill || random.chance(0.4) }, (inner) => {
    const name = random.chance(0.5) ? `Box ${random.integer(1, 9)}: ` : '';
    const block = textBlock(random.chance(0.7) ? name + title(theme) : '', theme.display(1, true), inner);
    if (random.chance(0.25)) block.scene.lines.push(across(-pad, inner + pad, block.height, 1, 0));
    for (let count = random.integer(1, 4); count > 0; count--) {
      const part = (random.chance(0.3) ? list : paragraph)(
        theme,
        inner,
        room - block.height - 2 * pad - theme.gap,
      );
      if (part?.height) put(block, part, 0, block.height + theme.gap / 2);
    }
    return block;
  });
};

/** Ideographs in lines that run down the page, a word for each, in up to three tiers. */
export function verticalProse({ random, em, body }: Theme, width: number, room: number): Block {
  const [block, pitch] = [emptyBlock(room), em * random.between(1.4, 2.2)];
  const tiers = random.pick([1, 1, 1, 2, 3]);
  // A PDF gives the letters between two marks as one tall word.
  const inRuns = random.chance(0.6);
  const length = Math.min(room / tiers / em - 2, random.integer(14, 45));
  for (let tier = 0; tier < tiers; tier++) {
    const [top, end] = [tier * (length + 2), tier === tiers - 1 ? width * random.between(0, 0.7) : 0];
    for (let x = width - em; x > end; x -= pitch) {
      const count = random.chance(0.8) ? length : random.between(2, length);
      for (let k = 0, run = 1; k < count; k += run + Number(inRuns)) {
        if (inRuns) run = Math.min(Math.ceil(count - k), random.integer(1, 40));
        const text = Array.from({ length: run }, () => pickIdeograph(random)).join('');
        if (run > 1) writeUp(block.scene, text, body, x + em / 2, (top + k + run) * em);
        else write(block.scene, text, body, x, (top + k + 0.5) * em);
      }
    }
  }
  return block;
}
