import { oneOf, times } from '../chance';
import { fieldFormat } from '../markup/genres/fields';
import { Face } from '../render/fonts';
import { addLeaders } from '../render/leaders';
import { across } from '../render/scene';
import { measure } from '../render/text';
import { capitalized } from '../text/vocabulary';
import { emptyBlock, hangingBlock, put, shortened, textBlock, write, type Block } from './block';
import { beside, Stack } from './stack';
import { sentences, title, type Maker, type Theme } from './theme';
import { letter, pickMarker } from './wording';

export const list: Maker = (theme, width, room) => {
  const { random, body, em, source } = theme;
  const [marker, left, hang] = [
    pickMarker(random),
    random.pick([0, 0, 1, 2, 3]) * em,
    random.between(1, 3.5) * em,
  ];
  const [valued, remarked] = [random.chance(0.2), random.chance(0.2)];
  const [brief, nested] = [random.chance(0.4), random.chance(0.2) ? pickMarker(random) : undefined];
  return new Stack(theme, room).fill(
    random.integer(2, 10),
    random.chance(0.5) ? 0 : random.between(0.2, 1),
    (index) => {
      const text = brief
        ? source.label(random) + (valued ? `: ${theme.values.money()}` : '')
        : sentences(theme, 1, 2);
      const inner = nested && index > 0 && random.chance(0.5);
      const x = Math.min(left + (inner ? hang : 0), width / 4);
      const item = hangingBlock((inner ? nested : marker)(index), body, text, body, hang, width - x, {
        ...theme.prose,
        first: 0,
      });
      // Remarks at a tab stop make a few items look like rows.
      if (brief && remarked && width > 36 * em && index % 2 === 1)
        write(item.scene, oneOf(random, '(Correct)|(wrong)|[2 marks]'), body, width - x, 0.6 * em, 1);
      return put(emptyBlock(), item, x);
    },
  );
};

function person({ random, source }: Theme): string {
  const surname = source.label(random).match(/\p{L}+/u)?.[0] ?? 'Anon';
  return `${capitalized(surname)}${random.pick([',', ''])} ${letter(random.integer(0, 25)).toUpperCase()}.`;
}

export const references: Maker = (theme, width, room) => {
  const { random, small, source } = theme;
  const [start, form] = [random.integer(1, 60), random.pick(['[#]', '#.', '#', ''])];
  const hang = small.size * random.between(1.2, 3);
  return new Stack(theme, room).fill(random.integer(4, 40), random.pick([0, 0.25, 0.7]), (index) => {
    const authors = Array.from({ length: random.integer(1, 5) }, () => person(theme)).join(', ');
    const page = random.integer(1, 900);
    const text = `${authors} (${random.integer(1970, 2025)}). ${title(theme)}. ${source.label(random)} ${random.integer(1, 90)}, ${page}–${page + 11}.`;
    const options = { setting: theme.prose.setting };
    if (form === '') return textBlock(text, small, width, { ...options, hang });
    return hangingBlock(form.replace('#', String(start + index)), small, text, small, hang, width, options);
  });
};

export function footnotes(theme: Theme, width: number, room: number): Block {
  const { random, small } = theme;
  const [start, hang] = [random.integer(1, 80), small.size * random.between(0.5, 3)];
  const markPen = { ...small, size: small.size * random.pick([0.65, 1]) };
  const block = emptyBlock(small.size / 2);
  if (random.chance(0.85))
    block.scene.lines.push(across(0, width * random.pick([0.3, 0.3, 1]), 0, 1, small.gray));
  const note = (index: number): Block =>
    hangingBlock(
      String(start + index),
      markPen,
      random.chance(0.3) ? 'Ibid.' : sentences(theme, 1, 2),
      small,
      hang,
      width,
    );
  return put(block, new Stack(theme, room).fill(random.integer(1, 5), 0, note));
}

