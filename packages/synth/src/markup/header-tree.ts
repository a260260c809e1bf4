import type { Random } from '@legr/table/internal';
import { times } from '../chance';
import { phrase } from '../text/vocabulary';
import type { Entry } from './draft';

const LEAVES = [
  ['n', '%'],
  ['Mean', 'SD', 'Range'],
  ['Male', 'Female', 'Total'],
  ['Total', 'Urban', 'Rural'],
  ['Number', 'Percent of total'],
  ['Quantity', 'Value'],
  ['OR', '95% CI', 'p value'],
  ['2019', '2020', '2021', '2022'],
  ['8', '9', '10', '11'],
  ['0', '0.5', '1', '5', '10'],
  ['Q1', 'Q2', 'Q3', 'Q4'],
];

/** Header rows: the `stub` headings, then a tree of groups over `cols` columns, at most `depth` levels deep. */
export function headerTree(random: Random, stub: readonly string[], cols: number, depth: number): Entry[][] {
  const rows = times(depth, (): Entry[] => []);
  rows[0].push(...stub.map((text) => ({ text, rowSpan: text ? depth : 1 })));
  for (const row of rows.slice(1)) row.push(...stub.filter((text) => !text));
  const wordiest = random.pick([1, 1, 2, 2, 4]);
  const [shared, repeats] = [random.pick(LEAVES), random.chance(0.5)];
  const branch = (row: number, count: number): void => {
    const leaves = repeats ? shared : random.pick(LEAVES);
    const named = count <= leaves.length && row > 0 && (repeats || random.chance(0.7));
    const usual = (repeats ? shared.length : random.integer(2, 4)) * (depth - row - 1);
    for (let col = 0; col < count;) {
      const colSpan = Math.min(count - col, Math.max(1, random.chance(0.8) ? usual : 1));
      const text = named && colSpan === 1 ? leaves[col] : phrase(random, random.integer(1, wordiest));
      rows[row].push({ text, rowSpan: colSpan === 1 ? depth - row : 1, colSpan });
      if (colSpan > 1) branch(row + 1, colSpan);
      col += colSpan;
    }
  };
  branch(0, cols);
  return rows;
}
