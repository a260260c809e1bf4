import { maybe, oneOf, times } from '../chance';
import { fieldFormat } from '../markup/genres/fields';
import { across, type Pen } from '../render/scene';
import { measure, type Setting } from '../render/text';
import { emptyBlock, put, shortened, textBlock, write, type Block } from './block';
import { icon, picture } from './drawings';
import { beside, panel, Stack } from './stack';
import { sentences, title, type Theme } from './theme';

/** Short lines of text, in the page's language. */
export function lines(
  theme: Theme,
  texts: readonly string[],
  pen: Pen,
  width: number,
  setting: Setting = 'left',
): Block {
  const leading = Math.min(1.5, theme.prose.leading ?? 1.2);
  return textBlock(theme.language.translate(texts.join('\n')), pen, width, { setting, leading });
}

function contactLines({ random, values }: Theme): string[] {
  return [
    ...maybe(random, 0.7, `${oneOf(random, 'Tel.|Phone:|T')} ${values.phone()}`),
    ...maybe(random, 0.3, `Fax: ${values.phone()}`),
    ...maybe(random, 0.6, `${oneOf(random, '|Email: ')}${values.email()}`),
  ];
}

function logo(theme: Theme, width: number): Block {
  const { random, em } = theme;
  const [block, reach] = [emptyBlock(em * random.between(2, 5)), Math.min(width, em * random.between(3, 10))];
  random.pick([picture, picture, icon])(block.scene, theme, [0, 0, reach, block.height]);
  return block;
}

/** The sender's name and address, centred or beside a logo or the document's `name`. */
export function letterhead(theme: Theme, width: number, name?: string): Block {
  const { random, values, em, small } = theme;
  const sender = (room: number, setting: Setting): Block => {
    const parts = [values.street(), values.town(), ...contactLines(theme)];
    const texts = random.chance(0.3) ? [parts.join(oneOf(random, ' · | - |, '))] : parts;
    const pen = theme.display(random.between(1, 2), true);
    return put(
      lines(theme, [values.company()], pen, room, setting),
      lines(theme, texts, small, room, setting),
    );
  };
  const senderAt = random.integer(0, 1);
  const block = random.chance(0.25)
    ? sender(width, 'center')
    : beside(width, em, [1, 1], (room, index) => {
        const setting = index === 0 ? 'left' : 'right';
        if (index === senderAt) return sender(room, setting);
        return name && random.chance(0.7)
          ? lines(theme, [name], theme.display(random.between(1.5, 2.8), random.chance(0.7)), room, setting)
          : logo(theme, room);
      });
  block.height += 0.4 * em;
  if (random.chance(0.35))
    block.scene.lines.push(across(0, width, block.height, random.integer(1, 3), random.integer(0, 160)));
  return block;
}

/** One to four postal addresses side by side, bare or each in a box. They are no table. */
export function addressRow(theme: Theme, width: number, count: number): Block {
  const { random, values, em, body } = theme;
  const [headed, boxed, ruled] = [count > 1 || random.chance(0.5), random.chance(0.2), random.chance(0.2)];
  const headings = random.shuffled([
    'Bill to',
    'Ship to',
    'From',
    'Customer',
    'Delivery address',
    'Supplier',
  ]);
  const colon = oneOf(random, ':|');
  const address = (room: number, index: number): Block => {
    const block = headed
      ? lines(theme, [headings[index] + colon], theme.display(1, true), room)
      : emptyBlock();
    if (headed && ruled) block.scene.lines.push(across(0, room, block.height, 1, 90));
    const texts = [
      ...maybe(random, 0.7, values.person()),
      values.company(),
      values.street(),
      values.town(),
      ...maybe(random, 0.3, values.place()),
      ...(random.chance(0.3) ? contactLines(theme) : []),
    ];
    return put(block, lines(theme, texts, body, room));
  };
  const style = { pad: em / 2, framed: random.chance(0.75), height: 8 * em };
  return beside(width, em * random.between(1, 4), count, (room, index) =>
    boxed
      ? panel(room, { ...style, fill: style.framed ? undefined : 235 }, (inner) => address(inner, index))
      : address(room, index),
  );
}

/** Lines such as "Date: 3 May", whose values do not line up, so that they are no table. */
export function looseFields(theme: Theme, width: number, setting: Setting): Block {
  const { random, values, body } = theme;
  const field = fieldFormat(random, values);
  return lines(
    theme,
    times(random.integer(1, 4), () => field().join(': ')),
    body,
    width,
    setting,
  );
}

export const fieldsAcross = (theme: Theme, width: number): Block =>
  beside(width, theme.em, 2, (own, index) => looseFields(theme, own, index ? 'right' : 'left'));

