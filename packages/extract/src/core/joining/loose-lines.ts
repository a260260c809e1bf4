import { isFigure, median, type Box } from '@legr/table/internal';
import { boxOf, filledRows, wordsIn } from '../cells';
import type { PageResult, PageTable } from '../page-result';
import { heightOf, overlapsInX, type Line, type PageText, type Part } from '../page-text';
import { startsSmall } from '../wording';
import { columnBoxes } from './columns';

/** The usual blank between two rows, or `undefined` for a single row. */
export function rowGap(table: PageTable): number | undefined {
  const boxes = filledRows(table)
    .map((cells) => cells.filter(({ rowSpan }) => rowSpan === 1))
    .filter((cells) => cells.length > 0)
    .map(boxOf);
  const gaps = boxes.slice(1).map((box, i) => box[1] - boxes[i][3]);
  return gaps.length > 0 ? Math.max(0, median(gaps)) : undefined;
}

/** How many drawn lines run down past a line of text, at least its height apart. */
function wallsAt({ rules = [] }: PageResult, [, top, , bottom]: Box): number {
  const middle = (top + bottom) / 2;
  const xs = rules
    .filter(
      ({ box, kind }) =>
        kind === 'line' && box[1] < middle && box[3] > middle && box[2] - box[0] < box[3] - box[1],
    )
    .map(({ box }) => box[0])
    .sort((a, b) => a - b);
  return xs.filter((x, i) => i === 0 || x - xs[i - 1] > bottom - top).length;
}

/**
 * Those of `lines`, from the first, that could be rows of a known table: set in its type and its columns, and close
 * together. `place` moves them under it. They are `framed` if they stand between as many drawn lines as its cells.
 */
export function rowLines(
  text: PageText,
  lines: readonly Line[],
  known: Part,
  place: (box: Box) => Box,
): { lines: Line[]; framed: boolean } {
  if (lines.length === 0) return { lines: [], framed: false };
  const { table } = known;
  const words = wordsIn(table.cells);
  const size = known.text.size(words);
  const walls = median(
    words.slice(-9).map((index) => wallsAt(known.text.page, known.text.page.segments[index].box)),
  );
  const columns = columnBoxes(table);
  const lone = filledRows(table)
    .filter((cells, row) => cells.length === 1 && row >= table.headerRows)
    .flat();
  const usualGap = rowGap(table) ?? size;

  const isSetAsRow = ({ phrases, segments, box, text: content }: Line, gap: number): boolean => {
    if (Math.abs(heightOf({ box: place([0, 0, 0, text.size(segments)]) }) - size) > size / 4) return false;
    const straddling = phrases.filter(
      (phrase) => columns.filter((column) => overlapsInX(place(phrase.box), column)).length > 1,
    );
    // The label of a total stands where it likes, before the figures.
    if (phrases.length > 1)
      return straddling.every((phrase) => phrase === phrases[0] && isFigure(phrases[1].text));
    // One phrase may as well be a heading: it must be set as the table's section rows are, or as the rest of a cell.
    const startsAt = (other?: Box): boolean => !!other && Math.abs(place(box)[0] - other[0]) < size / 2;
    const isBold = text.isBold(segments);
    if (lone.some((cell) => startsAt(cell.box) && known.text.isBold(cell.segments) === isBold))
      return straddling.length === 0 || isBold;
    const isRest = (col: number): boolean => col > 0 || startsSmall(content) || gap < usualGap / 2;
    return (
      straddling.length === 0 &&
      table.cells.some((cell) => cell.text !== '' && startsAt(cell.box) && isRest(cell.col))
    );
  };
  const framed = walls > 2 && wallsAt(text.page, lines[0].box) === walls;
  const end = lines.findIndex((line, i) => {
    const own = wallsAt(text.page, line.box);
    if (framed) return own < 2;
    const before =
      lines[i - 1]?.box ?? (text === known.text && overlapsInX(line.box, table.box) ? table.box : undefined);
    const gap = before ? Math.max(line.box[1] - before[3], before[1] - line.box[3]) : usualGap;
    return gap > 2 * usualGap + 1.5 * size || (walls > 2 ? own < 2 : !isSetAsRow(line, gap));
  });
  return { lines: lines.slice(0, end < 0 ? undefined : end), framed };
}
