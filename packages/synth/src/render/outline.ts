import { isFigure, type Random } from '@legr/table/internal';
import { sectionsOf } from '../markup/canonicalize';
import type { Draft, DraftCell } from '../markup/draft';

/** What each row is to a reader. */
export interface Outline {
  sections: boolean[];
  totals: boolean[];
  /** The row opens a section, a run of rows under one label, or an indented block. */
  groups: boolean[];
  /** The row opens a group or, where there are none, a run of a few rows of figures. */
  bands: boolean[];
}

function pickBands({ rows, headerRows, cells }: Draft, random: Random): boolean[] {
  const bands = new Array<boolean>(rows).fill(true);
  const [usual, regular] = [random.integer(2, 6), random.chance(0.5)];
  const hasFigure = new Set(
    cells.filter((cell) => cell.col > 0 && isFigure(cell.text)).map((cell) => cell.row),
  );
  for (let row = headerRows; row < rows;) {
    const end = Math.min(rows, row + (regular ? usual : random.integer(1, 2 * usual)));
    while (++row < end) bands[row] = !hasFigure.has(row);
  }
  return bands;
}

export function outlineOf(markup: Draft, random: Random): Outline {
  const sections = sectionsOf(markup);
  const totals = sections.map(() => false);
  const labels: (DraftCell | undefined)[] = [];
  for (const cell of markup.cells) {
    if (cell.col === 0 && cell.row >= markup.headerRows && cell.text) labels[cell.row] = cell;
    if (cell.role === 'total' && !sections[cell.row]) totals[cell.row] = true;
  }
  // Accounts often leave the row of sums without a label.
  if (markup.domain === 'finance' && !markup.genre && !labels[markup.rows - 1])
    totals[markup.rows - 1] = true;
  const groups = sections.map((section, row) => {
    const [label, above, below] = [labels[row], labels[row - 1], labels[row + 1]];
    if (!label || row === markup.headerRows || sections[row - 1]) return false;
    return (
      section || !above || (!below && row < markup.rows - 1) || (label.indent ?? 0) < (above.indent ?? 0)
    );
  });
  return { sections, totals, groups, bands: groups.includes(true) ? groups : pickBands(markup, random) };
}