/** Labels with lines to write on, one to three in a row. */
export function blanksToFill(theme: Theme, width: number): Block {
  const { random, values, body, em, language } = theme;
  const [field, typed, pitch] = [
    fieldFormat(random, values),
    oneOf(random, '||_|.'),
    em * random.between(1.6, 2.6),
  ];
  const blank = (room: number): Block => {
    const block = emptyBlock(pitch);
    const key = shortened(`${language.translate(field()[0])}:`, body, 0.6 * room);
    const start = measure(`${key} `, body);
    write(block.scene, key, body, 0, pitch / 2);
    if (typed)
      write(
        block.scene,
        typed.repeat(Math.floor((room - start) / measure(typed, body))),
        body,
        start,
        pitch / 2,
      );
    else block.scene.lines.push(across(start, room, pitch / 2 + 0.5 * em, 1, body.gray));
    return block;
  };
  const shares = (): number[] =>
    times(random.integer(1, Math.ceil(width / (22 * em))), () => random.between(1, 2));
  return new Stack(theme, Infinity).fill(random.integer(1, 5), 0, () => beside(width, em, shares(), blank));
}

/** Places to sign side by side, with roles over them and names under them. */
export function signatures(theme: Theme, width: number): Block {
  const { random, values, body, em } = theme;
  const count = random.integer(1, Math.max(1, Math.min(4, Math.floor(width / (13 * em)))));
  const [setting, stroke] = [random.pick(['left', 'center'] as const), oneOf(random, 'drawn|drawn|_|.|')];
  const [headed, named, dated, room] = [
    random.chance(0.6),
    random.chance(0.7),
    random.chance(0.3),
    em * random.between(1, 3.5),
  ];
  const signature = (own: number): Block => {
    const block = headed
      ? lines(
          theme,
          [oneOf(random, 'Approved by|Prepared by:|Checked by|For the company|Received')],
          body,
          own,
          setting,
        )
      : emptyBlock();
    block.height += room;
    if (stroke === 'drawn') block.scene.lines.push(across(0, own, block.height, 1, body.gray));
    else if (stroke) put(block, textBlock(stroke.repeat(Math.floor(own / measure(stroke, body))), body, own));
    const texts = [
      ...(named ? [values.person()] : []),
      oneOf(
        random,
        'Director|Secretary|Chief Financial Officer|Signature|Head of department|(signature and stamp)',
      ),
      ...(dated ? [`Date: ${values.date()}`] : []),
    ];
    return put(block, lines(theme, texts, body, own, setting));
  };
  const at = random.integer(0, 2);
  return count === 1
    ? beside(width, 0, [1, 1, 1], (own, index) => (index === at ? signature(own) : undefined))
    : beside(width, em * random.between(2, 5), count, signature);
}

/** A few lines on how and when to pay. */
export function terms(theme: Theme, width: number): Block {
  const { random, values, body, small, em } = theme;
  const make = (room: number): Block => {
    const heading = oneOf(random, 'Terms and conditions|Payment|Comments:|Bank details');
    const block = random.chance(0.5) ? lines(theme, [heading], theme.display(1, true), room) : emptyBlock();
    const texts = [
      random.pick([
        `Please pay ${values.money()} by ${values.date()}.`,
        'Thank you for your business!',
        sentences(theme, 1, 3),
      ]),
      ...(random.chance(0.35) ? [values.company(), `IBAN: ${values.account()}`] : []),
    ];
    return put(block, lines(theme, texts, random.pick([body, small]), room));
  };
  return random.chance(0.15) ? panel(width, { pad: em / 2, framed: true }, make) : make(width);
}

/** The small print at the head or foot of a letter: columns of addresses and accounts, or a centred line or two. */
export function smallPrint(theme: Theme, width: number): Block {
  const { random, values, small, em } = theme;
  const groups = random.shuffled([
    [values.company(), values.street(), values.town()],
    [...contactLines(theme), values.email()],
    [
      values.company(),
      `IBAN ${values.account()}`,
      ...maybe(random, 0.6, `BIC ${values.place().toUpperCase()}`),
    ],
    [
      `Director: ${values.person()}`,
      `Registered in ${values.place()}`,
      `VAT no. ${random.integer(1e8, 1e9)}`,
    ],
  ]);
  const pen = { ...small, size: Math.min(small.size, 0.8 * em) };
  const text = random.chance(0.65)
    ? beside(width, em, random.pick([2, 3, 3, 4, 4]), (room, index) => lines(theme, groups[index], pen, room))
    : lines(
        theme,
        groups.slice(random.integer(1, 3)).map((group) => group.join(' | ')),
        pen,
        width,
        'center',
      );
  const block = put(emptyBlock(0.4 * em), text);
  if (random.chance(0.6)) block.scene.lines.push(across(0, width, 0, 1, random.integer(0, 170)));
  return block;
}

/** One to three lines that name a document or its issuer, as over a list or a form. */
export function masthead(theme: Theme, width: number): Block {
  const { random, values } = theme;
  const setting = random.chance(0.65) ? 'center' : 'left';
  const block = emptyBlock();
  for (let line = 0, count = random.integer(1, 3); line < count; line++) {
    const text = theme.language.translate(random.pick([values.company(), title(theme), title(theme)]));
    const pen = theme.display(random.between(1, line === 0 ? 1.7 : 1.2), random.chance(0.7));
    put(block, textBlock(random.chance(0.35) ? text.toUpperCase() : text, pen, width, { setting }));
  }
  return block;
}
