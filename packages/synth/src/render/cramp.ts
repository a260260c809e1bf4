import type { Random } from '@legr/table/internal';
import type { Content } from './content';
import type { TableStyle } from './table-style';

/** A column whose text ends only about a space before the next one's begins. Lengths are in pixels. */
export interface Cramp {
  col: number;
  width: number;
  gap: number;
}

/** Now and then sets a column of dates or codes hard against the text after it, as bank statements do. */
export function pickCramp(
  contents: readonly Content[],
  cols: number,
  style: TableStyle,
  random: Random,
): Cramp | undefined {
  if (style.ruling.columns !== 'none') return undefined;
  for (let col = 0; col + 1 < cols; col++) {
    const [keys, texts] = [col, col + 1].map((at) =>
      contents.filter(({ cell }) => cell.col === at && cell.text !== ''),
    );
    const body = keys.filter(({ inHeader }) => !inHeader);
    const width = Math.max(...keys.map(({ most }) => most)) + 0.01;
    const even =
      body.length > 2 && body.every(({ cell, most }) => /\d\d/.test(cell.text) && most > 0.8 * width);
    const headed = [keys, texts].every(
      (cells) => cells[0]?.inHeader && cells.every(({ cell, turned }) => cell.colSpan === 1 && !turned),
    );
    if (!even || !headed || texts.some(({ figure }) => figure) || !random.chance(0.6)) continue;
    for (const content of [...keys, ...texts])
      Object.assign(content, { setting: 'left', lead: undefined, sign: undefined });
    return { col, width, gap: random.between(0.22, 0.6) * style.size };
  }
  return undefined;
}
