import { compact, isBlank, keepRows, retile, type MarkupTable } from '@legr/datasets/markup';
import { times } from '../chance';

/** The rows that pass `keep`, cut to the first `cols` columns. Gives `markup` itself if no text would be left. */
export function sliceMarkup(
  markup: MarkupTable,
  keep: (row: number) => boolean,
  cols = markup.cols,
): MarkupTable {
  const rows = times(markup.rows, keep);
  const shown = markup.cells.filter(
    (cell) => cell.col < cols && (cell.rowSpan > 1 || rows[cell.row]) && !isBlank(cell),
  );
  const kept = keepRows({ ...markup, cells: shown }, (row) => rows[row]);
  for (const cell of kept.cells) cell.colSpan = Math.min(cell.colSpan, cols - cell.col);
  const { cells, ...shape } = compact({ cols: Math.min(cols, markup.cols), ...kept });
  return shape.rows === 0 ? markup : retile({ ...markup, ...shape }, cells);
}
