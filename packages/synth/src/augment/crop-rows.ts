import {
  cropImage,
  enclose,
  mapBox,
  tile,
  type Cell,
  type Random,
  type Rule,
  type Segment,
} from '@legr/table/internal';
import { compact, keepRows } from '@legr/datasets/markup';
import type { Sample } from '@legr/datasets';
import { medianHeight, resegment } from './resegment';

/** The segments at the height of each row. Those of a cell that spans rows go to the row that they stand beside. */
function segmentsByRow({ table, segments }: Sample): Segment[][] {
  const rows = Array.from({ length: table.rows }, (): Segment[] => []);
  for (const cell of table.cells) {
    if (cell.rowSpan === 1) for (const index of cell.segments) rows[cell.row].push(segments[index]);
  }
  const bottoms = rows.map((row) => enclose(row.map(({ box }) => box))?.[3] ?? -Infinity);
  for (const cell of table.cells.filter(({ rowSpan }) => rowSpan > 1)) {
    for (const segment of cell.segments.map((index) => segments[index])) {
      let row = cell.row;
      while (row < cell.row + cell.rowSpan - 1 && (segment.box[1] + segment.box[3]) / 2 > bottoms[row]) row++;
      rows[row].push(segment);
    }
  }
  return rows;
}

/** The end of the longest run of rows from `from` that fits, one that cuts no span if that loses few rows. */
function runEnd(
  { table }: Sample,
  rows: readonly Segment[][],
  from: number,
  maxSegments: number,
  isClean: boolean[],
): number {
  let [to, count] = [from, 0];
  while (to < table.rows && (count === 0 || count + rows[to].length <= maxSegments))
    count += rows[to++].length;
  const clean = isClean.lastIndexOf(true, to);
  return clean > Math.max(table.headerRows, (from + to) / 2) ? clean : to;
}

function pickRun(
  sample: Sample,
  rows: readonly Segment[][],
  maxSegments: number,
  random: Random,
): [from: number, to: number] {
  const { table } = sample;
  const isClean = new Array<boolean>(table.rows + 1).fill(true);
  for (const cell of table.cells) isClean.fill(false, cell.row + 1, cell.row + cell.rowSpan);
  const headed = runEnd(sample, rows, 0, maxSegments, isClean);
  let [last, count] = [table.rows - 1, rows[table.rows - 1].length];
  while (last > table.headerRows && (count === 0 || count + rows[last - 1].length <= maxSegments))
    count += rows[--last].length;
  if (last < table.headerRows || count === 0 || (headed > table.headerRows && random.chance(0.8)))
    return [0, headed];
  const from = isClean.lastIndexOf(true, random.integer(table.headerRows, last));
  return [from, runEnd(sample, rows, from, maxSegments, isClean)];
}

function cropRules(rules: readonly Rule[], top: number, bottom: number): Rule[] {
  return rules.flatMap(({ box: [x0, y0, x1, y1], kind }): Rule[] => {
    const [from, to] = [Math.max(y0, top) - top, Math.min(y1, bottom) - top];
    const keepsDirection = x1 - x0 > y1 - y0 || to - from > x1 - x0;
    return to > from && keepsDirection ? [{ box: [x0, from, x1, to], kind }] : [];
  });
}

/**
 * Cuts a sample of more than `maxSegments` down to its header and first rows or, one time in five, to a run of
 * body rows. The image and rules are cut to match. One row is always kept, even if it alone has too many.
 */
export function cropRows(sample: Sample, maxSegments: number, random: Random): Sample {
  if (sample.segments.length <= maxSegments) return sample;
  const rows = segmentsByRow(sample);
  const [from, to] = pickRun(sample, rows, maxSegments, random);
  const kept = new Set(rows.slice(from, to).flat());
  const bounds = enclose([...kept].map(({ box }) => box));
  if (!bounds) return sample;
  const margin = random.between(0.05, 0.4) * medianHeight([...kept]);
  const top = from === 0 ? 0 : Math.max(0, Math.floor(bounds[1] - margin));
  const bottom = Math.ceil(bounds[3] + margin);

  const cut = resegment(sample, (segments) =>
    segments
      .filter((segment) => kept.has(segment))
      .map((segment) => ({ ...segment, box: mapBox(segment.box, 1, 0, -top) })),
  );
  const filled = cut.table.cells.filter((cell) => cell.segments.length > 0);
  const run = keepRows<Cell>({ ...cut.table, cells: filled }, (row) => row >= from && row < to);
  const grid = compact({ ...run, cols: cut.table.cols });
  const { image, rules } = sample;
  return {
    ...sample,
    segments: cut.segments.slice(0, kept.size),
    table: tile(grid.rows, grid.cols, grid.headerRows, grid.cells),
    rules: rules && cropRules(rules, top, bottom),
    image: image && (async () => cropImage(await image(), [0, top, Infinity, bottom]).image),
  };
}
