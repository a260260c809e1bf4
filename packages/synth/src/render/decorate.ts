import { padBox, slotOwners } from '@legr/table/internal';
import type { MarkupTable } from '@legr/datasets/markup';
import { DARK, type Content } from './content';
import type { Outline } from './outline';
import { across, down, outline as frameOf, type Scene } from './scene';
import type { TableStyle } from './table-style';
import { outerBox, type Tracks } from './tracks';
import { LEAST_CONTRAST } from './visible-rules';

interface Grid {
  markup: MarkupTable;
  contents: readonly Content[];
  outline: Outline;
  rows: Tracks;
  columns: Tracks;
  style: TableStyle;
  joined?: (a: number, b: number) => boolean;
}

/** The gray of a line between two cells, changed where it would not show against them. */
function visibleGray(gray: number, a: Content, b: Content): number {
  const [one, other] = [a.fill ?? 255, b.fill ?? 255];
  if (Math.max(one, other) < DARK) return 255;
  const hidden = Math.min(Math.abs(gray - one), Math.abs(gray - other)) < 2 * LEAST_CONTRAST;
  return hidden && Math.min(one, other) >= DARK ? Math.min(one, other) - 60 : gray;
}

/** Whether a line runs over the cells that start in `row`. */
function hasRowLine({ markup, outline, style: { ruling } }: Grid, row: number): boolean {
  if (row < markup.headerRows) return ruling.inHeader === 'all';
  if (row === markup.headerRows) return ruling.underHeader === 'whole';
  if (ruling.rows === 'groups') return outline.groups[row] || outline.totals[row];
  if (ruling.rows === 'bands') return outline.bands[row] || outline.totals[row];
  if (ruling.rows === 'total') return row > markup.headerRows && !outline.totals.includes(false, row);
  return ruling.rows === 'all';
}

function hasColumnLine({ style: { ruling } }: Grid, right: Content, groupStarts: Set<number>): boolean {
  if (ruling.columns === 'stub') return right.cell.col === 1;
  if (ruling.columns === 'groups') return groupStarts.has(right.cell.col);
  return ruling.columns === 'all' || (ruling.columns === 'header' && right.inHeader);
}

function drawDividers(scene: Scene, grid: Grid): void {
  const { markup, contents, rows, columns, style } = grid;
  const { ruling } = style;
  const owners = slotOwners(markup);
  const groupStarts = new Set(markup.cells.filter((cell) => cell.row === 0).map((cell) => cell.col));
  owners.forEach((owner, slot) => {
    const [row, col] = [Math.floor(slot / markup.cols), slot % markup.cols];
    const [x0, y0, x1, y1] = outerBox(rows, columns, { row, col, rowSpan: 1, colSpan: 1 });
    const here = contents[owner];
    const up = row > 0 ? owners[slot - markup.cols] : owner;
    if (up !== owner && !grid.joined?.(up, owner) && hasRowLine(grid, row)) {
      const inner = row > markup.headerRows;
      const weight = row === markup.headerRows && style.look === 'grid' ? ruling.frameWeight : ruling.weight;
      const gray = visibleGray(inner ? ruling.innerGray : ruling.gray, contents[up], here);
      const line = across(x0, x1, y0, weight, gray);
      if (inner) line.dash = ruling.dash;
      scene.lines.push(line);
    }
    const left = col > 0 ? owners[slot - 1] : owner;
    if (left !== owner && hasColumnLine(grid, here, groupStarts)) {
      const gray = style.look === 'grid' && !here.inHeader ? ruling.innerGray : ruling.gray;
      scene.lines.push(down(x0, y0, y1, ruling.weight, visibleGray(gray, contents[left], here)));
    }
  });
}

function drawCellFrames(scene: Scene, { contents, rows, columns, style: { ruling } }: Grid): void {
  for (const content of contents) {
    const box = outerBox(rows, columns, content.cell);
    scene.lines.push(...frameOf(padBox(box, -1.5), 1, visibleGray(ruling.gray, content, content)));
  }
}

/** The short lines under spanning headers and column names, and over and under sums. */
function drawUnderlines(scene: Scene, grid: Grid): void {
  const { markup, contents, outline, rows, columns, style } = grid;
  const { ruling, size } = style;
  const owners = slotOwners(markup);
  const lastSum = outline.totals.lastIndexOf(true);
  for (const content of contents) {
    const { row, col, rowSpan, colSpan, text } = content.cell;
    if (text === '') continue;
    const [end, last] = [row + rowSpan, col + colSpan - 1];
    const x0 = columns.edges[col] + ruling.trim * (columns.starts[col] - columns.edges[col]);
    const x1 = columns.edges[last + 1] - ruling.trim * (columns.edges[last + 1] - columns.ends[last]);
    const draw = (y: number): number =>
      scene.lines.push(across(x0, x1, y, ruling.weight, visibleGray(ruling.gray, content, content)));
    if (end < markup.headerRows && colSpan > 1 && ruling.inHeader === 'spans') {
      if (!grid.joined?.(owners[row * markup.cols + col], owners[end * markup.cols + col]))
        draw(rows.edges[end]);
    }
    if (end === markup.headerRows && ruling.underHeader === 'cells') draw(rows.edges[end]);
    if (ruling.rows !== 'sums' || col === 0 || rowSpan > 1 || !outline.totals[row]) continue;
    if (row > markup.headerRows && !outline.totals[row - 1]) draw(rows.edges[row]);
    if (row === lastSum || outline.totals[row + 1] || outline.sections[row + 1]) draw(rows.edges[end]);
    if (row === lastSum) draw(rows.edges[end] + Math.max(2 * ruling.weight, 0.15 * size));
  }
}

function drawFrame(scene: Scene, { markup, rows, columns, style: { ruling } }: Grid): void {
  if (ruling.gray === 255) return;
  const gap = 2 * ruling.weight;
  for (const out of ruling.doubled ? [0, gap] : [0]) {
    const side = ruling.sides ? out : 0;
    const [top, bottom, ...sides] = frameOf(
      [-side, -out, columns.edges[markup.cols] + side, rows.edges[markup.rows] + out],
      ruling.doubled ? ruling.weight : ruling.frameWeight,
      ruling.gray,
    );
    if (ruling.top) scene.lines.push(top);
    if (ruling.bottom) scene.lines.push(bottom);
    if (ruling.sides) scene.lines.push(...sides);
  }
}

/** Adds a laid-out table's shading and lines to `scene`. */
export function decorate(scene: Scene, grid: Grid): void {
  const { rows, columns } = grid;
  let afterBlank = false;
  for (const { cell, fill, paragraphs } of grid.contents) {
    if (fill === undefined) continue;
    const [x0, y0, x1, y1] = outerBox(rows, columns, cell);
    const last = scene.fills.at(-1);
    const continues = last?.gray === fill && last.box[2] === x0 && last.box[1] === y0 && last.box[3] === y1;
    // A blank cell's fill stays apart, since it is a bar.
    const blank = paragraphs.length === 0;
    if (continues && !blank && !afterBlank) last.box = [last.box[0], y0, x1, y1];
    else scene.fills.push({ box: [x0, y0, x1, y1], gray: fill });
    afterBlank = blank;
  }
  if (grid.style.ruling.separate) drawCellFrames(scene, grid);
  else drawDividers(scene, grid);
  drawUnderlines(scene, grid);
  drawFrame(scene, grid);
}
