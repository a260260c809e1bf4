import type { Page } from '@legr/documents';
import { enclose, type Box, type Cell, type Segment, type Table } from '@legr/table';

const round = (value: number, scale: number): number => Math.round(value * scale) / scale || 0;

/** Hundredths of a pixel or point are finer than any source is. */
function sourceBox(page: Page, box: Box): Box {
  const [x0, y0, x1, y1] = page.toSource(box);
  return [round(x0, 100), round(y0, 100), round(x1, 100), round(y1, 100)];
}

/** Keeps four digits, so that results do not differ in what is only the runtime's rounding. */
export function withRoundedConfidence<T extends { confidence?: number }>(item: T): T {
  return item.confidence === undefined ? item : { ...item, confidence: round(item.confidence, 10_000) };
}

/** Takes one page's segments and tables to the source's coordinates and the result's numbering. */
export class PageReport {
  readonly segments: Segment[];
  private readonly places: Map<number, number>;

  /** `listed` are the page's segments to report, and `offset` is where in the result the first one goes. */
  constructor(
    private readonly page: Page,
    listed: readonly number[],
    private readonly offset: number,
  ) {
    this.places = new Map(listed.map((index, place) => [index, place]));
    this.segments = listed.map((index) => {
      const { text, box, confidence } = page.segments[index];
      const placed = page.textSource === 'given' ? page.toSource(box) : sourceBox(page, box);
      return { text, page: page.number, box: placed, ...(confidence === undefined ? {} : { confidence }) };
    });
  }

  /** `table` indexes the page's segments. Its region leaves out the first `droppedRows`, as its cells will. */
  table(table: Table, box: Box, droppedRows: number): Table {
    const { rows, cols, headerRows, confidence, caption, notes, cells } = table;
    const kept = cells.filter(({ row }) => row >= droppedRows).flatMap(({ segments }) => segments);
    // A word that juts out of the table's box does not widen the region, which would then take in other words.
    const parts = kept.map((index) => this.clipped(index, box));
    const region = { page: this.page.number, box: enclose(parts) ?? sourceBox(this.page, box) };
    const head = withRoundedConfidence({ regions: [region], rows, cols, headerRows, confidence });
    return {
      ...head,
      ...(caption && { caption }),
      ...(notes && { notes }),
      cells: cells.map((cell) => this.cell(cell)),
    };
  }

  private reported(index: number): Segment {
    return this.segments[this.places.get(index) as number];
  }

  private clipped(index: number, [x0, y0, x1, y1]: Box): Box {
    const own = this.page.segments[index].box;
    const box: Box = [Math.max(x0, own[0]), Math.max(y0, own[1]), Math.min(x1, own[2]), Math.min(y1, own[3])];
    return sameBox(box, own) ? this.reported(index).box : sourceBox(this.page, box);
  }

  private cell({ box, ...cell }: Cell): Cell {
    const segments = cell.segments.map((index) => this.offset + (this.places.get(index) as number));
    const own = enclose(cell.segments.map((index) => this.page.segments[index].box));
    // On a skewed page, the box round the words is smaller than the box round their turned box.
    const placed =
      own && box && sameBox(own, box)
        ? enclose(cell.segments.map((index) => this.reported(index).box))
        : box && sourceBox(this.page, box);
    return { ...withRoundedConfidence(cell), segments, page: this.page.number, box: placed };
  }
}

function sameBox(a: Box, b: Box): boolean {
  return a.every((value, i) => value === b[i]);
}
