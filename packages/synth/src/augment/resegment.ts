import { enclose, type Cell, type Segment } from '@legr/table/internal';
import type { Sample } from '@legr/datasets';

export function medianHeight(segments: readonly Segment[]): number {
  return Float64Array.from(segments, ({ box }) => box[3] - box[1]).sort()[segments.length >> 1] ?? 0;
}

/**
 * Gives each cell the segments that `change` makes of its own, in reading order. Segments in no cell stay as they
 * are, and so do the cells that have none.
 */
export function resegment(sample: Sample, change: (segments: Segment[], cell: Cell) => Segment[]): Sample {
  const segments: Segment[] = [];
  const owned = new Uint8Array(sample.segments.length);
  const cells = sample.table.cells.map((cell): Cell => {
    if (cell.segments.length === 0) return cell;
    for (const index of cell.segments) owned[index] = 1;
    const made = change(
      cell.segments.map((index) => sample.segments[index]),
      cell,
    );
    return {
      ...cell,
      text: made.map(({ text }) => text).join(' '),
      segments: made.map((segment) => segments.push(segment) - 1),
      box: enclose(made.map(({ box }) => box)),
    };
  });
  const loose = sample.segments.filter((_, index) => !owned[index]);
  return { ...sample, segments: segments.concat(loose), table: { ...sample.table, cells } };
}
