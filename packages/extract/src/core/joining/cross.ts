import { isFilled, wordsIn } from '../cells';
import type { Part } from '../page-text';
import type { PipelineOptions } from '../types';
import { boxesAt, endOf, IN_PLACE, hasColumnsOf, lineUp, type End, type Fit } from './columns';
import type { Edge } from './edges';
import { findRows, possibleRows, readRows, type Loose } from './loose-lines';

/** The rows on either side of a break, in the same columns. */
export interface Crossing {
  /** Rows at the foot that the finder had left out: the end of the table there or, with `isNew`, the start of one. */
  foot?: Part;
  isNew?: boolean;
  head: Part;
  fit: Fit;
}

/** This many loose lines show how they are set. */
const LINES_SEEN = 4;

const isEmpty = ({ lines, table }: Edge): boolean => lines.length === 0 && !table?.cells.some(isFilled);

/** An edge with those of its lines that may be rows of the table across the break. */
function beside(known: End, { text, lines, table }: Edge): Loose {
  const boxes = lines.slice(0, LINES_SEEN).flatMap(({ phrases }) => phrases.map(({ box }) => box));
  const seen = table && boxes.length === 0 ? boxesAt(table, 'above') : boxes;
  const loose = { known, text, lines, fit: lineUp(known, text, seen) };
  return { ...loose, lines: possibleRows(loose) };
}

/** The rows at the head, in the columns of the table above. */
async function rowsAfter(
  loose: Loose,
  { text, table, lines }: Edge,
  isRepeated: boolean,
  options: PipelineOptions,
): Promise<Part | undefined> {
  const { known, fit } = loose;
  // A header alone, which may be centred, shows little of where its rows stand.
  const isAwaited = known.table.rows === 1 && table?.headerRows === 0 && table.cols === known.table.cols;
  if (isAwaited && lines.length === 0) return { text, table };
  if (!isRepeated && !fit.isAligned) return undefined;
  // Under loose rows, a table with a header is another.
  if (!table || (lines.length > 0 && (table.headerRows > 0 || loose.lines.length < lines.length)))
    return findRows(loose, options);
  const { cols, headerRows, noteWords } = table;
  // Some programs size the columns anew on each page, but then only a repeated header shows that it is one table.
  if (lines.length === 0 && (isRepeated ? cols === known.table.cols : hasColumnsOf(known.table, table, fit)))
    return { text, table };
  const read = await readRows(loose, wordsIn([...lines, ...table.cells]), options);
  return read && { text, table: { ...read.table, headerRows, noteWords } };
}

/**
 * The rows on either side of a break as one grid, or nothing if they make none. Either the table at the foot goes on, or
 * the one at the head began there. The networks are asked only about lines that are in neither, and about
 * a head that lines up but was read with other columns. `isRepeated`: the
 * table's header stood over the head.
 */
export async function cross(
  foot: Edge,
  head: Edge,
  isRepeated: boolean,
  options: PipelineOptions,
): Promise<Crossing | undefined> {
  const { text, table } = foot;
  if (isEmpty(foot) || isEmpty(head) || (options.regions && foot.lines.length + head.lines.length > 0))
    return undefined;
  const ending: Loose | undefined = table && {
    known: endOf({ text, table }, 'below'),
    text,
    lines: foot.lines.toReversed(),
    fit: IN_PLACE,
  };
  if (ending && possibleRows(ending).length === foot.lines.length) {
    const loose = beside(ending.known, head);
    const rows = await rowsAfter(loose, head, isRepeated, options);
    const end = rows && (await readRows(ending, wordsIn(ending.lines), options));
    return rows && (end || foot.lines.length === 0) ? { foot: end, head: rows, fit: loose.fit } : undefined;
  }
  if (isRepeated || !head.table || head.lines.length > 0) return undefined;
  const rest = { text: head.text, table: head.table };
  const start = beside(endOf(rest, 'above'), foot);
  const rows = start.fit.isAligned ? await findRows(start, options) : undefined;
  return rows && { foot: rows, isNew: true, head: rest, fit: start.fit };
}
