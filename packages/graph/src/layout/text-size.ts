import type { Segment } from '@legr/table';

const NARROW = new Set(" .,:;!|'’ijltfrI()[]-/");
const WIDE = new Set('mwMW%@—');

/** Roughly how wide `text` is set, in ems. */
export function textWidth(text: string): number {
  let width = 0;
  for (const character of text) {
    if (NARROW.has(character)) width += 0.29;
    else if (WIDE.has(character) || character >= '\u2e80') width += 0.86;
    else width += character >= 'A' && character <= 'Z' ? 0.66 : 0.52;
  }
  return width;
}

export function quantile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor(share * (values.length - 1))];
}

/**
 * The height of a line of text: the unit of every distance that the model sees. It draws on widths as well
 * as heights, so that it changes little between font boxes, tight OCR boxes and boxes round whole cells.
 */
export function textHeight(segments: readonly Segment[]): number {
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
