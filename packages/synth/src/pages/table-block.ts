import { sectionsOf } from '../markup/canonicalize';
import { sliceMarkup } from '../markup/slice';
import { padBox } from '@legr/table/internal';
import { layoutTable, type TableLayout } from '../render/layout';
import { outline } from '../render/scene';
import { emptyBlock, put, type Block } from './block';
import {
  caption,
  label,
  noteRows,
  notes,
  periodAndUnit,
  statementTitle,
  titleBand,
  unitLine,
} from './captions';
import { drawInCells, pickDrawings } from './cell-drawings';
import type { TablePlan } from './table-plan';
import type { Theme } from './theme';

/** Text shrinks by at most this factor before columns are cut off. */
const MOST_SHRINKING = 0.72;

/** Lays the table out in smaller text, or without its last columns and rows, so that it fits. */
function fit({ random }: Theme, plan: TablePlan, width: number, room: number): TableLayout | undefined {
  let { markup } = plan;
  let { size } = plan.style;
  const { leading, padY } = plan.style;
  const least = markup.genre ? 1 : 2;
  let rows = Math.floor(room / (size * (leading + 2 * padY)));
  let cols = Math.floor(width / (2 * size));
  for (
    let attempt = 0;
    attempt < 5 && rows >= Math.min(2, markup.rows) && cols >= Math.min(2, markup.cols);
    attempt++
  ) {
    const end = sectionsOf(markup).lastIndexOf(false, rows - 1) + 1;
    if (end < markup.rows || cols < markup.cols || !markup.genre) {
      markup = sliceMarkup(markup, (row) => row < end, cols);
      if (markup.cols < Math.min(2, plan.markup.cols)) return undefined;
    }
    if (markup.cols < least || markup.rows < least || markup.rows <= markup.headerRows) return undefined;
    const layout = layoutTable(markup, { ...plan.style, size, measure: width / size }, random);
    const excess = layout.width / width;
    if (layout.width > width + 1) {
      if (size / excess > Math.max(7, MOST_SHRINKING * plan.style.size)) size /= 1.02 * excess;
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
  const drawings = pickDrawings(theme, plan.markup.cols);
  const layout = fit(
    theme,
    { ...plan, style: { ...plan.style, drawings } },
    width * plan.share,
    room - (plan.caption === 'none' ? 1 : 4) * em,
  );
  if (!layout) return undefined;
  const left = plan.shift * (width - layout.width);
  const roomy = layout.width > 14 * em;
  const [x, textWidth] = roomy && random.chance(0.6) ? [left, layout.width] : [0, width];
  const block = emptyBlock();
  const words = { body: layout.scene.words, caption: [], notes: [] } as Block['tables'][number];
  const scale = drawings ? drawInCells(theme, layout, drawings.plot) : emptyBlock();
  let spare = room - layout.height - scale.height;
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
  if (plan.caption === 'label') add(label(theme, width - left), 'caption', 0, gap() / 2, left);
  if (banded) add(titleBand(theme, layout.width, ruling.sides), 'caption', 0, 0, left);
  else if (plan.annotated && layout.width > 28 * em && random.chance(0.07))
    add(periodAndUnit(theme, layout.width), 'caption', 0, 0, left);
  else if (plan.annotated && random.chance(0.15)) add(unitLine(theme, textWidth), 'caption', 0, gap() / 4);
  put(block, { scene: layout.scene, height: layout.height, tables: [words] }, left);
  put(block, scale, left);
  if (plan.caption === 'below') add(caption(theme, 'table', textWidth), 'caption', gap(), 0);
  if (!plan.annotated) return block;
  if (random.chance(plan.caption === 'none' ? 0.25 : 0.5)) {
    const attached = roomy && plan.caption !== 'below';
    if (attached && random.chance(ruling.sides ? (banded ? 0.6 : 0.35) : 0.08))
      add(noteRows(theme, layout.width, ruling.sides), 'notes', 0, 0, left);
    else add(notes(theme, textWidth), 'notes', gap(), 0);
  }
  const ground = padBox([x, 0, x + textWidth, block.height], 0.35 * em);
  if (random.chance(0.07)) block.scene.lines.push(...outline(ground, 1, 0));
  else if (block.scene.fills.length === 0 && random.chance(0.08))
    block.scene.fills.push({ box: ground, gray: 230 });
  return block;
}
