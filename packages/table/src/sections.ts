import { comparable } from './match';
import type { Table } from './types';

/** A body row, as its first column shows it. */
interface Entry {
  row: number;
  rowSpan: number;
  text: string;
  indent: number;
  /** Nothing stands beside the label. */
  bare: boolean;
  /** Set as a title is: across columns, in capitals or with a colon. */
  marked: boolean;
  total: boolean;
  /** What it is the total of, in the form of `keyOf`. */
  sums?: string;
}

/** The rows that belong to an entry. */
type Holding =
  | 'summed' // Down to the total that names it
  | 'deeper' // Those indented under it
  | 'level' // Down to a total or the next title
  | 'outer'; // Titles too, down to the next one over titles

const TOTAL =
  /^(?:(?:sub|grand)?[- ]?tota(?:l|le|al)|sous-total|summe|gesamt|insgesamt|итого)(?!\p{L})|[合小总總][計计]$/iu;
const NET_CASH = /^net cash\b.*\b(?:by|in|from|for)\)? /i;
/** A line of a statement that follows from those above it. */
const RESULT = /^(?:net|gross|balance)\b|\b(?:profit|income|earnings|loss)\b/i;
/** Balance sheets print this line without figures. */
const NO_TITLE = /^commitments and contingenc/i;
const DEEPEST = 12;

const nameOf = ({ text }: Entry): string => text.replace(/\s*[:：]$/, '');
const keyOf = (text: string): string => comparable(text).replace(/^CASHFLOWS?FROM|:$/g, '');

function sumsOf(text: string): string | undefined {
  const start = [TOTAL, NET_CASH].find((pattern) => pattern.test(text));
  return start && keyOf(text.replace(start, ''));
}

function entriesOf({ cells, cols, headerRows }: Table): Entry[] {
  const filled = new Set(cells.filter(({ col, text }) => col > 0 && text !== '').map(({ row }) => row));
  return cells
    .filter(({ row, col }) => col === 0 && row >= headerRows)
    .map(({ row, rowSpan, colSpan, text, indent = 0 }) => ({
      row,
      rowSpan,
      text,
      indent,
      bare: cols > 1 && text !== '' && rowSpan === 1 && !filled.has(row),
      marked: colSpan > 1 || /[:：]$|^\P{Ll}*\p{Lu}{4}\P{Ll}*$/u.test(text.slice(-80)),
      total: TOTAL.test(text),
      sums: filled.has(row) ? sumsOf(text) : undefined,
    }));
}

/** Whether entry `i`, which has figures, is broken down by the rows indented under it. */
function isBrokenDown(entries: readonly Entry[], i: number): boolean {
  const [entry, next, afterNext] = entries.slice(i, i + 3);
  const isResult = ({ text, total }: Entry): boolean => total || RESULT.test(text);
  // A statement indents a sum under its last term, or the terms above their sum.
  if (next.total || (isResult(next) && afterNext?.indent !== next.indent)) return false;
  const startsWithWhole = !entries[0].bare && entries[1].indent > entries[0].indent;
  return startsWithWhole || !(isResult(entry) && entries[i - 1]?.indent > entry.indent);
}

function holdingsOf(entries: readonly Entry[]): (Holding | undefined)[] {
  const totals = new Map(entries.map(({ sums }, i) => [sums, i]));
  return entries.map((entry, i) => {
    const next = entries[i + 1];
    if (!next || entry.text === '' || NO_TITLE.test(entry.text)) return undefined;
    if (!entry.bare) return next.indent > entry.indent && isBrokenDown(entries, i) ? 'deeper' : undefined;
    if ((totals.get(keyOf(entry.text)) ?? 0) > i) return 'summed';
    if (next.indent > entry.indent) return 'deeper';
    // Without any sign of a title, a bare row is one whose values are missing.
    if (!entry.marked && !entries[0].bare) return undefined;
    if (!next.bare) return 'level';
    return entry.marked || i === 0 ? 'outer' : undefined;
  });
}

/** For each row, the section that it is in and its parents by indent, from the outside in. A total is in its section. */
export function rowSections(table: Table): string[][] {
  const paths = Array.from({ length: table.rows }, (): string[] => []);
  const entries = entriesOf(table);
  const holdings = holdingsOf(entries);
  /** The entries that later ones may still belong to. */
  const open: number[] = [];
  entries.forEach((entry, i) => {
    const ends = (parent: number): boolean => {
      const step = entry.indent - entries[parent].indent;
      const isTitle = entry.bare && holdings[i] !== undefined && step <= 0;
      if (holdings[parent] === 'summed') return isTitle && keyOf(entry.text) === keyOf(entries[parent].text);
      if (holdings[parent] === 'outer') return isTitle && i > parent + 1 && entries[i + 1].bare;
      return entry.text !== '' && (holdings[parent] === 'deeper' ? step <= 0 : step < 0 || isTitle);
    };
    const summed = entry.sums
      ? open.findLastIndex((parent) => keyOf(entries[parent].text) === entry.sums)
      : -1;
    const ended = summed >= 0 ? summed + 1 : open.findIndex(ends);
    if (ended >= 0) open.length = ended;
    paths.fill(
      open.map((parent) => nameOf(entries[parent])),
      entry.row,
      entry.row + entry.rowSpan,
    );
    if (summed >= 0 || (entry.total && holdings[open[open.length - 1]] === 'level')) open.pop();
    if (holdings[i] && open.length < DEEPEST) open.push(i);
  });
  return paths;
}
