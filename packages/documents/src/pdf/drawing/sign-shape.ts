import type { Box } from '@legr/table';
import { boundsOf } from '../pdfium/outline';

type Point = readonly [x: number, y: number];
type Stroke = readonly [from: Point, to: Point];

// As shares of the shape's bounds.
/** Nearly all of a sign's ink is this close to its two strokes. */
const [MOST_ASTRAY, NEARLY_ALL] = [0.2, 0.93];
/** And some ink is this close to every part of them. */
const MOST_MISSING = 0.22;

function distanceTo({ 0: from, 1: to }: Stroke, point: Point): number {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const x = point[0] - from[0];
  const y = point[1] - from[1];
  const along = Math.min(1, Math.max(0, (x * dx + y * dy) / (dx * dx + dy * dy)));
  return Math.sqrt((x - along * dx) ** 2 + (y - along * dy) ** 2);
}

function follows(ink: readonly Point[], strokes: readonly Stroke[]): boolean {
  const isInked = ([[x0, y0], [x1, y1]]: Stroke): boolean =>
    [0.1, 0.3, 0.5, 0.7, 0.9].every((share) =>
      ink.some(([x, y]) => Math.hypot(x - x0 - share * (x1 - x0), y - y0 - share * (y1 - y0)) < MOST_MISSING),
    );
  const isOnStroke = (point: Point): boolean =>
    strokes.some((stroke) => distanceTo(stroke, point) < MOST_ASTRAY);
  return ink.filter(isOnStroke).length >= NEARLY_ALL * ink.length && strokes.every(isInked);
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The tick or the cross that points of ink form, if they do. `points` holds x and y in turn, with y down. */
export function signOf(points: readonly number[]): { text: '✓' | '✗'; box: Box } | undefined {
  const box = boundsOf(points);
  const [width, height] = [box[2] - box[0], box[3] - box[1]];
  if (!(width < 2 * height && height < 1.7 * width)) return undefined;
  const ink: Point[] = [];
  for (let at = 0; at < points.length; at += 2) {
    ink.push([(points[at] - box[0]) / width, (points[at + 1] - box[1]) / height]);
  }
  // A tick falls from half height to its foot, left of the middle, and rises to the top right.
  const start: Point = [0.05, mean(ink.filter(([x]) => x < 0.1).map(([, y]) => y))];
  const foot: Point = [mean(ink.filter(([, y]) => y > 0.9).map(([x]) => x)), 0.92];
  const isTickLike = start[1] > 0.25 && start[1] < 0.82 && foot[0] > 0.12 && foot[0] < 0.5;
  if (
    isTickLike &&
    follows(ink, [
      [start, foot],
      [foot, [0.95, 0.05]],
    ])
  )
    return { text: '✓', box };
  const diagonals: Stroke[] = [
    [
      [0, 0],
      [1, 1],
    ],
    [
      [0, 1],
      [1, 0],
    ],
  ];
  return follows(ink, diagonals) ? { text: '✗', box } : undefined;
}