/** A list of chapters or of tables, with their pages. */
export const contents: Maker = (theme, width, room) => {
  const { random, em, wording } = theme;
  const leaders = random.pick(['run', 'run', 'joined', 'drawn', undefined, undefined] as const);
  const [form, step] = [random.pick(['numbered', 'numbered', 'named', 'plain']), random.between(0, 2) * em];
  const top = textBlock(wording.contents, theme.display(1.4, true), width, {
    leading: 2,
    setting: random.pick(['left', 'center']),
  });
  let [page, chapter, section] = [random.integer(1, 9), 0, 0];
  const entry = (index: number): Block => {
    const major = form !== 'named' && (index === 0 || random.chance(0.25));
    [chapter, section] = major ? [chapter + 1, 0] : [chapter, section + 1];
    const [pen, x] = major ? [theme.display(1, true), 0] : [theme.body, form === 'named' ? 0 : step];
    const number = form === 'named' ? theme.name('table') : major ? `${chapter}.` : `${chapter}.${section}`;
    const [text, inner] = [title(theme), width - x - 3 * em];
    const line =
      form === 'plain'
        ? textBlock(text, pen, inner)
        : hangingBlock(number, pen, text, pen, (form === 'named' ? 6 : 2.5) * em, inner);
    const { words } = line.scene;
    const { y } = words[words.length - 1];
    const target = String((page += random.integer(0, 5)));
    const start = width - x - measure(target, pen);
    if (leaders) addLeaders(line.scene, words, start - 0.3 * em, leaders);
    words.push({ text: target, x: start, y, width: measure(target, pen), pen });
    return put(emptyBlock(), line, x);
  };
  return put(
    top,
    new Stack(theme, room - top.height).fill(random.integer(6, 50), random.between(0, 0.9), entry),
  );
};

/** Short bulleted items, or an index's entries, in two to four columns of unequal length. */
export const listColumns: Maker = (theme, width, room) => {
  const { random, body, em, source } = theme;
  const count = Math.min(random.integer(2, 4), Math.floor(width / (12 * em)));
  const [bullet, length] = [oneOf(random, '•|•|–|□|'), random.integer(3, 14)];
  const item = (own: number): Block =>
    bullet
      ? hangingBlock(bullet, body, source.label(random), body, 1.2 * em, own)
      : textBlock(
          `${source.label(random)}, ${times(random.integer(1, 3), () => random.integer(1, 400)).join(', ')}`,
          body,
          own,
          { hang: em },
        );
  if (count < 2) return undefined;
  return beside(width, 1.5 * em, count, (own) =>
    new Stack(theme, room).fill(length + random.integer(-1, 1), 0, () => item(own)),
  );
};

/** Entries whose text runs on after a bold key, as in a glossary or a data dictionary. */
export const definitions: Maker = (theme, width, room) => {
  const { random, body, values, language } = theme;
  const [field, keyPen, wordy] = [
    fieldFormat(random, values),
    theme.display(1, true),
    random.pick([0, 0.3, 1]),
  ];
  return new Stack(theme, room).fill(random.integer(2, 12), random.pick([0, 0, 0.6]), () => {
    const [key, value] = field().map(language.translate);
    const name = shortened(`${key}:`, keyPen, width / 3);
    const text = random.chance(wordy) ? sentences(theme, 1, 2) : value;
    return put(
      textBlock(name, keyPen, width),
      textBlock(text, body, width, { first: measure(`${name} `, keyPen) }),
      0,
      0,
    );
  });
};

/** Indented lines of a program or a data file, or an algorithm's numbered steps between rules. */
export const codeListing: Maker = (theme, width, room) => {
  const { random, source, small, em } = theme;
  const algorithm = random.chance(0.5);
  const pen = algorithm ? theme.body : { ...small, face: Face.of('cousine') };
  const forms = algorithm
    ? 'for K = 1 to N do|K = V(K) + N|if K < N then|end|return K'
    : oneOf(random, '"K": "V",|K = V(N);|<K>V</K>|K: N');
  const word = (): string => source.label(random).split(' ')[0].toLowerCase();
  let depth = 0;
  const steps = new Stack(theme, room - 3 * em).fill(random.integer(3, 20), 0, (index) => {
    depth = Math.max(0, Math.min(3, depth + random.integer(-1, 1)));
    const text = oneOf(random, forms).replace(/[KVN]/g, (part) =>
      part === 'N' ? String(random.integer(0, 999)) : word(),
    );
    return hangingBlock(
      algorithm ? `${index + 1}:` : '',
      pen,
      text,
      pen,
      (2 + 1.2 * depth) * pen.size,
      width,
    );
  });
  if (!algorithm || steps.height === 0) return steps;
  const block = textBlock(`Algorithm 1 ${source.label(random)}`, theme.display(1, true), width, {
    leading: 1.6,
  });
  block.scene.lines.push(
    ...[0, block.height, block.height + steps.height].map((y) => across(0, width, y, 1, 0)),
  );
  return put(block, steps);
};
