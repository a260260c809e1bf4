import { mapBox, type Box, type TableFinder, type TableRecognizer } from '@legr/table/internal';
import { isFilled, wordsIn } from '../cells';
import type { PageTable } from '../page-result';
import type { Line, Part } from '../page-text';
import type { PipelineOptions } from '../types';
import { alignment, columnsIn, inColumns, linesUp } from './columns';
import type { Edge } from './edges';
import { rowGap, rowLines } from './loose-lines';
import { Stack } from './stack';

/** The rows on either side of a break, in the same columns. */
export interface Crossing {
  /** Rows at the foot that the finder had left out: the end of the table there or, with `isNew`, the start of one. */
  foot?: Part;
  isNew?: boolean;
  head: Part;
  /** How far the head had to move sideways. */
  shift: number;
}

/** The networks see this many rows of a table beside the break. */
const ROWS_SEEN = 4;
/** This many cells of the head show how it is aligned. */
const CELLS_SEEN = 60;
/** Without a repeated header or a frame, this share of the cells must be set exactly under those above. */
const ALIGNED = 0.7;

const wordsOf = (lines: readonly Line[]): number[] => lines.flatMap(({ segments }) => segments);

/** The words of a table's last rows: enough of them to show each column. */
function lastRows(table?: PageTable): number[] {
  if (!table) return [];
  const lowest = new Map(
    table.cells.filter((cell) => isFilled(cell) && cell.colSpan === 1).map(({ col, row }) => [col, row]),
  );
  const from = Math.min(table.rows - ROWS_SEEN, ...lowest.values());
  return wordsIn(table.cells.filter(({ row, rowSpan }) => row + rowSpan > from));
}

/** The boxes of the cells or phrases next to the break. */
function boxesAt({ table, lines }: Edge): Box[] {
  const cells = lines.length <= ROWS_SEEN ? (table?.cells.filter(isFilled) ?? []) : [];
  return [...lines.slice(0, ROWS_SEEN).flatMap(({ phrases }) => phrases), ...cells].map(
    ({ box }) => box as Box,
  );
}

/** The edge with only the lines that are rows, which cut it off from its table unless they are all. */
const narrowed = (edge: Edge, lines: Line[]): Edge =>
  lines.length === edge.lines.length ? edge : { text: edge.text, lines };

const isEmpty = ({ lines, table }: Edge): boolean => lines.length === 0 && !table?.cells.some(isFilled);

/** The two sides of a break with only those of their lines that could be rows, and how they line up. */
interface Sides {
  foot: Edge;
  head: Edge;
  /** Moves a box of the head under the foot. */
  place: (box: Box) => Box;
  shift: number;
  /** The blank to leave between them. */
  gap: number;
  /** Their loose lines stand in the table's frame. */
  framed: boolean;
}

/** Either the table at the foot goes on, or the one at the head began at the foot. */
function lineUp(foot: Edge, head: Edge, isRepeated: boolean): Sides | undefined {
  const [above, below] = [foot.text.page, head.text.page];
  const scale = above.width / below.width;
  const unit = foot.text.size(foot.table ? lastRows(foot.table) : wordsOf(foot.lines));
  const seen = boxesAt(head)
    .slice(0, CELLS_SEEN)
    .map((box) => mapBox(box, scale));
  const { shift, share } = alignment(boxesAt(foot), seen, above.width, unit / 2, above === below);
  const place = (box: Box): Box => mapBox(box, scale, shift);
  const sides = (upper: Edge, lower: Edge, known: PageTable, framed: boolean): Sides | undefined =>
    isEmpty(upper) || isEmpty(lower) || !(isRepeated || framed || share >= ALIGNED)
      ? undefined
      : { foot: upper, head: lower, place, shift, gap: rowGap(known) ?? unit / 2, framed };

  const upper = foot.table && { text: foot.text, table: foot.table };
  if (
    upper &&
    rowLines(foot.text, foot.lines.toReversed(), upper, (box) => box).lines.length === foot.lines.length
  ) {
    const { lines, framed } = rowLines(head.text, head.lines, upper, place);
    // Under loose rows, a table with a header is another.
    const isOther = lines.length > 0 && head.table?.headerRows !== 0;
    return sides(foot, isOther ? { text: head.text, lines } : narrowed(head, lines), upper.table, framed);
  }
  if (!head.table || head.lines.length > 0) return undefined;
  const lower = { text: head.text, table: head.table };
  const { lines, framed } = rowLines(foot.text, foot.lines, lower, (box) =>
    mapBox(box, 1 / scale, -shift / scale),
  );
  return sides({ text: foot.text, lines }, head, lower.table, framed);
}

