import {
  enclose,
  locateCells,
  readText,
  splitAtGaps,
  tile,
  type Box,
  type Cell,
  type Segment,
} from '@legr/table/internal';
import type { PageResult, PageTable } from '../page-result';
import { isAligned } from './columns';
import { kindOf, startsSmall, textHeight, type TableProfile } from './profile';

/** A word with its index among the page's segments. */
export type Word = Segment & { index: number };

/** Words that belong in one cell, with the first and last column that they cover. */
interface Run {
  words: Word[];
  first: number;
  last: number;
}

/** Words are in different cells only if they are this many text heights apart. */
const CELL_GAP = 0.45;

const boxOf = (words: readonly Segment[]): Box => enclose(words.map(({ box }) => box)) as Box;
const wordsIn = (runs: readonly Run[]): Word[] => runs.flatMap(({ words }) => words);
const isFigure = ({ words }: Run): boolean =>
  !/\p{L}{2}/u.test(words.map(({ text }) => text).join(' ')) &&
  words.some(({ text }) => kindOf(text) !== 'blank');

/** The widest blank between two rows of one table, as a fraction of the page's width. */
export const rowReach = ({ rowGap, unit }: TableProfile): number => 2 * rowGap + 1.5 * unit;

/** Reads lines of a page, which the finder left out of every table, as rows under the columns of a known table. */
export class LooseRows {
  /** The known table's text height, and its usual and widest blank between two rows, in this page's pixels. */
  private readonly unit: number;
  private readonly rowGap: number;
  private readonly reach: number;

  constructor(
    private readonly profile: TableProfile,
    private readonly page: PageResult,
    private readonly shift: number,
  ) {
    this.unit = profile.unit * page.width;
    this.rowGap = profile.rowGap * page.width;
    this.reach = rowReach(profile) * page.width;
  }

  /**
   * The rows that the first of `lines` make, up to one that does not fit. A row of one cell may as well be a heading
   * or a note, so at the end it is kept only inside the table's frame, or as the only row, for the caller to judge.
   */
  read(lines: readonly Word[][]): PageTable | undefined {
    const rows: Run[][] = [];
    for (const line of lines) {
      const [runs, row] = [this.fit(line), rows.at(-1)];
      const gap = row ? boxOf(line)[1] - boxOf(wordsIn(row))[3] : 0;
      if (!runs || gap > this.reach) break;
      if (row && this.goesOn(row, runs, gap)) rows[rows.length - 1] = merged([...row, ...runs]);
      else rows.push(runs);
    }
    const isLone = (row: Run[]): boolean => row.length === 1 && !this.isFramed(boxOf(row[0].words));
    while (rows.length > 1 && isLone(rows[rows.length - 1])) rows.pop();
    return rows.length > 0 ? this.toPart(rows) : undefined;
  }

  /** Whether drawn lines run down both sides of `box`, at the edges of the known table. */
  isFramed(box: Box): boolean {
    const [left, right] = this.edges();
    const middle = (box[1] + box[3]) / 2;
    const xs = (this.page.rules ?? []).flatMap(({ box: [x0, y0, x1, y1] }) =>
      y0 < middle && y1 > middle && y1 - y0 > x1 - x0 ? [x0] : [],
    );
    const near = 4 * this.unit;
    // A page's border is no frame of a table: that ends near its first row.
    const lid = this.page.rules?.some(
      ({ box: [x0, y0, x1] }) =>
        x0 < box[2] &&
        x1 > box[0] &&
        x1 - x0 > this.unit &&
        Math.abs(y0 - middle) < (box[3] - box[1]) / 2 + this.reach,
    );
    return !!lid && xs.some((x) => x <= left && x > left - near) && xs.some((x) => x >= right - this.unit);
  }

  /** The left and right end of the known table's text, in this page's pixels. */
  private edges(): [left: number, right: number] {
    const ends = this.profile.extents
      .flatMap((extent) => extent ?? [])
      .map((x) => (x - this.shift) * this.page.width);
    return [Math.min(...ends), Math.max(...ends)];
  }

  private extentOf(words: readonly Word[]): [left: number, right: number] {
    const [x0, , x1] = boxOf(words);
    return [x0 / this.page.width + this.shift, x1 / this.page.width + this.shift];
  }

