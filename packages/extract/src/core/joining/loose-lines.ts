import { enclose, isFigure, mapBox, readText, tile, type Box, type Table } from '@legr/table/internal';
import { boxOf, filledRows, located, withRows, wordsIn } from '../cells';
import type { PageResult, PageTable } from '../page-result';
import { overlapsInX, type Line, type PageText, type Part } from '../page-text';
import type { PipelineOptions } from '../types';
import { startsSmall } from '../wording';
import { columnBoxes, inColumnsOf, wallsAt, type End, type Fit } from './columns';
import { rowGap, stack } from './stack';

/** Lines that the finder left out, as they would continue the `known` table. Nearest first. */
export interface Loose {
  known: End;
  text: PageText;
  lines: Line[];
  fit: Fit;
}

/** The lines up to the first that plainly is no row: outside the table's frame, or not set in its type and columns. */
export function possibleRows({ known, text, lines, fit }: Loose): Line[] {
  if (lines.length === 0) return lines;
  const { table, size } = known;
  const { scale, shift } = fit;
  const until = (fails: (line: Line, i: number) => boolean): Line[] => {
    const end = lines.findIndex(fails);
    return end < 0 ? lines : lines.slice(0, end);
  };
  if (known.walls.length > 2)
    return until(({ box }) => !fit.isFramed || wallsAt(text, [box], size / scale).length < 2);

  const columns = columnBoxes(table);
  const usualGap = rowGap(known);
  const isSetAsRow = ({ phrases, segments, box, text: content }: Line, gap: number): boolean => {
    if (Math.abs(scale * text.size(segments) - size) > size / 4) return false;
    const straddling = phrases.filter(
      (phrase) => columns.filter((own) => overlapsInX(mapBox(phrase.box, scale, shift), own)).length > 1,
    );
    // The label of a total stands where it likes, before the figures.
    if (phrases.length > 1)
      return straddling.every((phrase) => phrase === phrases[0] && isFigure(phrases[1].text));
    // One phrase may as well be a heading: it must be set as the table's section rows are, or as the rest of a cell.
    const startsAt = (other?: Box): boolean =>
      !!other && Math.abs(box[0] * scale + shift - other[0]) < size / 2;
    const isBold = text.isBold(segments);
    const lone = filledRows(table).filter((cells, row) => cells.length === 1 && row >= table.headerRows);
    if (lone.some(([cell]) => startsAt(cell.box) && known.text.isBold(cell.segments) === isBold))
      return straddling.length === 0 || isBold;
    const isRest = (col: number): boolean => col > 0 || startsSmall(content) || gap < usualGap / 2;
    return (
      straddling.length === 0 &&
      table.cells.some((cell) => cell.text !== '' && startsAt(cell.box) && isRest(cell.col))
    );
  };
  return until((line, i) => {
    const isBeside = text === known.text && overlapsInX(line.box, table.box);
    const before = lines[i - 1]?.box ?? (isBeside ? table.box : undefined);
    const gap = before ? Math.max(line.box[1] - before[3], before[1] - line.box[3]) : usualGap;
    return gap > 2 * usualGap + 1.5 * size || !isSetAsRow(line, gap);
  });
}

/** The rows of a stacked table that hold its leading segments, which are `words` on their page, with only those. */
function shareOf(table: Table, { segments }: PageResult, words: readonly number[]): PageTable {
  const cells = table.cells.flatMap(({ text, lines, segments: all, ...slots }) => {
    const own = all.flatMap((index) => words[index] ?? []);
    const content =
      own.length === all.length ? { text, ...(lines && { lines }), segments: own } : readText(segments, own);
    return own.length > 0 ? [{ ...slots, ...content }] : [];
  });
  // A cell that crosses the break starts in a row of the other side.
  const ends = [
    Math.min(...cells.map(({ row, rowSpan }) => row + rowSpan - 1)),
    Math.max(...cells.map(({ row }) => row)),
  ];
  const grid = tile(table.rows, table.cols, table.headerRows, cells);
  const part = {
    ...withRows(grid, (row) => row >= Math.min(...ends) && row <= Math.max(...ends)),
    confidence: table.confidence,
    box: boxOf(words.map((index) => segments[index])),
    sourceBox: enclose(words.map((index) => segments[index].sourceBox)) as Box,
    captionWords: [],
    liftedWords: [],
    noteWords: [],
  };
  return located(part, segments);
}

/** Loose lines as rows in the known table's columns. The recognizer reads both as one table. */
export async function readRows(
  { known, text, fit }: Omit<Loose, 'lines'>,
  words: number[],
  { recognizer }: PipelineOptions,
): Promise<Part | undefined> {
  if (words.length === 0) return undefined;
  const { segments, rules, image } = stack(known, text.page, words, fit);
  const table = await recognizer.recognize(segments, recognizer.imageScale ? undefined : image(), rules);
  if (!table || wordsIn(table.cells).length < segments.length) return undefined;
  const share = shareOf(table, text.page, words);
  const part = { text, table: known.side === 'below' ? { ...share, headerRows: 0 } : share };
  return table.cols === known.table.cols ? part : inColumnsOf(known, part, fit);
}

/** The rows that the `possibleRows` across a break start with. Where no frame shows how far those go, the finder says so. */
export async function findRows(loose: Loose, options: PipelineOptions): Promise<Part | undefined> {
  const { lines } = loose;
  const words = wordsIn(lines);
  if (lines.length === 0 || loose.fit.isFramed) return readRows(loose, words, options);
  const { segments, rules, image } = stack(loose.known, loose.text.page, words, loose.fit);
  const tables = (await options.finder?.find(segments, async () => image(), rules)) ?? [];
  const found = new Set(
    tables
      .filter((table) => table.segments.some((index) => index >= words.length))
      .flatMap((table) => table.segments.map((index) => words[index])),
  );
  const end = lines.findIndex((line) => !line.segments.some((index) => found.has(index)));
  return readRows(loose, wordsIn(end < 0 ? lines : lines.slice(0, end)), options);
}
