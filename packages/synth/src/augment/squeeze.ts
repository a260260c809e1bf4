import type { Sample } from '@legr/datasets';
import { enclose, mapBox, type Box, type Cell, type Rule } from '@legr/table/internal';
import { medianHeight, resegment } from './resegment';

/**
 * Moves the columns together until `gap` text heights part them, as in a dense timetable. A cell that spans columns
 * keeps the room that it needs. The sample loses its image, which would no longer match.
 */
export function squeezeColumns(sample: Sample, gap: number): Sample {
  const { table, segments } = sample;
  const space = gap * medianHeight(segments);
  const filled = table.cells.flatMap((cell) => {
    const box = enclose(cell.segments.map((index) => segments[index].box));
    return box ? [{ ...cell, box }] : [];
  });
  const extents = Array.from({ length: table.cols }, (_, col) =>
    enclose(filled.filter((cell) => cell.col === col && cell.colSpan === 1).map(({ box }) => box)),
  );
  if (extents.includes(undefined)) return sample;
  const columns = extents as Box[];

  // How far each column moves left.
  const shifts = [0];
  for (let col = 1; col < table.cols; col++) {
    let shift = shifts[col - 1] + Math.max(0, columns[col][0] - columns[col - 1][2] - space);
    for (const { box, col: first, colSpan } of filled) {
      if (colSpan === 1 || first + colSpan - 1 !== col) continue;
      const spare = columns[col][2] - columns[first][0] - (box[2] - box[0]);
      shift = Math.max(shifts[col - 1], Math.min(shift, shifts[first] + spare));
    }
    shifts.push(shift);
  }
  const shiftOf = ({ col, colSpan }: Cell, box: Box): number => {
    const last = col + colSpan - 1;
    const [before, after] = [Math.max(0, box[0] - columns[col][0]), Math.max(0, columns[last][2] - box[2])];
    return shifts[col] + ((shifts[last] - shifts[col]) * before) / (before + after || 1);
  };
  const moved = resegment(sample, (own, cell) => {
    const shift = shiftOf(cell, enclose(own.map(({ box }) => box)) as Box);
    return own.map((segment) => ({ ...segment, box: mapBox(segment.box, 1, -shift) }));
  });

  const moveX = (x: number): number => {
    const next = columns.findIndex((column) => column[2] >= x);
    if (next <= 0 || x >= columns[next][0]) return x - (shifts.at(next) as number);
    const share = (x - columns[next - 1][2]) / (columns[next][0] - columns[next - 1][2]);
    return x - shifts[next - 1] - share * (shifts[next] - shifts[next - 1]);
  };
  const rules = sample.rules?.map(({ box, kind }): Rule => ({
    box: [moveX(box[0]), box[1], moveX(box[2]), box[3]],
    kind,
  }));
  return { ...moved, rules, image: undefined };
}
