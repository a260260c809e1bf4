import { groupBy, isFigure } from '@legr/table/internal';
import { wrongChance } from './doubt';
import type { Evidence } from './evidence';
import type { NodeCell } from './overlaps';

/** In nats, against a header of one row with a heading over several columns and none over the first: theirs follow. */
const GROUPS_ALONE = 4;

/** In nats, against no header where words head columns of figures. Of 685 such labelled tables, two have none. */
const WORDS_OVER_FIGURES = 6;

/** Whether the first row has no digit, and two of its words stand over columns of nothing but figures. */
function headsFigures({ nodes }: Evidence, cells: readonly NodeCell[]): boolean {
  const textOf = (cell: NodeCell): string => cell.nodes.map((node) => nodes[node].text).join(' ');
  const first = cells.filter(({ row }) => row === 0);
  if (first.some((cell) => /\d/.test(textOf(cell)))) return false;
  const columns = groupBy(
    cells.filter(({ row }) => row > 0),
    ({ col }) => col,
  );
  const heads = (heading: NodeCell): boolean => {
    const below = columns.get(heading.col) ?? [];
    return (
      /\p{L}{2}/u.test(textOf(heading)) && below.length > 1 && below.every((cell) => isFigure(textOf(cell)))
    );
  };
  return first.filter(heads).length > 1;
}

/** The number of leading rows that best fits the node head, each row having one vote. It cuts none of `whole`. */
export function findHeader(
  evidence: Evidence,
  cells: readonly NodeCell[],
  rows: number,
  whole: readonly NodeCell[],
): { headerRows: number; headerDoubt: number } {
  const [margins, counts] = [new Float64Array(rows), new Float64Array(rows)];
  for (const { row, nodes } of cells) {
    for (const node of nodes) {
      const offset = evidence.nodeOffset(node, 'header');
      margins[row] += evidence.nodeCosts[offset] - evidence.nodeCosts[offset + 1];
      counts[row]++;
    }
  }
  const cuts = new Uint8Array(rows + 1);
  for (const { row, rowSpan } of whole) cuts.fill(1, row + 1, row + rowSpan);
  const headings = cells.filter(({ row, rowSpan }) => row + rowSpan === 1);
  const onlyGroups = headings.some(({ colSpan }) => colSpan > 1) && headings.every(({ col }) => col > 0);
  let [score, voted] = [0, false];
  const choices = [{ headerRows: 0, score: headsFigures(evidence, cells) ? -WORDS_OVER_FIGURES : 0 }];
  margins.forEach((margin, row) => {
    if (counts[row] > 0) [score, voted] = [score + margin / counts[row], true];
    if (cuts[row + 1] || !voted) return;
    choices.push({ headerRows: row + 1, score: row === 0 && onlyGroups ? score - GROUPS_ALONE : score });
    voted = false;
  });
  const [best, second] = choices.sort((a, b) => b.score - a.score);
  return { headerRows: best.headerRows, headerDoubt: wrongChance(best.score - second.score) };
}
