import { sectionsOf } from '../markup/canonicalize';
import type { Draft } from '../markup/draft';
import { sliceMarkup } from '../markup/slice';
import { padBox } from '@legr/table/internal';
import { layoutTable, type TableLayout } from '../render/layout';
import { outline } from '../render/scene';
import type { TableStyle } from '../render/table-style';
import { emptyBlock, put, type Block } from './block';
import { caption, label, noteRows, notes, statementTitle, titleBand, unitLine } from './captions';
import { pickDrawings } from './drawings';
import type { TablePlan } from './table-plan';
import type { Theme } from './theme';

/** Text shrinks by at most this factor before columns are cut off. */
const MOST_SHRINKING = 0.72;

/** Lays the table out in smaller text, or without its last columns and rows, so that it fits. */
function fit(
  { random }: Theme,
  markup: Draft,
  style: TableStyle,
  width: number,
  room: number,
): TableLayout | undefined {
  let { size } = style;
  let rows = Math.floor(room / (size * (style.leading + 2 * style.padY)));
  let cols = Math.floor(width / (2.5 * size));
  // A single row is a table only in a full grid.
  const leastRows = style.look === 'grid' ? 1 : 2;
  for (let attempt = 0; attempt < 5 && rows >= leastRows && cols >= 2; attempt++) {
    const end = sectionsOf(markup).lastIndexOf(false, rows - 1) + 1;
    if (end < markup.rows || cols < markup.cols || (attempt === 0 && !markup.genre))
      markup = sliceMarkup(markup, (row) => row < end, cols);
    if (markup.cols < 2 || markup.rows < Math.max(leastRows, markup.headerRows + 1)) return undefined;
    const layout = layoutTable(markup, { ...style, size, measure: width / size }, random);
    const excess = layout.width / width;
    if (layout.width > width + 1) {
      if (size / excess > Math.max(7, MOST_SHRINKING * style.size)) size /= 1.02 * excess;
      else cols = Math.floor(markup.cols / excess);
    } else if (layout.height > room) rows = Math.floor((markup.rows * room) / layout.height);
    else return layout.scene.words.length > 1 ? layout : undefined;
  }
  return undefined;
}

/** A table with its caption and notes, or `undefined` if none fits. */
export function tableBlock(theme: Theme, plan: TablePlan, width: number, room: number): Block | undefined {
  const { random, em } = theme;
  if (plan.caption === 'beside') {
    const margin = width * random.between(0.2, 0.32);
    if (margin < 9 * em) return tableBlock(theme, { ...plan, caption: 'above' }, width, room);
    const side = caption(theme, 'table', margin - 1.5 * em);
    const table = tableBlock(theme, { ...plan, caption: 'none', shift: 0 }, width - margin, room);
    table?.tables[0].caption.unshift(...side.scene.words);
    return table && side.height <= room ? put(side, table, margin, 0) : undefined;
  }
  const drawings = plan.aligned ? undefined : pickDrawings(theme, plan.markup.cols);
  const captionRoom = (plan.caption === 'none' ? 0 : 3) * em;
  const layout = fit(theme, plan.markup, { ...plan.style, drawings }, width, room - captionRoom);
  if (!layout) return undefined;
  if (plan.aligned && !plan.style.widths)
    Object.assign(plan.style, { widths: layout.widths, size: layout.size });
  for (const box of layout.vacant) drawings?.plot(layout.scene, theme, box);
  const left = plan.shift * (width - layout.width);
  const roomy = layout.width > 10 * em;
  const [x, textWidth] = roomy && random.chance(0.6) ? [left, layout.width] : [0, width];
  const block = emptyBlock();
  const words = { body: layout.scene.words, caption: [], notes: [] } as Block['tables'][number];
  let spare = room - layout.height;
  const add = (part: Block, role: 'caption' | 'notes', before: number, after: number, at = x): void => {
    if (before + part.height + after > spare) return;
    spare -= before + part.height + after;
    words[role].push(...part.scene.words);
    put(block, part, at, block.height + before).height += after;
  };
  const gap = (): number => em * (0.1 + 1.3 * random.next() ** 2);
  const { ruling } = plan.style;
  const banded = plan.caption === 'band' && roomy;
  if (plan.caption === 'statement')
    add(statementTitle(theme, width, plan.shift ? 'center' : 'left'), 'caption', 0, gap(), 0);
  if (plan.caption === 'above') add(caption(theme, 'table', textWidth), 'caption', 0, gap());
  if (plan.caption === 'label' || (plan.caption === 'band' && !roomy))
    add(label(theme, roomy ? layout.width : width - left), 'caption', 0, gap() / 2, left);
  if (banded) add(titleBand(theme, layout.width, ruling.sides), 'caption', 0, 0, left);
  else if (plan.annotated && random.chance(0.2)) add(unitLine(theme, textWidth), 'caption', 0, gap() / 4);
  put(block, { scene: layout.scene, height: layout.height, tables: [words] }, left);
  if (plan.caption === 'below') add(caption(theme, 'table', textWidth), 'caption', gap(), 0);
  if (!plan.annotated) return block;
  if (random.chance(plan.caption === 'none' ? 0.25 : 0.5)) {
    const attached = roomy && plan.caption !== 'below';
    if (attached && random.chance(ruling.sides ? (banded ? 0.6 : 0.35) : 0.08))
      add(noteRows(theme, layout.width, ruling.sides), 'notes', 0, 0, left);
    else add(notes(theme, textWidth), 'notes', gap(), 0);
  }
  const ground = padBox([x, 0, x + textWidth, block.height], 0.35 * em);
  if (random.chance(0.1)) block.scene.lines.push(...outline(ground, 1, 0));
  else if (block.scene.fills.length === 0 && random.chance(0.08))
    block.scene.fills.push({ box: ground, gray: 230 });
  return block;
}
