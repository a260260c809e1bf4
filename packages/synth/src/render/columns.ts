import type { Random } from '@legr/table/internal';
import type { Content } from './content';
import type { TableStyle } from './table-style';
import { spaceWidth } from './text';

/** How far a column's figures reach to the left and to the right of the point at which they line up. */
export interface FigureBlock {
  lead: number;
  tail: number;
  /** The room that currency signs take before them. */
  sign: number;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function figureBlocks(contents: readonly Content[], cols: number): FigureBlock[] {
  const blocks = Array.from({ length: cols }, () => ({ lead: 0, tail: 0, sign: 0 }));
  for (const { cell, lead, most, sign, pen } of contents) {
    if (lead === undefined) continue;
    const block = blocks[cell.col];
    const signRoom = sign ? sign.width + spaceWidth(pen) : 0;
    block.lead = Math.max(block.lead, lead);
    block.tail = Math.max(block.tail, most - signRoom - lead);
    block.sign = Math.max(block.sign, signRoom);
  }
  return blocks;
}

/** Widens the columns under each spanning cell evenly until they hold what it `needs`. */
function fitSpans(
  widths: number[],
  contents: readonly Content[],
  gap: number,
  needs: (content: Content) => number,
): void {
  for (const content of contents) {
    const { col, colSpan } = content.cell;
    if (colSpan === 1) continue;
    const lack = needs(content) - sum(widths.slice(col, col + colSpan)) - gap * (colSpan - 1);
    for (let c = col; c < col + colSpan && lack > 0; c++) widths[c] += lack / colSpan;
  }
}

/** Narrows the widest columns most, and none below its least, until all fit `room`. */
function shrink(least: number[], wanted: number[], room: number, random: Random): number[] {
  const shares = wanted.map((width) => width ** 0.4 * random.between(0.75, 1.3));
  const at = (level: number): number[] =>
    wanted.map((width, c) => Math.max(least[c], Math.min(width, level * shares[c])));
  let [low, high] = [0, room];
  for (let step = 0; step < 14; step++) {
    const level = (low + high) / 2;
    if (sum(at(level)) > room) high = level;
    else low = level;
  }
  return at(low);
}

function shareOut(widths: number[], spare: number, style: TableStyle, random: Random): number[] {
  if (style.spare === 'none') return widths;
  if (style.spare === 'equal') {
    const widest = Math.max(0, ...widths.slice(1));
    const equal = widths.map((width, col) => (col > 0 ? widest : width));
    const cost = sum(equal) - sum(widths);
    if (cost <= spare) [widths, spare] = [equal, spare - cost];
  }
  const favoured =
    style.spare === 'stub' ? 0 : style.spare === 'widest' ? widths.indexOf(Math.max(...widths)) : -1;
  const shares = widths.map((_, col) =>
    style.spare === 'ragged' ? random.next() ** 2 + 0.05 : col === favoured ? 2 * widths.length : 1,
  );
  const unit = spare / sum(shares);
  return widths.map((width, col) => width + unit * shares[col]);
}

function isCrowded(contents: readonly Content[], cols: number, room: number): boolean {
  const widths = new Array<number>(cols).fill(0);
  for (const { cell, most } of contents)
    if (cell.colSpan === 1) widths[cell.col] = Math.max(widths[cell.col], most);
  return sum(widths) > room;
}

/** The width of each column's text, in pixels. They exceed the style's measure only where words would break. */
export function columnWidths(
  contents: readonly Content[],
  blocks: readonly FigureBlock[],
  style: TableStyle,
  random: Random,
): number[] {
  const { size } = style;
  const gap = 2 * style.padX * size;
  const least = blocks.map(() => size / 2);
  const wanted = blocks.map((block) => Math.max(size / 2, block.sign + block.lead + block.tail));
  const room = style.measure * size - gap * blocks.length;
  // Where room is short, headers wrap before the body does.
  const lines =
    isCrowded(contents, blocks.length, room) && random.chance(0.8)
      ? Math.max(3, style.header.lines)
      : style.header.lines;
  const wish = ({ inHeader, least, most }: Content): number =>
    inHeader ? Math.min(most, Math.max(least, (1.2 * most) / lines)) : most;
  for (const content of contents) {
    const { col, colSpan } = content.cell;
    if (colSpan > 1) continue;
    const upright = content.turned
      ? (content.most > 9 * size ? 2.5 : 1.2) * style.leading * content.pen.size
      : undefined;
    // Long text is never squeezed to a word a line.
    const readable = content.inHeader ? 0 : Math.min(content.most / 4, 9 * size);
    least[col] = Math.max(least[col], upright ?? Math.max(content.least, readable));
    wanted[col] = Math.max(wanted[col], least[col], upright ?? wish(content));
  }
  fitSpans(least, contents, gap, (content) => Math.max(content.least, Math.min(content.most / 4, 12 * size)));
  const { widths } = style;
  if (widths?.length === least.length && least.every((width, col) => width <= widths[col])) return widths;
  least.forEach((width, col) => (wanted[col] = Math.max(wanted[col], width)));
  fitSpans(wanted, contents, gap, (content) => Math.min(wish(content), 25 * size));
  const spare = room - sum(wanted);
  return spare < 0 ? shrink(least, wanted, room, random) : shareOut(wanted, spare, style, random);
}
