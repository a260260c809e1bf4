import type { Page } from '@legr/documents';
import {
  centreX,
  centreY,
  holdsCentre,
  phrases,
  readText,
  tile,
  type Box,
  type Cell,
  type Segment,
  type Slots,
  type Table,
} from '@legr/table/internal';
import type { PageRegion } from './types';

/** A word, or a whole segment that lies in one column. `index` is that segment's. */
type Word = Segment & { index: number };

/** The words that start in one slot of the new grid. */
interface Draft extends Slots {
  words: Word[];
  confidence?: number;
}

/** The table with `count` header rows, or all of its rows if it has fewer. A cell that crosses the new edge ends there. */
export function withHeaderRows(table: Table, count: number): Table {
  const edge = Math.min(count, table.rows);
  const cells = table.cells.map((cell) =>
    cell.row < edge ? { ...cell, rowSpan: Math.min(cell.rowSpan, edge - cell.row) } : cell,
  );
  return { ...table, ...tile(table.rows, table.cols, edge, cells) };
}

/**
 * The borders that lie inside the table's region, or else its page, in the page's pixels. They are given in the source's
 * coordinates: as x positions at the middle of the table's `box`, or as y positions where the table lies on its side.
 */
export function bordersOnPage(
  page: Page,
  box: Box,
  columns: readonly number[],
  regions: readonly PageRegion[] = [],
): number[] {
  const middle = centreY(box);
  const line = page.toSource([box[0], middle, box[2], middle]);
  const region = regions.find(
    (own) => (own.page ?? page.number) === page.number && holdsCentre(own.box, line),
  );
  const area = region?.box ?? page.toSource([0, 0, page.width, page.height]);
  const axis = line[2] - line[0] >= line[3] - line[1] ? 0 : 1;
  const [x, y] = [centreX(line), centreY(line)];
  return columns
    .filter((at) => at > area[axis] && at < area[axis + 2])
    .map((at) => page.fromSource(axis === 0 ? [at, y, at, y] : [x, at, x, at])[0])
    .sort((a, b) => a - b);
}

const columnOf = (box: Box, borders: readonly number[]): number =>
  borders.filter((x) => x < centreX(box)).length;

/** The words of a segment, each with the share of its box that its characters have. */
function wordsOf(segment: Word): Word[] {
  const { text, box } = segment;
  const x = (offset: number): number => box[0] + ((box[2] - box[0]) * offset) / text.length;
  return [...text.matchAll(/\S+/g)].map(({ 0: word, index }, i, all) => ({
    ...segment,
    text: word,
    box: [x(index), box[1], x(index + word.length), box[3]],
    spaceAfter: i < all.length - 1 ? true : segment.spaceAfter,
  }));
}

/** Settles the spans: where two overlap, the one that starts earlier ends before the other's text. */
function withoutOverlaps(drafts: readonly Draft[], rows: number, cols: number): Draft[] {
  const taken = new Uint8Array(rows * cols);
  for (const { row, col } of drafts) taken[row * cols + col] = 1;
  return drafts.map((draft) => {
    const start = draft.row * cols + draft.col;
    let [rowSpan, colSpan] = [1, 1];
    while (colSpan < draft.colSpan && !taken[start + colSpan]) colSpan++;
    const slots = (row: number): Uint8Array =>
      taken.subarray(start + row * cols, start + row * cols + colSpan);
    while (rowSpan < draft.rowSpan && !slots(rowSpan).includes(1)) rowSpan++;
    for (let row = 0; row < rowSpan; row++) slots(row).fill(1);
    return { ...draft, rowSpan, colSpan };
  });
}

/**
 * The first and last of the new columns that a merged cell keeps, if it is one phrase and either a header over other
 * header cells or alone in its row. `undefined` for a cell that is to be cut at the borders.
 */
function keptSpan(
  table: Table,
  cell: Cell,
  words: Word[],
  borders: readonly number[],
): [number, number] | undefined {
  if (cell.colSpan === 1 || phrases(words).length > (cell.lines?.length ?? 1)) return undefined;
  const filled = table.cells.filter(({ segments }) => segments.length > 0);
  const isGroup = cell.row + cell.rowSpan < table.headerRows;
  if (!isGroup && filled.some((other) => other !== cell && other.row === cell.row)) return undefined;
  if (!isGroup && cell.colSpan === table.cols) return [0, borders.length];
  const under = filled.filter(
    ({ row, col, colSpan }) =>
      row > cell.row && colSpan === 1 && col >= cell.col && col < cell.col + cell.colSpan,
  );
  const covered = [cell, ...(isGroup ? under : [])].map(({ box }) => columnOf(box as Box, borders));
  return [covered.reduce((a, b) => Math.min(a, b)), covered.reduce((a, b) => Math.max(a, b))];
}

/**
 * The table with its rows kept and its columns replaced: each word goes to the column that holds its centre. The cells
 * need their boxes.
 */
export function withColumns(table: Table, segments: readonly Segment[], borders: readonly number[]): Table {
  const cols = borders.length + 1;
  const drafts = new Map<number, Draft>();
  const add = ({ row, rowSpan, confidence }: Cell, [col, last]: [number, number], word: Word): void => {
    const draft = drafts.get(row * cols + col) ?? {
      row,
      col,
      rowSpan,
      colSpan: last - col + 1,
      words: [],
      confidence,
    };
    draft.words.push(word);
    drafts.set(row * cols + col, draft);
  };
  const seen = new Set<number>();
  for (const cell of table.cells) {
    // A segment that the recognizer split between cells is placed once, and split again by the borders.
    const own = cell.segments
      .filter((index) => !seen.has(index))
      .map((index) => ({ ...segments[index], index }));
    const span = own.length > 0 ? keptSpan(table, cell, own, borders) : undefined;
    for (const segment of own) {
      seen.add(segment.index);
      const words = span ? [] : wordsOf(segment);
      const isCut = new Set(words.map(({ box }) => columnOf(box, borders))).size > 1;
      for (const word of isCut ? words : [segment]) {
        const col = columnOf(word.box, borders);
        add(cell, span ?? [col, col], word);
      }
    }
  }
  const cells = withoutOverlaps([...drafts.values()], table.rows, cols).map(({ words, ...cell }): Cell => {
    const { segments: order, ...content } = readText(words, [...words.keys()]);
    return { ...cell, ...content, segments: [...new Set(order.map((word) => words[word].index))] };
  });
  return { ...table, ...tile(table.rows, cols, table.headerRows, cells) };
}
