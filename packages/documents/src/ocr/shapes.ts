import { type Component, heightOf, widthOf } from '../image/components';
import { LETTER_HEIGHT, type Phrase } from './phrases';

/** The dash that a mark is, judged by its length. */
export function dashOf(mark: Component, textHeight: number): string | undefined {
  const [width, height] = [widthOf(mark), heightOf(mark)];
  if (height > 0.3 * textHeight || width < 1.5 * height || width < 0.22 * textHeight) return undefined;
  return width > 1.1 * textHeight ? '—' : width > 0.62 * textHeight ? '–' : '-';
}

export function isDot(mark: Component, textHeight: number): boolean {
  return Math.max(widthOf(mark), heightOf(mark)) <= 0.34 * textHeight && !dashOf(mark, textHeight);
}

/** The text of marks that a line reader gets wrong for want of letters around them: dashes, dots and bullets. */
export function readShape({ marks }: Phrase, textHeight: number): string | undefined {
  const stacked = marks.length === 2 && marks[1].box[0] < marks[0].box[2];
  const dashes = marks.map((mark) => dashOf(mark, textHeight));
  if (dashes.every(Boolean)) return stacked ? '=' : dashes.join('');
  if (marks.every((mark) => isDot(mark, textHeight))) return stacked ? ':' : '.'.repeat(marks.length);
  const [width, height] = [widthOf(marks[0]), heightOf(marks[0])];
  const round = Math.abs(width - height) <= 0.25 * height && marks[0].area >= 0.72 * width * height;
  return marks.length === 1 && round && height < 1.5 * LETTER_HEIGHT * textHeight ? '•' : undefined;
}
