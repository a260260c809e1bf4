import type { Cell, Table } from '../types';
import { gist } from './surroundings';

type Kind = 'blank' | 'word' | 'year' | 'number' | 'mixed';

function kindOf(text: string): Kind {
  if (!/[\p{L}\p{N}]/u.test(text) || /^n[./]?[ad]\.?$/i.test(text)) return 'blank';
  if (!/\d/.test(text)) return 'word';
  if (/^(?:19|20)\d\d$/.test(text)) return 'year';
  return /\p{L}/u.test(text) ? 'mixed' : 'number';
}

/** For each column, the kinds of value in its body. */
export function columnKinds({ cols, cells, headerRows }: Table): Set<Kind>[] {
  const kinds = Array.from({ length: cols }, () => new Set<Kind>());
  for (const { row, col, colSpan, text } of cells) {
    if (row >= headerRows && colSpan === 1 && kindOf(text) !== 'blank') kinds[col].add(kindOf(text));
  }
  return kinds;
}

/** For each of the first rows, the gist of its cells. */
function leadingRows({ cells, rows }: Table): string[] {
  const gists = new Array<string>(Math.min(rows, 12)).fill('');
  for (const { row, text } of cells) if (row < gists.length) gists[row] += gist(text);
  return gists;
}

/** How many leading rows of `part` repeat the header of `head`. */
export function repeatedHeaderRows(head: Table, part: Table): number {
  const [ours, theirs] = [leadingRows(head), leadingRows(part)];
  const hasFigures = (row: number): boolean =>
    head.cells.some((cell) => cell.row === row && kindOf(cell.text) === 'number');
  // A header that was missed on the first page shows itself by coming back.
  const headerRows = head.headerRows || (hasFigures(0) ? 0 : 1);
  const marked = Math.max(headerRows, part.headerRows);
  let same = 0;
  while (
    same < marked &&
    ours[same] &&
    ours[same] === theirs[same] &&
    (same < headerRows || !hasFigures(same))
  )
    same++;
  if (same >= headerRows) return same;
  // The same header may have been cut into rows differently.
  const letters = (rows: string[]): string => [...rows.join('')].sort().join('');
  const header = letters(ours.slice(0, headerRows));
  return header === '' ? 0 : theirs.findIndex((_, row) => letters(theirs.slice(0, row + 1)) === header) + 1;
}

/**
 * Whether the first full row of `part` from `start` on holds what the known columns hold: `yes` where figures
 * show it, `no` where it reads like another header, and `maybe` where there are only words.
 */
export function readsAsData(
  kinds: readonly ReadonlySet<Kind>[],
  part: Table,
  columns: readonly number[],
  start: number,
): 'yes' | 'no' | 'maybe' {
  const filled = part.cells.filter(({ row, text }) => row >= start && kindOf(text) !== 'blank');
  // A row with one cell is a section title or the end of a wrapped cell.
  const row = filled.find((cell, i) => cell.row === filled[i + 1]?.row)?.row;
  const cells = filled.filter((cell) => cell.row === row);
  const hasFigure = cells.some(({ text }) => kindOf(text) === 'number');
  const fits = ({ col, text }: Cell): boolean => {
    const [known, kind] = [kinds[columns[col]], kindOf(text)];
    if (known.size === 0 || known.has(kind)) return true;
    // Beside a true figure, 2015 is a figure too, and a name may or may not have digits in it.
    return (
      hasFigure &&
      (kind === 'year' ? known.has('number') : kind !== 'number' && (kind === 'mixed' || known.has('mixed')))
    );
  };
  if (!cells.every(fits)) return 'no';
  return cells.some(({ text }) => kindOf(text) !== 'word') ? 'yes' : 'maybe';
}

export function endsWithTotal({ cells, rows }: Table): boolean {
  const label = cells.find(({ row, text }) => row === rows - 1 && text !== '');
  return /^(?:grand )?total|^(?:summe|gesamt)/i.test(label?.text ?? '');
}

/** A header such as "10, 20, 30" cannot be told from data by its content. */
export function hasFiguresInHeader({ cells, headerRows }: Table): boolean {
  return cells.some(({ row, text }) => row < headerRows && kindOf(text) === 'number');
}
