import { groupBy } from '@legr/table/internal';
import type { Cell, Table } from '@legr/table';
import { matchWords } from './match-words';
import { keysOf, type Placement, type Word } from './words';

/** Shares out the words of a segment that was split between `cells`. Words that were retyped go by their place. */
function shareOut(table: Table, cells: readonly number[], words: readonly Word[]): number[] {
  const tokens = cells
    .toSorted((a, b) => table.cells[a].col - table.cells[b].col)
    .flatMap((cell) => keysOf(table.cells[cell].text || '-').map((key) => ({ key, cell })));
  return matchWords(words, tokens).map(
    (cell, at) => cell ?? tokens[Math.floor(((at + 0.5) / words.length) * tokens.length)]?.cell ?? cells[0],
  );
}

const touch = (a: Cell, b: Cell): boolean =>
  a.row <= b.row + b.rowSpan &&
  b.row <= a.row + a.rowSpan &&
  a.col <= b.col + b.colSpan &&
  b.col <= a.col + a.colSpan;

/** Text that was cut from a cell and pasted into the next one takes its words along, though `segments` was not edited. */
function followMovedText({ cells }: Table, placement: Placement): void {
  const held = groupBy(placement.keys(), (word) => placement.get(word));
  const unexplained = cells.flatMap(({ text }, cell) => {
    const printed = (held.get(cell) ?? []).map(({ key }) => key).join('');
    return keysOf(text).flatMap((key) => (printed.includes(key) ? [] : { key, cell }));
  });
  const wanted = groupBy(unexplained, ({ key }) => key);
  for (const [word, own] of placement) {
    const target = wanted.get(word.key)?.find(({ cell }) => cell !== own && touch(cells[cell], cells[own]));
    if (target && !keysOf(cells[own].text).join('').includes(word.key)) placement.set(word, target.cell);
  }
}

/** Places words in the cells that list their segments. `wordsOf` takes an index into the result's segments. */
export function placeByIndex(table: Table, wordsOf: (segment: number) => Word[]): Placement {
  const listed = table.cells.flatMap(({ segments }, cell) => segments.map((segment) => ({ segment, cell })));
  const placement: Placement = new Map();
  for (const [segment, entries] of groupBy(listed, (entry) => entry.segment)) {
    const [words, cells] = [wordsOf(segment), entries.map(({ cell }) => cell)];
    const shares = cells.length > 1 ? shareOut(table, cells, words) : [];
    words.forEach((word, at) => placement.set(word, shares[at] ?? cells[0]));
  }
  followMovedText(table, placement);
  return placement;
}
