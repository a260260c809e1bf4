import type { Align } from '@legr/datasets/markup';
import { isIdeograph } from '../text/language';
import type { Pen, Word } from './scene';

export interface Token {
  text: string;
  pen: Pen;
  /** In pixels, with the mark. */
  width: number;
  /** A small raised note mark after the text. */
  mark?: string;
}

export interface Line {
  tokens: Token[];
  /** From the left edge to the end of the text, so with the indent. */
  width: number;
  indent: number;
  /** Ends its paragraph. */
  last: boolean;
}

export interface Wrapping {
  /** Indent of a paragraph's first line, in pixels. */
  first?: number;
  /** Indent of its other lines. */
  hang?: number;
  hyphens?: boolean;
}

export type Setting = Align | 'justify';

const MARK_SCALE = 0.65;
/** Slack for rounding, so that a line fits a width that was computed from it. */
const SLACK = 0.01;
const INVISIBLE = /[^\P{C}\s]|\p{M}|[\u{10000}-\u{10ffff}]/gu;

export const printable = (text: string): string =>
  (/[^ -~\n]/.test(text) ? text.replace(INVISIBLE, '') : text).trim();
export const measure = (text: string, pen: Pen): number => pen.face.width(text) * pen.size;
export const spaceWidth = (pen: Pen): number => pen.face.advance(32) * pen.size;

export function token(text: string, pen: Pen, mark?: string): Token {
  return { text, pen, width: measure(text, pen) + (mark ? MARK_SCALE * measure(mark, pen) : 0), mark };
}

/** The words of each paragraph of printable text. */
export function tokenize(text: string, pen: Pen): Token[][] {
  if (!/\s/.test(text)) return text ? [[token(text, pen)]] : [];
  const paragraphs: Token[][] = [];
  for (const paragraph of text.split('\n')) {
    const words = paragraph.match(/\S+/g);
    if (words) paragraphs.push(words.map((word) => token(word, pen)));
  }
  return paragraphs;
}

/** Breaks a word so that its head fits `room`: at a dash or slash, between syllables, or if `forced` anywhere. */
function breakToken(word: Token, room: number, hyphens: boolean, forced: boolean): Token[] | undefined {
  const { text, pen } = word;
  if (text.length < 6 && !forced) return undefined;
  let fits = 0;
  for (let used = measure('-', pen); fits < text.length - 1; fits++) {
    used += pen.face.advance(text.charCodeAt(fits)) * pen.size;
    if (used > room) break;
  }
  const at = (index: number, end = ''): Token[] => [
    token(text.slice(0, index) + end, pen),
    token(text.slice(index), pen, word.mark),
  ];
  if (fits > 0 && isIdeograph(text.charCodeAt(fits))) return at(fits);
  for (let index = Math.min(fits, text.length - 3); index >= 3; index--) {
    if ('-–/'.includes(text[index - 1])) return at(index);
    if (hyphens && /^\p{Ll}{2}[^\P{Ll}aeiouy][aeiouy]/u.test(text.slice(index - 2))) return at(index, '-');
  }
  return forced && fits > 0 ? at(fits) : undefined;
}

/** Fills lines of at most `width` pixels, greedily. */
export function wrap(
  paragraphs: readonly Token[][],
  pen: Pen,
  width: number,
  wrapping: Wrapping = {},
): Line[] {
  const { first = 0, hang = 0, hyphens = false } = wrapping;
  const space = spaceWidth(pen);
  const lines: Line[] = [];
  for (const paragraph of paragraphs) {
    let line: Line = { tokens: [], width: first, indent: first, last: false };
    const add = (word: Token): void => {
      line.width += word.width + (line.tokens.length > 0 ? space : 0);
      line.tokens.push(word);
    };
    for (let word of paragraph) {
      for (;;) {
        const empty = line.tokens.length === 0;
        const room = width + SLACK - line.width - (empty ? 0 : space);
        if (word.width <= room) break;
        const pieces = breakToken(word, room, hyphens, empty);
        if (!pieces && empty) break;
        if (pieces) {
          add(pieces[0]);
          word = pieces[1];
        }
        lines.push(line);
        line = { tokens: [], width: hang, indent: hang, last: false };
      }
      add(word);
    }
    line.last = true;
    lines.push(line);
  }
  return lines;
}

/** Where the baseline lies in a line of height `leading` that starts at `top`. */
export const baseline = (top: number, leading: number, pen: Pen): number =>
  top + leading / 2 + 0.3 * pen.size;

/** Sets one line between `x` and `x + width` on the baseline `y`. */
export function setLine(line: Line, pen: Pen, x: number, y: number, width: number, setting: Setting): Word[] {
  const spare = width - line.width;
  const stretch =
    setting === 'justify' && !line.last && line.tokens.length > 1 ? spare / (line.tokens.length - 1) : 0;
  const space = spaceWidth(pen) + Math.min(stretch, 3 * pen.size);
  const words: Word[] = [];
  x += line.indent + (setting === 'right' ? spare : setting === 'center' ? spare / 2 : 0);
  for (const { text, pen, width: whole, mark } of line.tokens) {
    const markWidth = mark ? MARK_SCALE * measure(mark, pen) : 0;
    words.push({ text, x, y, width: whole - markWidth, pen });
    if (mark) {
      const small = { ...pen, size: MARK_SCALE * pen.size };
      words.push({
        text: mark,
        x: x + whole - markWidth,
        y: y - 0.35 * pen.size,
        width: markWidth,
        pen: small,
        raised: true,
      });
    }
    x += whole + space;
  }
  return words;
}
