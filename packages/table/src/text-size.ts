import { median, quantile } from './statistics';
import type { Segment } from './types';

const NARROW = new Set(" .,:;!|'’ijltfrI()[]-/");
const WIDE = new Set('mwMW%@—');

function characterWidth(character: string): number {
  if (NARROW.has(character)) return 0.29;
  if (WIDE.has(character) || character >= '\u2e80') return 0.86;
  return character >= 'A' && character <= 'Z' ? 0.66 : 0.52;
}

const ASCII_WIDTHS = Float64Array.from({ length: 128 }, (_, code) =>
  characterWidth(String.fromCharCode(code)),
);

/** Roughly how wide `text` is set, in ems. */
export function textWidth(text: string): number {
  let width = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < ASCII_WIDTHS.length) width += ASCII_WIDTHS[code];
    else width += characterWidth(text[at]);
    if (code >= 0xd800 && (text.codePointAt(at) as number) > 0xffff) at++;
  }
  return width;
}

/**
 * The height of a line of text: the unit of every distance that the model sees. It draws on widths as well
 * as heights, so that it changes little between font boxes, tight OCR boxes and boxes round whole cells.
 * Stored weights rest on it, so what it computes must not change.
 */
export function textHeight(segments: readonly Segment[]): number {
  if (segments.every(({ text }) => text === '')) {
    // Bare boxes may hold several lines each, so the lower ones are trusted.
    return (
      quantile(
        segments.map(({ box }) => box[3] - box[1]),
        0.4,
      ) || 1
    );
  }
  const heights: number[] = [];
  // Tight boxes round dots and dashes say nothing of the text's size, and leaders can outnumber the words.
  const words = segments.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  for (const { text, box } of words.length > 0 ? words : segments) {
    const [width, height] = [box[2] - box[0], box[3] - box[1]];
    // The area gives the size of the text however it is wrapped or turned.
    const fromArea = Math.sqrt((1.15 * width * height) / textWidth(text));
    if (fromArea > 0) heights.push(Math.min(fromArea, 1.6 * height));
  }
  return heights.length > 0 ? quantile(heights, 0.5) : 1;
}

/** The height of the words' boxes, for rules of thumb where all boxes are of one kind. */
export const medianHeight = (words: readonly Pick<Segment, 'box'>[]): number =>
  median(words.map(({ box }) => box[3] - box[1])) || 1;
