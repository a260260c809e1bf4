import {
  enclose,
  locateCells,
  mapBox,
  readText,
  tile,
  type Box,
  type Rule,
  type Segment,
  type Table,
  type TableFinder,
  type TableRecognizer,
  type GrayImage,
} from '@legr/table/internal';
import { boxOf, filledRows, withRows, wordsIn } from '../cells';
import type { PageResult, PageTable } from '../page-result';

/** Some words at the foot or the head of a page or column. */
export interface Strip {
  page: PageResult;
  words: number[];
}

/**
 * Two strips as one view for the networks, as if no break parted them. Its pixels, for a caller's own model that wants
 * some, are blank.
 */
export class Stack {
  readonly segments: Segment[];
  readonly rules?: Rule[];

  /** `lower` is moved sideways by `shift`, to stand `gap` under `upper`. Both are in the upper page's pixels. */
  constructor(
    readonly upper: Strip,
    readonly lower: Strip,
    shift: number,
    gap: number,
  ) {
    const [above, below] = [upper, lower].map(({ page, words }) =>
      words.map((index) => page.segments[index]),
    );
    const [high, low] = [boxOf(above), boxOf(below)];
    const scale = upper.page.width / lower.page.width;
    const moved = <T extends { box: Box }>(item: T): T => ({
      ...item,
      box: mapBox(item.box, scale, shift, high[3] + gap - low[1] * scale),
    });
    this.segments = [...above, ...below.map(moved)];
    if (!upper.page.rules || !lower.page.rules) return;
    const [seam, end] = [high[3] + gap / 2, moved({ box: low }).box[3]];
    const slack = gap + above[0].box[3] - above[0].box[1];
    this.rules = [
      ...clipped(upper.page.rules, high[1] - gap / 2, seam, slack),
      ...clipped(lower.page.rules.map(moved), seam, end + gap / 2, slack),
    ];
  }

  /** The words of each strip that the finder puts into a table that crosses the break. */
  async find(finder: TableFinder): Promise<[upper: Set<number>, lower: Set<number>] | undefined> {
    const found = await finder.find(this.segments, async () => this.blank(), this.rules);
    return found
      .map(({ segments }): [Set<number>, Set<number>] => [
        new Set(this.onPage(segments, this.upper)),
        new Set(this.onPage(segments, this.lower)),
      ])
      .find((sides) => sides.every(({ size }) => size > 0));
  }

  /** The view as one table, if the recognizer places all its words. */
  async recognize(recognizer: TableRecognizer): Promise<Table | undefined> {
    const table = await recognizer.recognize(
      this.segments,
      recognizer.imageScale ? undefined : this.blank(),
      this.rules,
    );
    return table && wordsIn(table.cells).length === this.segments.length ? table : undefined;
  }

  /** Those of the view's segments that are in `strip`, as its page numbers them. */
  onPage(indices: readonly number[], strip: Strip): number[] {
    const first = strip === this.upper ? 0 : this.upper.words.length;
    return indices.flatMap((index) => strip.words[index - first] ?? []);
  }

  /** The rows of the view's table that hold `words` of a strip, as a table of that page with only those words. */
  share(table: Table, strip: Strip, words: readonly number[]): PageTable {
    const { segments } = strip.page;
    const wanted = new Set(words);
    const cells = table.cells.flatMap(({ text, lines, segments: all, ...slots }) => {
      const own = this.onPage(all, strip).filter((index) => wanted.has(index));
      const content =
        own.length === all.length
          ? { text, ...(lines && { lines }), segments: own }
          : readText(segments, own);
      return own.length > 0 ? [{ ...slots, ...content }] : [];
    });
    const grid = tile(table.rows, table.cols, table.headerRows, cells);
    // A cell that crosses the break starts in a row of the other strip.
    const [starts, ends] = [
      Math.min(...cells.map(({ row, rowSpan }) => row + rowSpan - 1)),
      filledRows(grid).findLastIndex((row) => row.length > 0),
    ];
    const part = locateCells(
      withRows(grid, (row) => row >= Math.min(starts, ends) && row <= Math.max(starts, ends)),
      segments,
    );
    const inSource = (indices: readonly number[]): Box | undefined =>
      enclose(indices.map((index) => segments[index].sourceBox));
    return {
      ...part,
      cells: part.cells.map((cell) => ({ ...cell, sourceBox: inSource(cell.segments) })),
      confidence: table.confidence,
      box: boxOf(words.map((index) => segments[index])),
      sourceBox: inSource(words) as Box,
      captionWords: [],
      liftedWords: [],
      noteWords: [],
    };
  }

  private blank(): GrayImage {
    const [, , width, height] = boxOf(this.segments).map(Math.ceil);
    return { width, height, data: new Uint8Array(width * height).fill(255) };
  }
}

/** The rules between two heights. Those up to `slack` outside, as a cell's padding may be, move onto the edge. */
function clipped(rules: readonly Rule[], top: number, bottom: number, slack: number): Rule[] {
  return rules.flatMap(({ box: [x0, y0, x1, y1], kind }): Rule[] => {
    if (y1 - y0 > x1 - x0) {
      const [from, to] = [y0 < top + slack / 4 ? top : y0, y1 > bottom - slack / 4 ? bottom : y1];
      return y0 < bottom && y1 > top && to > from ? [{ kind, box: [x0, from, x1, to] }] : [];
    }
    const y = Math.max(top, Math.min(bottom, y0));
    return Math.abs(y - y0) < slack ? [{ kind, box: [x0, y, x1, y + y1 - y0] }] : [];
  });
}
