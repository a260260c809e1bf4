import { choose, maybe, oneOf, times } from '../chance';
import { measure, type Setting } from '../render/text';
import { emptyBlock, hangingBlock, put, textBlock, type Block } from './block';
import { panel } from './stack';
import { sentences, title, type Theme } from './theme';

/** A narrow table has a short title. */
const titleFor = (theme: Theme, width: number): string =>
  width < 18 * theme.em ? theme.source.label(theme.random) : title(theme);

export function caption(theme: Theme, kind: 'table' | 'figure', width: number): Block {
  const { random, em } = theme;
  const scale = random.between(0.75, 1.1);
  const bold = random.chance(0.55);
  const pen = theme.display(scale, bold, random.chance(0.12));
  const namePen = !bold && random.chance(0.6) ? theme.display(scale, true) : pen;
  const name = theme.name(kind);
  let text = titleFor(theme, width);
  if (width > 20 * em && random.chance(0.25)) text += `. ${sentences(theme, 1, 3)}`;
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
  return textBlock(random.chance(0.2) ? text.toUpperCase() : text, theme.label.pen, width, theme.label);
}

/** A title in a band, to stand on top of a table of this width. Without a frame it has a fill. */
export function titleBand(theme: Theme, width: number, framed: boolean): Block {
  const { random, em } = theme;
  const text = (random.chance(0.3) ? `${theme.name('table')} ` : '') + titleFor(theme, width);
  const fill = !framed || random.chance(0.5) ? random.integer(180, 235) : undefined;
  const setting = random.chance(0.65) ? 'center' : 'left';
  return panel(width, { pad: em * random.between(0.15, 0.6), framed, fill }, (inner) => {
    const block = textBlock(text, theme.display(random.between(0.95, 1.3), true), inner, { setting });
    return random.chance(0.2) ? put(block, unitLine(theme, inner)) : block;
  });
}

/** The unit, sometimes with a period at the other end of its line. */
export function unitLine(theme: Theme, width: number): Block {
  const { random, values, wording } = theme;
  const pen = theme.display(random.between(0.75, 1), random.chance(0.2), random.chance(0.4));
  const setting = random.pick(['left', 'center', 'right', 'right'] as const);
  const unit = textBlock(random.pick(wording.units), pen, width, { setting });
  const dated = setting === 'right' && width > 32 * pen.size && random.chance(0.5);
  return dated ? put(unit, textBlock(values.date(), pen, width), 0, 0) : unit;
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
  const row = (): Block => panel(width, band, (inner) => notes(theme, inner));
  return random.chance(0.3) ? put(row(), row()) : row();
}

/** What stands under a table or a figure: marked notes, a general note, a source. */
export function notes(theme: Theme, width: number): Block {
  const { random, source, wording } = theme;
  const pen = random.chance(0.2) ? theme.display(0.8, false, true) : theme.small;
  const block = emptyBlock();
  const short = (): string => (random.chance(0.5) ? source.sentence(random) : `${title(theme)}.`);
  if (random.chance(0.4)) {
    const marks = oneOf(random, 'a b c d|(1) (2) (3) (4)|1 2 3 4|* ** *** ****|† ‡ # —').split(' ');
    const markPen = { ...pen, size: pen.size * random.pick([0.7, 1]) };
    const hang = random.pick([0, 0, 1.5, 2.5]) * pen.size;
    for (const mark of marks.slice(0, random.integer(1, 4)))
      put(block, hangingBlock(mark, markPen, short(), pen, hang, width));
  }
  const name = (): string => source.label(random).toLowerCase();
  const general = random.weighted<() => string>([
    [() => '', 5],
    [() => `${random.pick(wording.note)} ${sentences(theme, 1, 3)}`, 3],
    [short, 1],
    [() => '* p < 0.05; ** p < 0.01; *** p < 0.001', 0.5],
    [() => `SD, ${name()}; CI, ${name()}; n.a. = not available.`, 0.7],
    [() => `doi:10.${random.integer(1000, 9999)}/journal.${random.integer(1e5, 1e6)}.t001`, 0.3],
  ]);
  put(block, textBlock(general(), pen, width));
  if (block.height === 0 || random.chance(0.45)) {
    const text = `${random.pick(wording.source)} ${title(theme)}, ${random.integer(1990, 2025)}`;
    put(block, textBlock(text, pen, width, { setting: random.chance(0.1) ? 'right' : 'left' }));
  }
  return block;
}