const stackOf = ({ foot, head, shift, gap }: Sides): Stack =>
  new Stack(
    { page: foot.text.page, words: [...lastRows(foot.table), ...wordsOf(foot.lines)] },
    { page: head.text.page, words: [...wordsOf(head.lines), ...wordsIn(head.table?.cells ?? [])] },
    shift,
    gap,
  );

/** Where neither a frame nor a table shows how far the loose lines are rows, the finder says so. */
async function askFinder(sides: Sides, finder?: TableFinder): Promise<Sides | undefined> {
  const found = finder && (await stackOf(sides).find(finder));
  if (!found) return undefined;
  const [foot, head] = [sides.foot, sides.head].map((edge, side) => {
    const end = edge.lines.findIndex(({ segments }) => !segments.some((index) => found[side].has(index)));
    return edge.table || end < 0 ? edge : narrowed(edge, edge.lines.slice(0, end));
  });
  return isEmpty(foot) || isEmpty(head) ? undefined : { ...sides, foot, head };
}

/** The recognizer reads both sides as one table, which gives the rows of loose lines and the columns of the head. */
async function askRecognizer(sides: Sides, recognizer: TableRecognizer): Promise<Crossing | undefined> {
  const { foot, head, shift } = sides;
  const stack = stackOf(sides);
  const table = await stack.recognize(recognizer);
  if (!table) return undefined;
  const known = foot.table;
  const inKnown = (part: PageTable): PageTable | undefined =>
    known
      ? inColumns(
          part,
          columnsIn(known, table, (indices) => stack.onPage(indices, stack.upper)),
          known.cols,
        )
      : part;
  const end =
    foot.lines.length > 0 ? inKnown(stack.share(table, stack.upper, wordsOf(foot.lines))) : undefined;
  const start = inKnown(stack.share(table, stack.lower, stack.lower.words));
  if (!start || (foot.lines.length > 0 && !end)) return undefined;
  const { headerRows = 0, noteWords = [] } = head.table ?? {};
  return {
    foot: end && { text: foot.text, table: end },
    isNew: !known,
    head: { text: head.text, table: { ...start, headerRows, noteWords } },
    shift,
  };
}

/**
 * The rows on either side of a break as one grid, or nothing if they make none. The networks are asked only where two
 * found tables do not simply line up. `isRepeated`: the table's header stood over the head.
 */
export async function cross(
  foot: Edge,
  head: Edge,
  isRepeated: boolean,
  { finder, recognizer, regions }: PipelineOptions,
): Promise<Crossing | undefined> {
  const isLoose = foot.lines.length + head.lines.length > 0;
  const sides =
    isEmpty(foot) || isEmpty(head) || (regions && isLoose) ? undefined : lineUp(foot, head, isRepeated);
  if (!sides) return undefined;
  const [upper, lower] = [sides.foot.table, sides.head.table];
  if (!upper || !lower) {
    const found = sides.framed ? sides : await askFinder(sides, finder);
    return found && askRecognizer(found, recognizer);
  }
  if (2 * lower.cols <= upper.cols && lower.rows > 1) return undefined;
  if (isLoose) return askRecognizer(sides, recognizer);
  // Some programs size the columns anew on each page, but then only a repeated header shows that it is one table.
  if ((isRepeated && upper.cols === lower.cols) || linesUp(upper, lower, sides.place))
    return { head: { text: head.text, table: lower }, shift: sides.shift };
  const isAnother = !isRepeated && lower.headerRows > 0 && lower.rows > ROWS_SEEN;
  return isAnother ? undefined : askRecognizer(sides, recognizer);
}
