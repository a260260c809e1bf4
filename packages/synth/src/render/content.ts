import { isFigure, type Random } from '@legr/table/internal';
import type { MarkupCell, MarkupTable } from '@legr/datasets/markup';
import { choose } from '../chance';
import type { DraftCell } from '../markup/draft';
import { isIdeograph } from '../text/language';
import { Face } from './fonts';
import type { Outline } from './outline';
import type { Pen } from './scene';
import type { Anchor, TableStyle } from './table-style';
import { measure, spaceWidth, token, tokenize, type Setting, type Token, type Wrapping } from './text';

/** A cell's text, measured and styled but not yet placed. Lengths are in pixels. */
export interface Content {
  cell: MarkupCell;
  inHeader: boolean;
  figure: boolean;
  pen: Pen;
  fill?: number;
  paragraphs: Token[][];
  wrapping: Wrapping;
  setting: Setting;
  anchor: Anchor;
  turned: boolean;
  /** A currency sign that stands at the cell's left edge. */
  sign?: Token;
  /** The width up to the point at which the column's figures line up. Absent where they do not. */
  lead?: number;
  /** The least width that breaks no ordinary word. */
  least: number;
  /** The width that wraps nothing. */
  most: number;
}

/** Fills darker than this take light text and light lines. */
export const DARK = 130;

const NOTE_MARKS = ['a', 'b', 'c', '1', '2', '3', '*', '**', '†', '(1)', '(2)', 'a,b'];

/** For each column, whether most of its body is figures. */
function figureColumns(markup: MarkupTable, figures: boolean[]): boolean[] {
  const balance = new Array<number>(markup.cols).fill(0);
  markup.cells.forEach((cell, index) => {
    if (cell.row < markup.headerRows || cell.colSpan > 1) return;
    balance[cell.col] += figures[index] ? 1 : cell.text.length > 3 ? -1 : 0;
  });
  return balance.map((sum, col) => sum >= 0 && col > 0);
}

function fillOf(
  cell: DraftCell,
  markup: MarkupTable,
  outline: Outline,
  { shading }: TableStyle,
): number | undefined {
  if (shading.stripeBy === 'heading' && shading.stripe !== undefined) {
    // The top row's cells come first.
    const heading = markup.cells.findIndex(({ col, colSpan }) => col + colSpan > cell.col);
    return heading % 2 === shading.stripePhase ? shading.stripe : shading.body;
  }
  if (cell.row < markup.headerRows) return shading.header ?? shading.body;
  const special =
    (outline.sections[cell.row] ? shading.section : undefined) ??
    (outline.totals[cell.row] ? shading.total : undefined) ??
    (cell.role === 'key'
      ? shading.key
      : cell.col === 0
        ? shading.stub
        : cell.text === ''
          ? shading.blank
          : undefined);
  if (special !== undefined || shading.stripe === undefined) return special ?? shading.body;
  let count = shading.stripeBy === 'column' ? cell.col : cell.row;
  if (shading.stripeBy === 'group' && outline.groups.includes(true)) {
    count = outline.groups.reduce((sum, opens, row) => sum + Number(opens && row <= cell.row), 0);
  }
  return count % 2 === shading.stripePhase ? shading.stripe : shading.body;
}

function penOf(
  cell: DraftCell,
  inHeader: boolean,
  fill: number | undefined,
  outline: Outline,
  style: TableStyle,
): Pen {
  const { header, emphasis, family, size } = style;
  const gray = fill !== undefined && fill < DARK ? 255 : style.ink;
  if (inHeader) return { face: Face.of(family, header.bold, header.italic), size: size * header.scale, gray };
  const section = outline.sections[cell.row] ? emphasis.section : 'none';
  const bold =
    section === 'bold' ||
    (emphasis.publisher && cell.bold === true) ||
    (cell.role === 'key' ? emphasis.key : emphasis.stub && cell.col === 0) ||
    (emphasis.total && outline.totals[cell.row]);
  return { face: Face.of(family, bold, section === 'italic'), size, gray };
}

function settingOf(
  cell: MarkupCell,
  inHeader: boolean,
  section: boolean,
  figures: boolean,
  { align }: TableStyle,
): Setting {
  if (section) return cell.colSpan > 1 ? align.section : 'left';
  if (cell.indent) return 'left';
  if (align.publisher && cell.align && !(inHeader && align.header === 'center' && cell.align === 'right'))
    return cell.align;
  if (cell.col === 0) return inHeader && align.header && align.text !== 'left' ? align.header : align.stub;
  if (cell.colSpan > 1 && (inHeader || figures)) return align.spanner;
  if (inHeader && align.header) return align.header;
  if (!figures) return inHeader && align.text === 'justify' ? 'left' : align.text;
  return align.figures === 'decimal' || align.figures === 'inset' ? 'center' : align.figures;
}

/** Raises a mark that the markup has flattened into the last word, or now and then adds one. */
function addMark({ paragraphs }: Content, share: number, random: Random): void {
  const tokens = paragraphs[paragraphs.length - 1];
  const { text, pen } = tokens[tokens.length - 1];
  const flattened = /^(.*[\d)])([a-e]{1,2}|[*†‡]+)$|^(.*\p{L})(\(\d\)|[*†‡]+)$/u.exec(text);
  if (flattened)
    tokens[tokens.length - 1] = token(flattened[1] ?? flattened[3], pen, flattened[2] ?? flattened[4]);
  else if (random.chance(share)) tokens[tokens.length - 1] = token(text, pen, random.pick(NOTE_MARKS));
}

