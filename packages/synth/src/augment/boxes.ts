import { enclose, type Box, type Random, type Segment } from '@legr/table/internal';
import type { Drawing, Sample } from '@legr/datasets';
import { medianHeight, resegment } from './resegment';

/** Gives each segment a new box, which stops at the image's top and left edges. A table's cell boxes follow. */
function moveBoxes<D extends Drawing>(drawing: D, move: (segment: Segment, textHeight: number) => Box): D {
  const textHeight = medianHeight(drawing.segments);
  const segments = drawing.segments.map((segment): Segment => {
    const [x0, y0, x1, y1] = move(segment, textHeight);
    const [left, top] = [Math.max(0, x0), Math.max(0, y0)];
    return { ...segment, box: [left, top, Math.max(x1, left + 0.5), Math.max(y1, top + 0.5)] };
  });
  const { table } = drawing as Partial<Sample>;
  if (!table) return { ...drawing, segments };
  const cells = table.cells.map((cell) =>
    cell.segments.length === 0
      ? cell
      : { ...cell, box: enclose(cell.segments.map((index) => segments[index].box)) },
  );
  return { ...drawing, segments, table: { ...table, cells } };
}

/** Grows every box on each side by `x` and `y` median box heights, as text detectors do. */
export function padBoxes<D extends Drawing>(drawing: D, x: number, y = x): D {
  return moveBoxes(drawing, ({ box }, unit) => [
    box[0] - x * unit,
    box[1] - y * unit,
    box[2] + x * unit,
    box[3] + y * unit,
  ]);
}

/** Moves each side of each box by its own normal noise, with a deviation of `amount` median box heights. */
export function jitterBoxes<D extends Drawing>(drawing: D, amount: number, random: Random): D {
  return moveBoxes(drawing, ({ box: [x0, y0, x1, y1] }, unit) => {
    // No side moves by more than a third of the box, so that it stays over its text.
    const noise = (size: number): number =>
      Math.max(-size / 3, Math.min(size / 3, amount * unit * random.normal()));
    return [x0 + noise(x1 - x0), y0 + noise(y1 - y0), x1 + noise(x1 - x0), y1 + noise(y1 - y0)];
  });
}

/** Where the ink of a text starts and ends, as shares of its font box. The first pattern that matches counts. */
const INK_TOPS: [RegExp, number][] = [
  [/^[.,_…\s]+$/, 0.69],
  [/^[-–—−.,\s]+$/, 0.52],
  [/^[acegmnopqrsuvwxyz\-–—−+=<>±×:;.,•\s]+$/, 0.35],
  [/./, 0.17],
];
const INK_BOTTOMS: [RegExp, number][] = [
  [/[gjpqyçµμβγ()[\]{}|@_]/, 0.96],
  [/[,;Q$]/, 0.89],
  [/^[-–—−\s]+$/, 0.6],
  [/^[*'"°’”\s]+$/, 0.48],
  [/./, 0.79],
];

/** Turns a PDF's font boxes into about the ink boxes that OCR gives. Boxes of several lines lose no more than one. */
export function tightenBoxes<D extends Drawing>(drawing: D): D {
  return moveBoxes(drawing, ({ text, box: [x0, y0, x1, y1] }, unit) => {
    const line = Math.min(y1 - y0, 1.3 * unit);
    const top = INK_TOPS.find(([pattern]) => pattern.test(text))?.[1] ?? 0;
    const bottom = INK_BOTTOMS.find(([pattern]) => pattern.test(text))?.[1] ?? 1;
    const bearing = Math.min(0.03 * line, (x1 - x0) / 4);
    return [x0 + bearing, y0 + top * line, x1 - bearing, y1 - (1 - bottom) * line];
  });
}

/** Loses about `share` of the segments, but never all, as OCR does. The grid stays, since the image still shows it. */
export function dropSegments(sample: Sample, share: number, random: Random): Sample {
  const dropped = resegment(sample, (segments) => segments.filter(() => !random.chance(share)));
  return dropped.segments.length > 0 ? dropped : sample;
}
