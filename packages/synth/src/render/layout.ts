import type { Box, Random } from '@legr/table/internal';
import type { MarkupTable } from '@legr/datasets/markup';
import { columnWidths, figureBlocks, sum, type FigureBlock } from './columns';
import { contentsOf, type Content } from './content';
import { pickCramp } from './cramp';
import { decorate } from './decorate';
import { addLeaders } from './leaders';
import { outlineOf, type Outline } from './outline';
import { emptyScene, underline, type Scene, type Word } from './scene';
import type { TableStyle } from './table-style';
import { baseline, setLine, wrap, type Line } from './text';
import { tracks, type Tracks } from './tracks';

/** A table laid out from the origin. */
export interface TableLayout {
  scene: Scene;
  width: number;
  height: number;
  /** The widths of the columns' text, and its size. */
  widths: number[];
  size: number;
  /** The words of each of the markup's cells, in reading order. */
  cellWords: Word[][];
  /** The cells that the style leaves to drawings, without their padding. */
  vacant: Box[];
}

const ANCHOR_SHARE = { top: 0, middle: 0.5, bottom: 1 };

function textHeight({ turned, pen }: Content, lines: readonly Line[], style: TableStyle): number {
  if (turned) return Math.max(0, ...lines.map((line) => line.width));
  const breaks = lines.reduce((count, line) => count + Number(line.last), -1);
  return (lines.length * style.leading + Math.max(0, breaks) * style.paragraphGap) * pen.size;
}

/** Wraps turned text to the shortest length at which its lines fit the column's `width`. */
function wrapTurned({ paragraphs, pen, least, most }: Content, width: number, style: TableStyle): Line[] {
  const count = Math.max(1, Math.min(3, Math.floor(width / (style.leading * pen.size))));
  for (let length = Math.max(least, most / count); ; length += pen.size) {
    const lines = wrap([paragraphs.flat()], pen, length);
    if (lines.length <= count) return lines;
  }
}

function rowTracks(
  markup: MarkupTable,
  contents: readonly Content[],
  needs: readonly number[],
  outline: Outline,
  style: TableStyle,
  random: Random,
): Tracks {
  const { rows, headerRows } = markup;
  const { size } = style;
  const pad = (row: number): number => (row < headerRows ? style.headerPadY : style.padY) * size;
  const heights = new Array<number>(rows).fill(style.leading * size);
  contents.forEach(({ cell }, index) => {
    if (cell.rowSpan === 1) heights[cell.row] = Math.max(heights[cell.row], needs[index]);
  });
  const even = style.evenRows
    ? Math.min(2 * style.leading * size, Math.max(...heights.slice(headerRows)))
    : 0;
  heights.forEach(
    (height, row) => (heights[row] = Math.max(height, even) + style.rowNoise * size * random.next() ** 2),
  );
  const sharesLack = random.chance(0.5);
  contents.forEach(({ cell: { row, rowSpan } }, index) => {
    if (rowSpan === 1) return;
    const lack = needs[index] - sum(heights.slice(row, row + rowSpan)) - 2 * pad(row) * (rowSpan - 1);
    const from = sharesLack ? row : row + rowSpan - 1;
    for (let r = from; r < row + rowSpan && lack > 0; r++) heights[r] += lack / (row + rowSpan - from);
  });
  const hasGroups = outline.groups.includes(true);
  const opens = (row: number): boolean =>
    hasGroups ? outline.groups[row] : row > headerRows && (row - headerRows) % 5 === 0 && rows > 14;
  // A sum has a line over it and perhaps two under it, which need room.
  const sumRoom = (row: number): number =>
    style.ruling.rows === 'sums' && outline.totals[row] ? 0.15 * size : 0;
  const lastItem = outline.totals.lastIndexOf(false);
  return tracks(
    heights,
    (row) =>
      pad(row) +
      sumRoom(row) +
      (row === headerRows ? style.bodyMargin : opens(row) ? style.groupGap : 0) * size,
    (row) =>
      pad(row) +
      sumRoom(row) +
      ((row === rows - 1 ? style.bodyMargin : 0) + (row === lastItem ? style.filler : 0)) * size,
  );
}

function setTurned(
  { pen, anchor }: Content,
  lines: readonly Line[],
  [x0, y0, x1, y1]: Box,
  style: TableStyle,
): Word[] {
  const leading = style.leading * pen.size;
  const left = (x0 + x1 - lines.length * leading) / 2;
  return lines
    .flatMap((line, index) =>
      setLine(
        line,
        pen,
        0,
        baseline(left + index * leading, leading, pen),
        y1 - y0,
        anchor === 'middle' ? 'center' : 'left',
      ),
    )
    .map((word) => ({ ...word, x: word.y, y: y1 - word.x, turned: true }));
}