function stray(content: Content, random: Random): void {
  const slip = choose(random, { anchor: 3, setting: 2, fill: 1 });
  if (slip === 'anchor') content.anchor = random.pick(['top', 'middle', 'bottom'] as const);
  else if (slip === 'setting') content.setting = content.setting === 'center' ? 'left' : 'center';
  else if (!content.inHeader) content.fill = random.pick([185, 220]);
}

function measureContent(content: Content, breaksFigures: boolean): void {
  const { pen, wrapping, sign } = content;
  const { first = 0, hang = 0, hyphens } = wrapping;
  const space = spaceWidth(pen);
  const breakable = (hyphens && !content.figure) || isIdeograph(content.cell.text.charCodeAt(0));
  const longestWord = (breakable ? 6 : 15) * pen.size;
  for (const tokens of content.paragraphs) {
    let width = first - space + (sign ? sign.width + space : 0);
    for (const word of tokens) {
      width += word.width + space;
      content.least = Math.max(content.least, Math.min(word.width, longestWord) + Math.max(first, hang));
    }
    content.most = Math.max(content.most, width);
  }
  const unbreakable =
    content.figure && (!breaksFigures || sign !== undefined || !/[([±]/.test(content.cell.text.slice(2)));
  content.least = unbreakable ? content.most : Math.min(content.least, content.most);
}

/** Where a figure meets its column's line: at the decimal point, or else at its end. Brackets and marks hang. */
function leadOf({ paragraphs: [tokens], pen }: Content, decimal: boolean): number {
  const text = tokens.map((word) => word.text).join(' ');
  const lead = decimal
    ? /^\D*\d+([, ]\d{3}(?!\d))*/.exec(text)?.[0]
    : /^[^(]*$|^\D*[\d.,]+(?=\)%?$)/.exec(text)?.[0];
  return measure(lead ?? text, pen);
}

function wrappingOf(
  cell: MarkupCell,
  text: string,
  pen: Pen,
  setting: Setting,
  hangs: boolean,
  style: TableStyle,
): Wrapping {
  const first = (cell.indent ?? 0) * style.indent * style.size;
  const bullet = measure(/^([•–-]|\d\.|\(\d\)) /.exec(text)?.[0] ?? '', pen);
  const hang =
    setting === 'left' || setting === 'justify' ? bullet || (hangs ? style.hang * style.size : 0) : 0;
  return { first, hang: first + hang, hyphens: style.hyphens };
}

function anchorOf(cell: MarkupCell, inHeader: boolean, figure: boolean, { anchor }: TableStyle): Anchor {
  if (inHeader) return anchor.header;
  if (cell.rowSpan > 1) return anchor.span;
  return (cell.col === 0 ? anchor.stub : figure ? anchor.figures : undefined) ?? anchor.body;
}

function bodyParagraphs(text: string, pen: Pen, { firstLine, family }: TableStyle): Token[][] {
  if (!firstLine || isFigure(text)) return tokenize(text, pen);
  const small = { ...pen, size: 0.8 * pen.size };
  const [first, ...rest] = text.split('\n');
  const [firstPen, restPen] = {
    bold: [rest.length > 0 ? { ...pen, face: Face.of(family, true) } : pen, pen],
    larger: [pen, small],
    smaller: [rest.length > 0 ? small : pen, pen],
  }[firstLine];
  return [...tokenize(first, firstPen), ...tokenize(rest.join('\n'), restPen)];
}

/** Styles and measures every cell of `markup`, in order. */
export function contentsOf(
  markup: MarkupTable,
  outline: Outline,
  style: TableStyle,
  random: Random,
): Content[] {
  const figures = markup.cells.map((cell) => cell.row >= markup.headerRows && isFigure(cell.text));
  const columns = figureColumns(markup, figures);
  const hangsAll = random.chance(0.4);
  const lined = style.align.figures !== 'left' && style.align.figures !== 'center' && !style.align.publisher;
  return markup.cells.map((cell, index) => {
    const inHeader = cell.row < markup.headerRows;
    const fill = fillOf(cell, markup, outline, style);
    const pen = penOf(cell, inHeader, fill, outline, style);
    const setting = settingOf(cell, inHeader, outline.sections[cell.row], columns[cell.col], style);
    const signed =
      style.currencyApart && figures[index] && columns[cell.col] && /^[$€£][^\n]+$/.test(cell.text);
    const text = signed
      ? cell.text.slice(1)
      : inHeader && style.header.upper
        ? cell.text.toUpperCase()
        : cell.text;
    const content: Content = {
      cell,
      inHeader,
      figure: figures[index],
      pen,
      fill,
      paragraphs: inHeader ? tokenize(text, pen) : bodyParagraphs(text, pen, style),
      wrapping: wrappingOf(cell, text, pen, setting, !inHeader && (cell.col === 0 || hangsAll), style),
      setting: signed ? 'right' : setting,
      anchor: anchorOf(cell, inHeader, figures[index], style),
      turned:
        text.length < 50 &&
        (inHeader
          ? style.header.turned &&
            columns[cell.col] &&
            cell.colSpan === 1 &&
            cell.row + cell.rowSpan === markup.headerRows
          : style.turnsLabels && cell.col === 0 && cell.rowSpan > 2),
      sign: signed ? token(cell.text[0], pen) : undefined,
      lead: undefined,
      least: 0,
      most: 0,
    };
    if (random.chance(style.sloppiness) && !signed) stray(content, random);
    if (content.paragraphs.length === 0) return content;
    if (style.marks > 0) addMark(content, style.marks, random);
    measureContent(content, style.breaksFigures);
    const single = content.paragraphs.length === 1 && cell.colSpan === 1;
    if (lined && single && !inHeader && columns[cell.col] && (content.figure || text.length < 4)) {
      content.lead = leadOf(content, style.align.figures === 'decimal' && content.figure);
    }
    return content;
  });
}
