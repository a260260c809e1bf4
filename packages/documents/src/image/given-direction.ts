import type { Segment } from '@legr/table';
import { nearestDirection } from '../segments/direction';
import type { Turns } from './transform';
import type { Mapping } from './types';

/** A segment that was given in source coordinates, with its box and its direction on the page. */
export function placeOn(page: Mapping, segment: Segment): Segment {
  const placed = { ...segment, box: page.fromSource(segment.box) };
  if (segment.direction === undefined) return placed;
  const [x, y] = segment.box;
  const [from, to] = [x, x + 10].map((along) => page.fromSource([along, y, along, y]));
  const turn = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  return { ...placed, direction: nearestDirection(segment.direction + turn) };
}

/** The turns that make the commonest direction upright, where most of the segments state theirs. */
export function statedTurns(segments: readonly Segment[]): Turns | undefined {
  const votes = [0, 270, 180, 90].map(
    (angle) => segments.filter(({ direction }) => direction === angle).length,
  );
  const stated = votes.reduce((sum, count) => sum + count);
  return stated > segments.length / 2 ? (votes.indexOf(Math.max(...votes)) as Turns) : undefined;
}
