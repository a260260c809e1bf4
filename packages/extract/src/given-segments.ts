import { parseSegments, type Page, type SegmentSource, type SourcePage } from '@legr/documents';
import { InputError, type Result, type Segment } from '@legr/table';
import { aboutFile, pathOf, readBytes, type FileInput } from './files';

/** The page of each segment, in the order given. Only LEGR's own format can interleave pages. */
function pageSequence(bytes: Uint8Array): number[] | undefined {
  const text = new TextDecoder().decode(bytes);
  if (!/^\s*[[{]/.test(text) || !text.includes('"page"')) return undefined;
  const root = JSON.parse(text);
  const entries: unknown = root.segments ?? root;
  return Array.isArray(entries) && entries[0]?.box
    ? entries.map((entry) => Number(entry.page ?? 1))
    : undefined;
}

/** Segments from the caller. They reach the result unchanged and in their order, however a page was turned. */
export class GivenSegments implements SegmentSource {
  private current: Segment[] = [];
  private used = false;

  private constructor(
    private readonly source: SegmentSource,
    private readonly name: string,
    private readonly sequence?: number[],
  ) {}

  /** A list goes through the reader of files too, so that a malformed box gets the same message. */
  static async read(input: FileInput | readonly Segment[]): Promise<GivenSegments> {
    const file = Array.isArray(input)
      ? new TextEncoder().encode(JSON.stringify(input))
      : (input as FileInput);
    const name = pathOf(file) ?? 'segments';
    try {
      const bytes = await readBytes(file);
      return new GivenSegments(parseSegments(bytes), name, pageSequence(bytes));
    } catch (error) {
      throw aboutFile(name, error);
    }
  }

  forPage(page: SourcePage): Segment[] | undefined {
    try {
      const segments = this.source.forPage(page);
      this.current = segments ?? [];
      this.used ||= segments !== undefined;
      return segments;
    } catch (error) {
      throw aboutFile(this.name, error);
    }
  }

  /** The pages, with a `toSource` that returns the given boxes without the rounding of two transforms. */
  async *exactly(pages: AsyncIterable<Page>): AsyncGenerator<Page> {
    for await (const page of pages) {
      const given = new Map(this.current.map(({ box }, index) => [page.segments[index].box, box]));
      yield { ...page, toSource: (box) => given.get(box) ?? page.toSource(box) };
    }
    if (!this.used)
      throw new InputError(`${this.name}: The segments are for none of the pages that were read.`);
  }

  /** The result with its segments, which were listed page by page, back in the order given. */
  inGivenOrder(result: Result): Result {
    const { sequence } = this;
    if (!sequence?.some((page, i) => page < sequence[i - 1])) return result;
    const byPage = new Map<number | undefined, number[]>(result.segments.map(({ page }) => [page, []]));
    for (let i = result.segments.length - 1; i >= 0; i--) byPage.get(result.segments[i].page)?.push(i);
    const order = [
      ...sequence.flatMap((page) => byPage.get(page)?.pop() ?? []),
      ...[...byPage.values()].flatMap((rest) => rest.reverse()),
    ];
    const places = new Map(order.map((index, place) => [index, place]));
    const tables = result.tables.map((table) => ({
      ...table,
      cells: table.cells.map((cell) => ({
        ...cell,
        segments: cell.segments.map((index) => places.get(index) as number),
      })),
    }));
    return { ...result, segments: order.map((index) => result.segments[index]), tables };
  }
}
