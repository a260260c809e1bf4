import { type Component, componentOf, heightOf, widthOf } from '../image/components';
import { gapBetween, group } from './grouping';
import type { Word } from './phrases';

/** A word's text with the ± that its ink shows. The English model lacks that sign, and reads + or £. */
export function mendPlusMinus({ text, marks }: Word, size: number): string {
  if (!/[+£]|^\D?$/.test(text)) return text;
  const stacks = group(marks, size, (a, b) => -gapBetween(a, b, 0) > 0.6 * Math.min(widthOf(a), widthOf(b)));
  if (!stacks.some((stack) => isPlusMinus(componentOf(stack.flatMap(({ runs }) => runs))))) return text;
  return stacks.length === 1 ? '±' : text.replace(/[+£]/, '±');
}

/** From the top: a stem in the middle, a full bar, a stem or nothing, and a full bar. */
function isPlusMinus(mark: Component): boolean {
  const [width, height] = [widthOf(mark), heightOf(mark)];
  if (width < 0.65 * height || width > 1.5 * height) return false;
  const rows = new Array<string>(height).fill('|');
  for (let i = 0; i < mark.runs.length; i += 3) {
    const [from, to] = [(mark.runs[i + 1] - mark.box[0]) / width, (mark.runs[i + 2] - mark.box[0]) / width];
    if (to - from >= 0.8) rows[mark.runs[i] - mark.box[1]] = '=';
    else if (from < 0.2 || to > 0.8) rows[mark.runs[i] - mark.box[1]] = '?';
  }
  return /^\|{2,}\?{0,2}=+[?|]*\|[?|]*=+\?{0,2}\|?$/.test(rows.join(''));
}