  /** The columns whose text the words overlap, or else the nearest one. */
  private place(words: Word[]): Run {
    const [left, right] = this.extentOf(words);
    const distances = this.profile.extents.map((extent) =>
      extent ? Math.max(extent[0] - right, left - extent[1], 0) : Infinity,
    );
    const least = Math.min(...distances);
    return { words, first: distances.indexOf(least), last: distances.lastIndexOf(least) };
  }

  /** The cells of a line, or `undefined` if it is not set in the known columns. */
  private fit(line: readonly Word[]): Run[] | undefined {
    const size = textHeight(line) / this.unit;
    if (size < 0.7 || size > 1.4) return undefined;
    const runs = merged(splitAtGaps(line, CELL_GAP).map((words) => this.place(words)));
    const strays = runs.filter(({ words, first, last }) => {
      const { body, extent } = this.profile.columns[first];
      const own = this.extentOf(words);
      const inside = runs.length > 1 && extent && own[0] >= extent[0] && own[1] <= extent[1];
      return first !== last || !(inside || isAligned(own, body ?? extent, this.profile.unit / 2));
    });
    if (strays.length === 0 || (splitAtGaps(line, CELL_GAP).length === 1 && this.isFramed(boxOf(line))))
      return runs;
    // The label of a total stands where it likes, before the figures.
    const isLabel = strays.length === 1 && strays[0] === runs[0] && !isFigure(runs[0]);
    return isLabel && runs.length > 1 && runs.slice(1).every(isFigure) ? runs : undefined;
  }

  /** Whether a line is the next line of the cells in `row`, and no new row. */
  private goesOn(row: readonly Run[], line: readonly Run[], gap: number): boolean {
    const [above, below] = [boxOf(wordsIn(row)), boxOf(wordsIn(line))];
    const [from, to] = [above[3] - this.unit / 2, below[1] + this.unit / 2];
    const parted = this.page.rules?.some(
      ({ box: [x0, y0, x1, y1] }) => y0 > from && y1 < to && x0 <= below[0] && x1 >= below[2],
    );
    const clashes = line.some(
      (run) => isFigure(run) && row.some((other) => other.first === run.first && isFigure(other)),
    );
    if (parted || clashes) return false;
    // Where rows are set as close as lines are, only a line that leaves cells out can be told from a row.
    const isPartial = line.length < row.length || (line.length === 1 && startsSmall(line[0].words[0].text));
    if (this.rowGap < 0.35 * this.unit) return gap < this.rowGap + this.unit / 4 && isPartial;
    return gap < Math.max(0.6 * this.rowGap, this.rowGap - this.unit / 4);
  }

  private toPart(rows: readonly Run[][]): PageTable {
    const members = wordsIn(rows.flat()).map(({ index }) => index);
    const segments = members.map((index) => this.page.segments[index]);
    let next = 0;
    const cells = rows.flatMap((runs, row) =>
      runs.map(({ words, first, last }): Cell => {
        const content = readText(
          segments,
          words.map(() => next++),
        );
        return { row, col: first, rowSpan: 1, colSpan: last - first + 1, ...content };
      }),
    );
    const table = locateCells(tile(rows.length, this.profile.columns.length, 0, cells), segments);
    const inSource = (indices: readonly number[]): Box | undefined =>
      enclose(indices.map((i) => segments[i].sourceBox));
    return {
      ...{ table, members, caption: [], notes: [], box: boxOf(segments) },
      sourceBox: inSource([...segments.keys()]) as Box,
      sourceBoxes: table.cells.map((cell) => inSource(cell.segments)),
    };
  }
}

/** Makes one run of those that share a column. */
function merged(runs: readonly Run[]): Run[] {
  const cells: Run[] = [];
  for (const run of runs.toSorted((a, b) => a.first - b.first)) {
    const cell = cells.at(-1);
    if (!cell || run.first > cell.last) cells.push(run);
    else
      cells[cells.length - 1] = {
        ...cell,
        words: [...cell.words, ...run.words],
        last: Math.max(cell.last, run.last),
      };
  }
  return cells;
}
