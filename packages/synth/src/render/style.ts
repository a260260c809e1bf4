import type { Random } from '@legr/table/internal';
import type { MarkupTable } from '@legr/datasets/markup';
import { choose, spread } from '../chance';
import type { Draft } from '../markup/draft';
import { adaptToGenre, pickLook } from './genre-style';
import { pickRuling, pickShading, type Look } from './ruling';
import type { TableStyle } from './table-style';

const RULED_ROWS: Look[] = ['grid', 'rows', 'tiles'];

function pickAlignment(
  random: Random,
  markup: MarkupTable,
  look: Look,
): Pick<TableStyle, 'align' | 'anchor'> {
  const accounts = look === 'financial' || (markup.domain !== 'science' && markup.domain !== 'general');
  const ruled = RULED_ROWS.includes(look);
  const figures = accounts
    ? choose(random, { right: 5, decimal: 2, inset: 2, center: 1.5, left: 0.3 })
    : choose(random, { right: 1.5, decimal: 1.2, inset: 0.5, center: 4.5, left: 3 });
  const body = choose(random, {
    top: accounts ? 2.5 : 7,
    middle: ruled ? 4 : 1.2,
    bottom: accounts ? 4 : ruled ? 1 : 0.3,
  });
  return {
    align: {
      publisher: look !== 'financial' && random.chance(0.35),
      header: figures !== 'left' && random.chance(0.5) ? 'center' : random.chance(0.05) ? 'left' : undefined,
      spanner: figures === 'left' && random.chance(0.65) ? 'left' : 'center',
      section: random.chance(0.15) ? 'center' : 'left',
      stub: choose(random, {
        left: 20,
        center: figures === 'center' ? 8 : 1,
        right: look === 'grid' ? 3 : 0.6,
      }),
      text: choose(random, { left: 7, center: figures === 'center' ? 6 : 0.5, justify: 1 }),
      figures,
    },
    anchor: {
      header: choose(random, { top: accounts ? 1 : 4, middle: ruled ? 5 : 2.5, bottom: accounts ? 6 : 2 }),
      body,
      span: body === 'middle' || random.chance(ruled ? 0.5 : 0.3) ? 'middle' : 'top',
      stub: ruled && random.chance(0.1) ? 'top' : undefined,
    },
  };
}

/** A column's width or a page's. Typesetters give the wider one to a table with much text in a row. */
function pickMeasure(random: Random, { rows, cols, cells }: MarkupTable): number {
  const perRow = cells.reduce((count, cell) => count + cell.text.length, 0) / rows + 4 * cols;
  if (perRow < 80 && random.chance(0.5)) return random.between(26, 44);
  return random.between(42, 66) + (perRow > 110 && random.chance(0.5) ? random.between(0, 28) : 0);
}

export function pickStyle(
  random: Random,
  markup: Draft,
  family: string,
  size: number,
  given?: Look,
): TableStyle {
  const look = given ?? pickLook(random, markup);
  const [ruling, shading] = [pickRuling(random, look, size), pickShading(random, look)];
  if (shading.body !== undefined && look !== 'boxed' && random.chance(0.6))
    ruling.gray = ruling.innerGray = 255;
  const ruled = RULED_ROWS.includes(look);
  const walled = look === 'grid' || look === 'columns' || look === 'tiles';
  const padX = walled ? spread(random, 0.12, 0.9) : spread(random, 0.3, 1.6);
  const padY = !ruled && random.chance(0.25) ? 0 : spread(random, 0.05, 0.6);
  const cellFrame = ruling.separate ? 3 / size : 0;
  const filled = (shading.header ?? shading.stripe ?? shading.body) !== undefined;
  const dotted = !ruled && random.chance(markup.domain === 'science' ? 0.02 : 0.17);
  const style: TableStyle = {
    look,
    filler: 0,
    family,
    size,
    ink: random.chance(0.75) ? random.integer(0, 35) : random.integer(35, 85),
    leading: random.chance(0.92) ? random.between(1.08, 1.32) : random.between(1.32, 1.7),
    padX: Math.max(padX, ruling.columns === 'all' ? 0 : 0.22) + cellFrame,
    padY: padY + cellFrame,
    headerPadY: (random.chance(0.5) ? Math.max(0.08, padY) : random.between(0.15, 0.6)) + cellFrame,
    bodyMargin: !ruled && random.chance(0.6) ? random.between(0.1, 0.6) : 0,
    groupGap: !ruled && random.chance(0.3) ? random.between(0.3, 1.3) : 0,
    paragraphGap: ruled && random.chance(0.35) ? random.between(0.2, 1.3) : 0,
    flush: !walled && !ruling.sides && !filled && random.chance(0.5),
    evenRows: ruled && random.chance(0.08),
    rowNoise: look === 'grid' && random.chance(0.15) ? random.between(0.3, 1.5) : 0,
    header: {
      bold: random.chance(0.65),
      italic: random.chance(0.06),
      upper: random.chance(0.05),
      scale: random.chance(0.8) ? 1 : random.between(0.82, 1.15),
      turned: markup.cols > 4 && random.chance(look === 'grid' ? 0.05 : 0.015),
      lines: random.pick([1, 1, 2, 2, 3, 5]),
    },
    emphasis: {
      section: choose(random, { none: 4, bold: 4, italic: 2 }),
      stub: random.chance(0.12),
      key: random.chance(0.5),
      total: random.chance(0.5),
      publisher: random.chance(0.7),
    },
    ...pickAlignment(random, markup, look),
    turnsLabels: ruling.rows === 'all' && ruling.columns === 'all' && random.chance(0.15),
    underlined: random.weighted<TableStyle['underlined']>([
      [undefined, 90],
      ['header', ruling.underHeader === 'none' ? 25 : 2],
      [{ col: random.integer(0, markup.cols - 1), share: random.between(0.2, 1.2) }, 5],
    ]),
    indent: random.between(0.5, 1.5),
    hang: random.chance(look === 'grid' ? 0.12 : 0.35) ? random.between(0.4, 1.2) : 0,
    hyphens: random.chance(0.2),
    breaksFigures: random.chance(0.3),
    currencyApart: random.chance(look === 'financial' ? 0.85 : 0.3),
    leaders: dotted
      ? choose(random, { run: 4, joined: 2, spaced: markup.rows < 14 ? 1.5 : 0, drawn: 3 })
      : undefined,
    marks: random.chance(0.2) ? spread(random, 0.01, 0.12) : 0,
    measure: pickMeasure(random, markup),
    sloppiness: (look === 'grid' || look === 'rows') && random.chance(0.17) ? random.between(0.02, 0.3) : 0,
    spare: choose(random, { none: 3, even: 4, equal: 2, stub: look === 'financial' ? 10 : 1, ragged: 1.5 }),
    widths: undefined,
    drawings: undefined,
    ruling,
    shading,
  };
  return adaptToGenre(style, markup, random);
}
