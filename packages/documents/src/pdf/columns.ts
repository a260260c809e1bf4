import { readingLines, textHeight, type Box } from '@legr/table/internal';

/** The least share of a row's phrases that line up with another row's. */
const LEAST_FILLED = 0.5;
/** In text heights: the furthest apart that two rows are, and how exactly the cells of a column line up. */
const [MOST_ROW_GAP, ALIGNED] = [6, 0.8];
/** The most rows back that a row's match is looked for: the lines of a wrapped cell lie between. */
const LOOK_BACK = 6;
const LEAST_INKED = 0.15;

/** Whether two phrases fill little of their row, as the ticks of a chart's two axes do. */
const isSparse = ([a, b]: readonly Box[]): boolean => a[2] - a[0] + b[2] - b[0] < LEAST_INKED * (b[2] - a[0]);

export function linesUp(a: Box, b: Box, height: number): boolean {
  const offsets = [a[0] - b[0], a[2] - b[2], (a[0] + a[2] - b[0] - b[2]) / 2];
  return offsets.some((offset) => Math.abs(offset) < ALIGNED * height);
}

/**
 * Whether phrases are worth the cost of reading or turning them, before the finder judges them: three rows that share two columns, or two rows that share three. The labels of
 * a chart, a diagram or a logo seldom do.
 */
export function hasColumns(phrases: readonly Box[]): boolean {
  if (phrases.length < 6) return false;
  const bare = phrases.map((box) => ({ text: '', box }));
  const height = textHeight(bare);
  const rows = readingLines(bare)
    .map((line) => line.map(({ box }) => box))
    .filter((row) => row.length > 2 || (row.length === 2 && !isSparse(row)));
  // For each row, the length of the longest chain of matching rows that ends in it.
  const chains: number[] = [];
  return rows.some((row, at) => {
    chains[at] = 1;
    for (let back = Math.max(0, at - LOOK_BACK); back < at; back++) {
      const above = rows[back];
      if (row[0][1] - above[0][3] > MOST_ROW_GAP * height) continue;
      const shared = row.filter((box) => above.some((other) => linesUp(box, other, height))).length;
      if (shared < 2 || shared < LEAST_FILLED * Math.min(row.length, above.length)) continue;
      chains[at] = Math.max(chains[at], chains[back] + (shared > 2 ? 2 : 1));
    }
    return chains[at] >= 3;
  });
}
