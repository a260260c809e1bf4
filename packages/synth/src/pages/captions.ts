import { choose, maybe, times } from '../chance';
import { measure, type Setting } from '../render/text';
import { emptyBlock, hangingBlock, items, put, shortened, textBlock, type Block } from './block';
import { panel } from './stack';
import { sentences, title, type Theme } from './theme';
import { letter } from './wording';

export function caption(theme: Theme, kind: 'table' | 'figure', width: number): Block {
  const { random, em } = theme;
  const scale = random.between(0.75, 1.1);
  const bold = random.chance(0.55);
  const pen = theme.display(scale, bold, random.chance(0.12));
  const namePen = !bold && random.chance(0.6) ? theme.display(scale, true) : pen;
  const name = theme.name(kind);
  let text = title(theme);
  if (random.chance(0.25)) text += `. ${sentences(theme, 1, 3)}`;
  else if (random.chance(0.08)) text = text.toUpperCase();
  else if (random.chance(0.06)) text += ` (${theme.wording.continued})`;
  const setting = random.chance(0.3) ? 'center' : 'left';
  const form = choose(random, {
    inline: 6,
    hanging: width > 18 * em ? 2 : 0,
    stacked: 1.5,
    unnamed: 1.5,
    bare: 0.3,
  });
  if (form === 'hanging') return hangingBlock(name, namePen, text, pen, random.between(4, 7) * em, width);
  if (form === 'stacked')
    return put(textBlock(name, namePen, width, { setting }), textBlock(text, pen, width, { setting }));
  if (form !== 'inline') return textBlock(form === 'bare' ? name : text, pen, width, { setting });
  const first = measure(`${name} `, namePen);
  if (setting === 'center' || first > width / 3) return textBlock(`${name} ${text}`, pen, width, { setting });
  return put(
    textBlock(name, namePen, width),
    textBlock(text, pen, width, { first, setting: theme.prose.setting }),
    0,
    0,
  );
}

/** A few words that name the table under them. */
export function label(theme: Theme, width: number): Block {
  const { random, source } = theme;
  const text = source.label(random) + (random.chance(0.2) ? ':' : '');
  const pen = theme.display(random.between(0.95, 1.25), random.chance(0.85));
  return textBlock(random.chance(0.2) ? text.toUpperCase() : text, pen, width);
}

/** A title in a band, to stand on top of a table of this width. Without a frame it has a fill. */
export function titleBand(theme: Theme, width: number, framed: boolean): Block {
  const { random, em } = theme;
  const text = random.chance(0.4) ? `${theme.name('table')} ${title(theme)}` : title(theme);
  const fill = !framed || random.chance(0.5) ? random.integer(180, 235) : undefined;
  const setting = random.chance(0.65) ? 'center' : 'left';
  return panel(width, { pad: em * random.between(0.15, 0.6), framed, fill }, (inner) => {
    const block = textBlock(text, theme.display(random.between(0.95, 1.3), true), inner, { setting });
    return random.chance(0.2) ? put(block, unitLine(theme, inner)) : block;
  });
}

export function unitLine(theme: Theme, width: number): Block {
  const { random } = theme;
  const pen = theme.display(random.between(0.75, 0.95), false, random.chance(0.4));
  return textBlock(random.pick(theme.wording.units), pen, width, {
    setting: random.pick(['left', 'center', 'right']),
  });
}

/** A period at the left and the unit at the right. */
export function periodAndUnit(theme: Theme, width: number): Block {
  const { random, source } = theme;
  const pen = theme.display(random.between(0.75, 1), random.chance(0.6));
  const period = `${shortened(source.label(random), pen, width / 4)} ${random.integer(1990, 2026)}`;
  const unit = textBlock(random.pick(theme.wording.units), pen, width / 2, { setting: 'right' });
  return put(textBlock(period, pen, width), unit, width / 2, 0);
}

/** A financial statement's name, over its period and its units. */
export function statementTitle(theme: Theme, width: number, setting: Setting): Block {
  const { random, source, values, wording, language } = theme;
  const name = language.translate(`Consolidated statements of ${source.label(random)}`);
  const period = language.translate(`For the year ended ${values.date()}`);
  const under = [
    ...maybe(random, 0.4, period),
    ...times(random.integer(0, 2), () => random.pick(wording.units)),
  ];
  return put(
    textBlock(random.chance(0.6) ? name.toUpperCase() : name, theme.display(1.1, true), width, { setting }),
    textBlock(under.join('\n'), theme.display(0.95, random.chance(0.4)), width, { setting }),
  );
}

/** Notes that are set like further rows of a table, in one band or two. */
export function noteRows(theme: Theme, width: number, framed: boolean): Block {
  const { random, em } = theme;
  const fill = !framed || random.chance(0.4) ? random.integer(150, 235) : undefined;
  const band = { pad: em * random.between(0.15, 0.4), framed, fill };
  return items(random.pick([1, 1, 2]), 0, Infinity, () => panel(width, band, (inner) => notes(theme, inner)));
}

/** What stands under a table or a figure: marked notes, a general note, a source. */
export function notes(theme: Theme, width: number): Block {
  const { random, source, wording } = theme;
  const pen = random.chance(0.2) ? theme.display(0.8, false, true) : theme.small;
  const block = emptyBlock();
  const short = (): string => (random.chance(0.5) ? source.sentence(random) : `${title(theme)}.`);
  if (random.chance(0.4)) {
    const mark = random.pick([
      letter,
      (k: number) => `(${k + 1})`,
      (k: number) => `${k + 1}`,
      (k: number) => '*'.repeat(k + 1),
      (k: number) => '†‡#—'[k],
    ]);
    const [markPen, hang] = [
      { ...pen, size: pen.size * random.pick([0.7, 1]) },
      random.pick([0, 0, 1.5, 2.5]) * pen.size,
    ];
    for (let k = 0, count = random.integer(1, 4); k < count; k++)
      put(block, hangingBlock(mark(k), markPen, short(), pen, hang, width));
  }
  const general = random.weighted([
    ['', 5],
    [`${random.pick(wording.note)} ${sentences(theme, 1, 3)}`, 3],
    [short(), 1],
    ['* p < 0.05; ** p < 0.01; *** p < 0.001', 0.5],
    [
      `SD, ${source.label(random).toLowerCase()}; CI, ${source.label(random).toLowerCase()}; n.a. = not available.`,
      0.7,
    ],
    [
      `doi:10.${random.integer(1000, 9999)}/journal.${random.integer(1e5, 1e6)}.t00${random.integer(1, 9)}`,
      0.3,
    ],
  ]);
  put(block, textBlock(general, pen, width));
  if (block.height === 0 || random.chance(0.45)) {
    const [name, text] = [random.pick(wording.source), `${title(theme)}, ${random.integer(1990, 2025)}`];
    const hangs = random.chance(0.25) && width > 20 * pen.size;
    put(
      block,
      hangs
        ? hangingBlock(name, pen, text, pen, 5 * pen.size, width)
        : textBlock(`${name} ${text}`, pen, width, { setting: random.chance(0.1) ? 'right' : 'left' }),
    );
  }
  return block;
}
