import type { Random } from '@legr/table/internal';
import type { MarkupTable } from '@legr/datasets/markup';
import { choose, spread } from '../chance';
import type { Draft, Genre } from '../markup/draft';
import type { Look } from './ruling';
import type { TableStyle } from './table-style';

/** How often each genre has each look. Markup without a genre goes by its domain. */
const LOOK_WEIGHTS: Record<Genre | MarkupTable['domain'], Partial<Record<Look, number>>> = {
  science: { booktabs: 46, rows: 15, grid: 26, columns: 6, open: 6, financial: 1, boxed: 1, tiles: 1 },
  finance: { booktabs: 10, rows: 11, grid: 17, columns: 5, open: 7, financial: 50, boxed: 2, tiles: 2 },
  general: { booktabs: 18, rows: 15, grid: 50, columns: 8, open: 7, boxed: 2, tiles: 4 },
  statistics: { booktabs: 22, rows: 10, grid: 34, columns: 24, open: 5, financial: 2, boxed: 3, tiles: 3 },
  estimates: { booktabs: 80, open: 8, columns: 4, grid: 5, rows: 3 },
  invoice: { booktabs: 20, rows: 20, grid: 22, columns: 16, open: 14, financial: 2, boxed: 5, tiles: 3 },
  totals: { booktabs: 10, rows: 15, grid: 25, open: 40, financial: 5, boxed: 8, tiles: 2 },
  statement: { booktabs: 20, rows: 18, grid: 10, columns: 12, open: 36, boxed: 5, tiles: 2 },
  financial: { financial: 8, booktabs: 1, rows: 1, open: 1 },
  results: { columns: 5, booktabs: 2, open: 2, rows: 1, grid: 1 },
  keyValues: { booktabs: 5, rows: 16, grid: 36, columns: 3, open: 28, boxed: 10, tiles: 4 },
  form: { grid: 1 },
  checklist: { booktabs: 5, rows: 15, grid: 70, tiles: 8 },
  timetable: { booktabs: 12, rows: 12, grid: 25, columns: 30, open: 12, boxed: 4, tiles: 5 },
  schedule: { grid: 9, tiles: 1 },
  words: { open: 7, booktabs: 3, boxed: 0.5 },
  register: { booktabs: 12, rows: 15, grid: 38, columns: 6, open: 24, boxed: 3, tiles: 4 },
  text: { booktabs: 30, rows: 22, grid: 25, columns: 2, open: 17, tiles: 7 },
  oneColumn: { grid: 8, tiles: 1 },
  oneRow: { grid: 9, tiles: 1 },
};

export function pickLook(random: Random, { genre, domain, rows }: Draft): Look {
  // Keys over their values show that they are a table even without rules.
  return choose(random, LOOK_WEIGHTS[genre === 'oneRow' && rows > 1 ? 'invoice' : (genre ?? domain)]);
}

function tighten(style: TableStyle, { cols }: Draft, random: Random): void {
  const walled = style.ruling.columns === 'all';
  style.header.turned = cols > 6 && random.chance(walled ? 0.2 : 0.06);
  if (style.ruling.separate || random.chance(0.4)) return;
  style.padX = walled ? spread(random, 0.08, 0.4) : spread(random, 0.22, 0.6);
  style.padY = style.ruling.rows === 'all' ? spread(random, 0.02, 0.15) : 0;
  style.leading = random.between(1, 1.2);
  style.header.lines = 5;
}

/** Changes a style to what is usual in the table's genre. */
export function adaptToGenre(style: TableStyle, markup: Draft, random: Random): TableStyle {
  const { genre } = markup;
  if (!genre || genre === 'financial' || genre === 'estimates') return style;
  const { ruling } = style;
  if (random.chance(0.8))
    style.measure = Math.max(style.measure, Math.min(110, markup.cols * random.between(6, 11)));
  if (genre === 'statistics' || genre === 'timetable') {
    tighten(style, markup, random);
    return style;
  }
  const accounts = genre === 'invoice' || genre === 'statement';
  style.align.publisher = markup.headerRows === 0 || random.chance(0.8);
  style.header.upper = random.chance(0.18);
  style.header.turned = genre === 'checklist' && markup.cols > 5 && random.chance(0.3);
  style.emphasis.stub &&= !accounts;
  style.anchor.body = choose(random, {
    top: 7,
    middle: ruling.rows === 'all' ? 4 : 0.5,
    bottom: ruling.rows === 'all' ? 1 : 0.3,
  });
  if (accounts && random.chance(0.12)) style.anchor = { ...style.anchor, body: 'top', figures: 'bottom' };
  if (accounts && random.chance(0.4)) style.firstLine = random.pick(['bold', 'larger']);
  if (genre === 'text' && random.chance(0.12)) style.firstLine = 'bold';
  if (genre === 'form' && random.chance(0.6)) style.firstLine = random.pick(['bold', 'smaller']);
  style.marks = 0;
  if (random.chance(0.7)) style.hang = 0;
  const plain = genre === 'words' || (markup.headerRows === 0 && random.chance(0.6));
  if (plain && style.look !== 'tiles' && ruling.gray !== 255)
    style.shading.stripe = style.shading.body = undefined;
  const spaced = genre === 'text' && ruling.rows === 'all' && random.chance(0.6);
  style.paragraphGap = spaced ? random.between(0.2, 1.3) : 0;
  if (genre === 'results' && style.look === 'columns') ruling.rows = 'groups';
  else if (ruling.rows === 'groups' || ruling.rows === 'bands') ruling.rows = 'total';
  if (genre !== 'keyValues' || random.chance(0.7)) style.leaders = undefined;
  if (genre === 'invoice' && ruling.rows !== 'all' && random.chance(ruling.sides ? 0.6 : 0.15))
    style.filler = spread(random, 1, 14);
  if (genre === 'statement' && random.chance(0.45)) style.padY = random.between(0.4, 1.1);
  if (accounts && random.chance(0.7)) style.spare = 'widest';
  if (genre === 'form' && style.spare === 'none') style.spare = 'even';
  if (genre === 'form' || markup.cols === 1 || markup.rows === 1)
    ruling.top = ruling.bottom = ruling.sides = true;
  // Without rules, a row of several lines shows by a gap, or else by the level tops of its cells.
  if (genre === 'text' && ruling.rows !== 'all') {
    style.anchor.body = choose(random, { top: 7, middle: 2, bottom: 1 });
    if (style.anchor.body !== 'top' || random.chance(0.6)) style.padY = Math.max(style.padY, 0.15);
  }
  return style;
}