function setContent(
  content: Content,
  lines: readonly Line[],
  box: Box,
  block: FigureBlock,
  style: TableStyle,
): Word[] {
  if (content.turned) return setTurned(content, lines, box, style);
  const { pen, sign, lead } = content;
  const leading = style.leading * pen.size;
  const width = box[2] - box[0];
  const spare = width - block.sign - block.lead - block.tail;
  const words: Word[] = [];
  let top = box[1] + ANCHOR_SHARE[content.anchor] * (box[3] - box[1] - textHeight(content, lines, style));
  if (sign)
    words.push({ text: sign.text, x: box[0], y: baseline(top, leading, pen), width: sign.width, pen });
  for (const line of lines) {
    const y = baseline(top, leading, pen);
    if (lead !== undefined && spare > -0.01 && lines.length === 1) {
      const x =
        box[0] + block.sign + (style.align.figures === 'right' ? spare : spare / 2) + block.lead - lead;
      words.push(...setLine(line, pen, x, y, width, 'left'));
    } else
      words.push(...setLine(line, pen, box[0], y, width, lead === undefined ? content.setting : 'right'));
    top += leading + (line.last ? style.paragraphGap * pen.size : 0);
  }
  return words;
}

function isUnderlined(
  { cell, inHeader, turned }: Content,
  { underlined }: TableStyle,
  random: Random,
): boolean {
  if (!underlined || turned) return false;
  if (underlined === 'header') return inHeader;
  return !inHeader && cell.col === underlined.col && random.chance(underlined.share);
}

/**
 * Sets `markup`, whose text is printable, in `style`.
 * `joined` tells of two cells whether they are one to a reader, so that no line is drawn between them.
 */
export function layoutTable(
  markup: MarkupTable,
  style: TableStyle,
  random: Random,
  joined?: (a: number, b: number) => boolean,
): TableLayout {
  const outline = outlineOf(markup, random);
  const contents = contentsOf(markup, outline, style, random);
  const { drawings } = style;
  const vacant = contents.filter(
    ({ cell, inHeader }) =>
      cell.col === drawings?.col && cell.colSpan === 1 && !inHeader && !outline.sections[cell.row],
  );
  const [least, tall] = [(drawings?.width ?? 0) * style.size, (drawings?.height ?? 0) * style.size];
  for (const content of vacant)
    Object.assign(content, { paragraphs: [], lead: undefined, least, most: least });
  const cramp = pickCramp(contents, markup.cols, style, random);
  const blocks = figureBlocks(contents, markup.cols);
  const padAfter = (col: number): number => (col === cramp?.col ? cramp.gap / 2 : style.padX * style.size);
  const widths = columnWidths(contents, blocks, style, random);
  const columns = tracks(
    widths.map((width, col) => (col === cramp?.col ? cramp.width : width)),
    (col) => (style.flush && col === 0 ? 0 : padAfter(col - 1)),
    (col) => (style.flush && col === markup.cols - 1 ? 0 : padAfter(col)),
  );
  const wrapped = contents.map((content) => {
    if (content.paragraphs.length === 0) return [];
    const width =
      columns.ends[content.cell.col + content.cell.colSpan - 1] - columns.starts[content.cell.col];
    return content.turned
      ? wrapTurned(content, width, style)
      : wrap(content.paragraphs, content.pen, width, content.wrapping);
  });
  const needs = contents.map((content, index) =>
    vacant.includes(content) ? tall : textHeight(content, wrapped[index], style),
  );
  const rows = rowTracks(markup, contents, needs, outline, style, random);
  const scene = emptyScene();
  const boxOf = ({ cell: { row, col, rowSpan, colSpan } }: Content): Box => [
    columns.starts[col],
    rows.starts[row],
    columns.ends[col + colSpan - 1],
    rows.ends[row + rowSpan - 1],
  ];
  const cellWords = contents.map((content, index) => {
    if (wrapped[index].length === 0) return [];
    const { row, col, colSpan } = content.cell;
    const box = boxOf(content);
    const words = setContent(content, wrapped[index], box, blocks[col], style);
    if (isUnderlined(content, style, random))
      scene.lines.push(...underline(words.filter((word) => !word.raised)));
    const isLabel = col === 0 && !content.inHeader && !outline.sections[row] && colSpan < markup.cols;
    if (style.leaders && isLabel && content.setting === 'left')
      addLeaders(scene, words, box[2], style.leaders);
    for (const word of words) scene.words.push(word);
    return words;
  });
  decorate(scene, { markup, contents, outline, rows, columns, style, joined });
  return {
    scene,
    width: columns.edges[markup.cols],
    height: rows.edges[markup.rows],
    widths,
    size: style.size,
    cellWords,
    vacant: vacant.map(boxOf),
  };
}
