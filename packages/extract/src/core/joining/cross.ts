import { mapBox, type Box } from '@legr/table/internal';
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

/**
 * Stacks the foot on the head, and asks the finder whether their loose lines are rows and the recognizer where those
 * fall. Resolves to nothing if the two do not make one grid. `isRepeated`: the table's header stood over the head.
 */
export async function cross(
  foot: Edge,
  head: Edge,
  isRepeated: boolean,
  { finder, recognizer, regions }: PipelineOptions,
): Promise<Crossing | undefined> {
  if (isEmpty(foot) || isEmpty(head) || (regions && foot.lines.length + head.lines.length > 0))
    return undefined;
  const [above, below] = [foot.text.page, head.text.page];
  const scale = above.width / below.width;
  const unit = foot.text.size(foot.table ? lastRows(foot.table) : wordsOf(foot.lines));
  const { shift, share } = alignment(
    boxesAt(foot),
    boxesAt(head)
      .slice(0, CELLS_SEEN)
      .map((box) => mapBox(box, scale)),
    above.width,
    unit / 2,
    above === below,
  );
  const place = (box: Box): Box => mapBox(box, scale, shift);
  const upper = foot.table && { text: foot.text, table: foot.table };
  const lower = head.table && { text: head.text, table: head.table };

  let framed: boolean;
  const ending = upper && rowLines(foot.text, foot.lines.toReversed(), upper, (box) => box).lines;
  if (upper && ending?.length === foot.lines.length) {
    const start = rowLines(head.text, head.lines, upper, place);
    [head, framed] = [narrowed(head, start.lines), start.framed];
  } else if (lower && head.lines.length === 0) {
    const start = rowLines(foot.text, foot.lines, lower, (box) => mapBox(box, 1 / scale, -shift / scale));
    [foot, framed] = [{ text: foot.text, lines: start.lines }, start.framed];
  } else return undefined;
  if (isEmpty(foot) || isEmpty(head) || !(isRepeated || framed || share >= ALIGNED)) return undefined;
  if (foot.table && head.table && 2 * head.table.cols <= foot.table.cols && head.table.rows > 1)
    return undefined;
  if (foot.table && head.table && foot.lines.length + head.lines.length === 0) {
    // Some programs size the columns anew on each page, but then only a repeated header shows that it is one table.
    const isResized = isRepeated && foot.table.cols === head.table.cols;
    if (isResized || linesUp(foot.table, head.table, place))
      return { head: { text: head.text, table: head.table }, shift };
    // Other columns under a header are another table's.
    if (!isRepeated && head.table.headerRows > 0 && head.table.rows > ROWS_SEEN) return undefined;
  }

  const known = (foot.table ?? head.table) as PageTable;
  const stackOf = ({ lines }: Edge, { lines: next, table }: Edge): Stack =>
    new Stack(
      { page: above, words: [...lastRows(foot.table), ...wordsOf(lines)] },
      { page: below, words: [...wordsOf(next), ...wordsIn(table?.cells ?? [])] },
      shift,
      rowGap(known) ?? unit / 2,
    );
  if (!framed && !(foot.table && head.table)) {
    const found = finder && (await stackOf(foot, head).find(finder));
    if (!found) return undefined;
    const taken = (edge: Edge, words: Set<number>): Edge => {
      const end = edge.lines.findIndex(({ segments }) => !segments.some((index) => words.has(index)));
      return edge.table || end < 0 ? edge : narrowed(edge, edge.lines.slice(0, end));
    };
    [foot, head] = [taken(foot, found[0]), taken(head, found[1])];
    if (isEmpty(foot) || isEmpty(head)) return undefined;
  }

  const stack = stackOf(foot, head);
  const table = await stack.recognize(recognizer);
  if (!table) return undefined;
  const columns = foot.table && columnsIn(foot.table, table, (indices) => stack.onPage(indices, stack.upper));
  const inKnown = (part: PageTable): PageTable | undefined =>
    columns ? inColumns(part, columns, known.cols) : part;
  const end =
    foot.lines.length > 0 ? inKnown(stack.share(table, stack.upper, wordsOf(foot.lines))) : undefined;
  const start = inKnown(stack.share(table, stack.lower, stack.lower.words));
  if (!start || (foot.lines.length > 0 && !end)) return undefined;
  const { headerRows = 0, noteWords = [] } = head.table ?? {};
  return {
    foot: end && { text: foot.text, table: end },
    isNew: !foot.table,
    head: { text: head.text, table: { ...start, headerRows, noteWords } },
    shift,
  };
}
