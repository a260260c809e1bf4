import { choose, spread, times } from '../chance';
import { sliceMarkup } from '../markup/slice';
import { across, down } from '../render/scene';
import type { Block } from './block';
import { beside, panel, Stack } from './stack';
import { tableBlock } from './table-block';
import { pickMatter, planTable, writeTable, type TablePlan } from './table-plan';
import type { Theme } from './theme';

/** Gives the plans of tables in one style. They are `aligned` parts of one table, or each has its own columns. */
function pickSeries(
  theme: Theme,
  cols: number,
  stretched: boolean,
): [TablePlan, (length: number) => TablePlan] {
  const { random } = theme;
  const [matter, aligned] = [pickMatter(theme), random.chance(0.5)];
  const look = choose(random, { grid: 5, booktabs: 3, open: 3, rows: 2, boxed: 1, columns: 1, tiles: 0.5 });
  const model = planTable(theme, matter, { look: theme.options.look ?? look, stretched, cols, length: 12 });
  const { markup, style } = model;
  model.aligned = aligned;
  model.caption = choose(random, { none: 4, label: 5, above: 1.5, band: style.ruling.sides ? 4 : 1.2 });
  model.annotated = random.chance(0.15);
  // Where no title parts the tables, the ends of their rules do.
  if (model.caption === 'none') style.ruling.underHeader = 'whole';
  const part = (length: number): TablePlan['markup'] => {
    const from = random.integer(markup.headerRows, Math.max(markup.headerRows, markup.rows - length));
    return sliceMarkup(markup, (row) => row < markup.headerRows || (row >= from && row < from + length));
  };
  const other = (length: number): TablePlan['markup'] =>
    writeTable(theme, random.chance(0.5) ? matter : pickMatter(theme), { length, cols });
  return [model, (length) => ({ ...model, markup: aligned ? part(length) : other(length) })];
}

/** Up to `bands` rows of tables, close beside and under one another and sometimes in one frame. */
export function tableGroup(theme: Theme, width: number, room: number, bands: number): Block | undefined {
  const { random, em } = theme;
  const most = Math.max(1, Math.min(4, Math.floor(width / (13 * em))));
  const usual = Math.min(most, random.pick(bands > 1 ? [1, 1, 1, 2, 2, 2, 3] : [2, 2, 2, 3, 4]));
  const [stretched, framed] = [random.chance(0.65), random.chance(0.15)];
  const [model, next] = pickSeries(theme, Math.max(2, Math.floor(width / usual / (5.5 * em))), stretched);
  const enclosed = model.style.ruling.sides || model.style.look === 'tiles';
  const gutter = em * (enclosed ? spread(random, 0.3, 3) : spread(random, 1.2, 4));
  // Under a title band, a table may share its frame with the one above.
  const touching = enclosed && stretched && model.caption === 'band' && random.chance(0.6);
  const gap = touching ? 0 : spread(random, enclosed || model.caption !== 'none' ? 0.3 : 0.7, 2.2);
  const [pad, divided] = [
    framed ? em * random.between(0.3, 1) : 0,
    framed && !enclosed && random.chance(0.5),
  ];

  const table = (own: number, height: number, length: number, index: number): Block | undefined => {
    const plan = next(length);
    // Without a header or a frame, a table would pass for further rows or columns of its neighbour.
    if (plan.markup.headerRows === 0 && (!enclosed || touching)) return undefined;
    const block = tableBlock(theme, plan, own, Math.min(height, 2 * (length + 5) * em));
    if (block && divided && index > 0) block.scene.lines.push(down(-gutter / 2, 0, block.height, 1, 0));
    return block;
  };
  const block = panel(width, { pad, framed }, (inner) => {
    const stack = new Stack(theme, room - 2 * pad);
    for (let band = 0; band < bands && stack.room > 3 * em; band++) {
      const [length, level] = [Math.round(spread(random, 2, 12)), random.chance(0.6)];
      const count = model.aligned || random.chance(0.6) ? usual : random.integer(1, usual);
      const shares = times(count, () => (model.aligned ? 1 : random.between(1, 1.5)));
      const make = (own: number, index: number): Block | undefined =>
        table(own, stack.room, level ? length : random.integer(2, 9), index);
      const row = beside(inner, gutter, shares, make, !stretched && !model.annotated);
      if (divided && band > 0) row.scene.lines.push(across(-pad, inner + pad, (-gap * em) / 2, 1, 0));
      stack.add(row, gap, 1.1 * gap);
    }
    return stack.block;
  });
  return block.tables.length > 0 ? block : undefined;
}
