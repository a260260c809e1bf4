import type { Segment } from '@legr/table';
import { segmentOf } from './boxes';

type Direction = Segment['direction'];

/** The quarter turn nearest to an angle in clockwise degrees. */
export function nearestDirection(degrees: number): Direction {
  return Number.isFinite(degrees) ? (((Math.round(degrees / 90) & 3) * 90) as Direction) : undefined;
}

/** Which way the text runs in a quadrilateral `[x, y, …]` that goes clockwise from the text's own top left corner. */
export function directionOfOutline(values: readonly number[]): Direction {
  if (values.length !== 8) return undefined;
  const [x0, y0, x1, y1, x2, y2] = values;
  const clockwise = (x1 - x0) * (y2 - y1) > (y1 - y0) * (x2 - x1);
  return clockwise ? nearestDirection((Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI) : undefined;
}

/**
 * The page's segments with the directions that can be trusted. A program that writes its corners in the image's order
 * makes every word look upright, so the words' own directions count only where one is turned. Otherwise `angle` does.
 */
export function directed(segments: Segment[], angle: number | undefined): Segment[] {
  if (segments.some(({ direction }) => direction)) return segments;
  const direction = nearestDirection(angle ?? NaN);
  return segments.map(({ text, box, confidence }) => segmentOf(text, box, confidence, direction));
}
