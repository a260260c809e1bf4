import {
  boxAround,
  groupBy,
  InputError,
  median,
  medianHeight,
  type Cell,
  type Table,
} from '@legr/table/internal';
import type { Line } from './lines';
import { matchWords, type Token } from './match-words';
import { centre, keysOf, type Placement, type Word } from './words';

type Band = readonly [left: number, right: number];

/** A line with the indices of the cells that cover its row, from left to right. */
export interface RowLine extends Line {
  cells: number[];
}

const gap = ([left, right]: Band, { box }: Word): number => Math.max(0, left - box[2], box[0] - right);

const bandOf = (words: readonly Word[]): Band => [boxAround(words)[0], boxAround(words)[2]];

const wordsByCell = (placement: Placement): Map<number | undefined, Word[]> =>
  groupBy(placement.keys(), (word) => placement.get(word));

const tokensOf = (table: Table, cells: readonly number[]): Token[] =>
  cells.flatMap((cell) => keysOf(table.cells[cell].text).map((key) => ({ key, cell })));

/** Keeps the phrases that are mostly made of their row's words, which prose beside the table is not. */
function fittingPhrases(table: Table, line: RowLine): RowLine {
  const tokens = tokensOf(table, line.cells);
  const fits = (phrase: Word[]): boolean =>
    2 * matchWords(phrase, tokens).filter((cell) => cell !== undefined).length > phrase.length;
  return { ...line, phrases: line.phrases.filter(fits) };
}

function matchLines(
  table: Table,
  lines: readonly RowLine[],
  away?: (word: Word, cell: number) => number,
): Placement {
  const placement: Placement = new Map();
  for (const { phrases, cells } of lines) {
    const words = phrases.flat();
    matchWords(words, tokensOf(table, cells), away).forEach(
      (cell, at) => cell === undefined || placement.set(words[at], cell),
    );
  }
  return placement;
}

/** Where each column's text typically starts and ends. Medians, since some of `placement` may be wrong. */
function columnBands(table: Table, placement: Placement): (Band | undefined)[] {
  const extents = Array.from({ length: table.cols }, (): Band[] => []);
  for (const [index, words] of wordsByCell(placement)) {
    const { col, colSpan } = table.cells[index as number];
    if (colSpan === 1) extents[col].push(bandOf(words));
  }
  return extents.map((all) =>
    all.length > 0 ? [-median(all.map(([left]) => -left)), median(all.map(([, right]) => right))] : undefined,
  );
}

/** The band of a cell's columns. Where one has no text, all the room between the columns round it. */
function cellBand(bands: readonly (Band | undefined)[], { col, colSpan }: Cell): Band {
  const last = col + colSpan - 1;
  return [
    bands[col]?.[0] ?? bands.slice(0, col).findLast(Boolean)?.[1] ?? -Infinity,
    bands[last]?.[1] ?? bands.slice(last + 1).find(Boolean)?.[0] ?? Infinity,
  ];
}

/** Drops what stands beside the table, such as a column of prose. */
function withinTable(lines: readonly RowLine[], placement: Placement, known: readonly Band[]): RowLine[] {
  const all: Band = [Math.min(...known.map(([left]) => left)), Math.max(...known.map(([, right]) => right))];
  const belongs = (phrase: Word[]): boolean =>
    phrase.some((word) => gap(all, word) === 0) ||
    2 * phrase.filter((word) => placement.has(word)).length > phrase.length;
  return lines.map((line) => ({ ...line, phrases: line.phrases.filter(belongs) }));
}

/** A cell too many or too few in a row moves the others under the wrong columns, which HTML itself does not show. */
function checkColumns(table: Table, matched: Placement, bands: readonly (Band | undefined)[]): void {
  const rows = groupBy(wordsByCell(matched), ([index]) => table.cells[index as number].row);
  // The only text of a row, such as the title of a section, may stand anywhere.
  for (const [index, words] of [...rows.values()].filter((cells) => cells.length > 1).flat()) {
    const cell = table.cells[index as number];
    const [left, right] = bandOf(words);
    const [from, to] = cellBand(bands, cell);
    const middle = centre({ box: boxAround(words) }, 0);
    const under = bands.findIndex((band) => band && band[0] <= middle && middle <= band[1]);
    if (under < 0 || (left < to && right > from)) continue;
    throw new InputError(
      `row ${cell.row + 1}: "${cell.text}" is in column ${cell.col + 1}, but is printed under column ${under + 1}`,
    );
  }
}

/** Puts each word of one page's lines into a cell: by its text where that fits, else by where the columns are. */
export function alignCells(table: Table, allLines: readonly RowLine[]): Placement {
  const rough = matchLines(
    table,
    allLines.map((line) => fittingPhrases(table, line)),
  );
  const bands = columnBands(table, rough);
  const lines = withinTable(
    allLines,
    rough,
    bands.filter((band) => band !== undefined),
  );
  const unit = medianHeight(lines.flatMap(({ phrases }) => phrases.flat()));
  const expected = table.cells.map((cell) => cellBand(bands, cell));
  const placement = matchLines(table, lines, (word, cell) => gap(expected[cell], word) / unit);
  checkColumns(table, placement, bands);

  const extents = new Map([...wordsByCell(placement)].map(([cell, words]) => [cell, bandOf(words)]));
  for (const { phrases, cells } of lines) {
    for (const word of phrases.flat().filter((word) => !placement.has(word))) {
      const costs = cells.map((cell) => {
        const near = Math.min(gap(expected[cell], word), gap(extents.get(cell) ?? expected[cell], word));
        return near + (table.cells[cell].text === '' ? unit : 0);
      });
      placement.set(word, cells[costs.indexOf(Math.min(...costs))]);
    }
  }
  return placement;
}
