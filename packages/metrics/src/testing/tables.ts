import type { Random } from '@legr/table/internal';

const WORDS = 'total age group mean baseline net revenue week control dose other rate site north'.split(' ');

/** A table like those in papers: words in the header and the first column, figures elsewhere. */
export function randomGrid(random: Random, rows: number, cols: number): string[][] {
  const figure = (): string => random.between(0, 200).toFixed(random.integer(0, 2));
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => {
      if (row === 0 || col === 0) return `${random.pick(WORDS)} ${random.pick(WORDS)}`;
      return random.chance(0.4) ? `${figure()} (${figure()})` : figure();
    }),
  );
}

/** Gets one character wrong in a share of the cells. */
export function misread(random: Random, grid: string[][], share: number): string[][] {
  const slip = (text: string): string => [...text].with(random.integer(0, text.length - 1), '#').join('');
  return grid.map((row) => row.map((text) => (random.chance(share) ? slip(text) : text)));
}

/** The first row is the header. */
export function gridHtml([head, ...body]: string[][]): string {
  const tr = (row: string[]): string => `<tr>${row.map((text) => `<td>${text}</td>`).join('')}</tr>`;
  return `<html><body><table><thead>${tr(head)}</thead><tbody>${body.map(tr).join('')}</tbody></table></body></html>`;
}
