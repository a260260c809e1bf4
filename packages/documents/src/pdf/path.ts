import type { Box } from '@legr/table';
import type { Matrix } from './matrix';

/** `[x0, y0, x1, y1, …]`. A closed one ends on its first point. */
export type Polyline = number[];

export type FillRule = 'nonzero' | 'evenodd';

/** pdf.js's path commands, which it does not export. */
const [MOVE, LINE, CUBIC, QUADRATIC] = [0, 1, 2, 3];

/** Replaces the control points that end `line` with straight pieces along their Bézier curve. */
function straightenCurve(line: Polyline, degree: 2 | 3): void {
  const points = line.splice(-2 * degree - 2);
  let length = 0;
  for (let at = 2; at < points.length; at++) length += Math.abs(points[at] - points[at - 2]);
  const pieces = Math.min(32, Math.ceil(Math.sqrt(length) / 1.5) || 1);
  for (let piece = 0; piece <= pieces; piece++) {
    const t = piece / pieces;
    const s = 1 - t;
    for (let axis = 0; axis < 2; axis++) {
      const early = s * s * points[axis] + 2 * s * t * points[2 + axis] + t * t * points[4 + axis];
      if (degree === 2) line.push(early);
      else
        line.push(
          s * early +
            t * (s * s * points[2 + axis] + 2 * s * t * points[4 + axis] + t * t * points[6 + axis]),
        );
    }
  }
}

/** Maps path commands through `m` and makes each subpath straight pieces. */
export function flatten(commands: ArrayLike<number>, m: Matrix): Polyline[] {
  const lines: Polyline[] = [];
  let line: Polyline = [];
  let at = 0;
  const read = (points: number, into: number[]): number[] => {
    for (const end = at + 2 * points; at < end; at += 2) {
      const x = commands[at];
      const y = commands[at + 1];
      into.push(m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5]);
    }
    return into;
  };
  while (at < commands.length) {
    const command = commands[at++];
    if (command === MOVE) lines.push((line = read(1, [])));
    else if (command === LINE) read(1, line);
    else if (command === CUBIC) straightenCurve(read(3, line), 3);
    else if (command === QUADRATIC) straightenCurve(read(2, line), 2);
    else line.push(line[0], line[1]);
  }
  return lines.filter((points) => points.length > 2);
}

export function boundsOf(lines: readonly Polyline[]): Box | undefined {
  let [x0, y0, x1, y1] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const line of lines) {
    for (let at = 0; at < line.length; at += 2) {
      x0 = Math.min(x0, line[at]);
      x1 = Math.max(x1, line[at]);
      y0 = Math.min(y0, line[at + 1]);
      y1 = Math.max(y1, line[at + 1]);
    }
  }
  return x0 <= x1 ? [x0, y0, x1, y1] : undefined;
}

/** Whether the line, once closed, is a level rectangle, however thin. */
export function isRectangle(line: Polyline): boolean {
  if (line.length > 12) return false;
  return line.every((x, at) => {
    const next = (at + 2) % line.length;
    return at % 2 === 1 || Math.abs(line[next] - x) < 0.05 || Math.abs(line[next + 1] - line[at + 1]) < 0.05;
  });
}

/** The dashes of a line. `pattern` alternates the lengths of dashes and gaps. */
export function dashes(line: Polyline, pattern: readonly number[]): Polyline[] {
  const pieces: Polyline[] = [];
  let [index, left] = [0, pattern[0]];
  for (let at = 2; at < line.length; at += 2) {
    const [x, y, dx, dy] = [line[at - 2], line[at - 1], line[at] - line[at - 2], line[at + 1] - line[at - 1]];
    const length = Math.hypot(dx, dy);
    for (let done = 0; done < length;) {
      const step = Math.min(left, length - done);
      const [from, to] = [done / length, (done + step) / length];
      if (index % 2 === 0) pieces.push([x + dx * from, y + dy * from, x + dx * to, y + dy * to]);
      done = step < left ? length : done + step;
      left = step < left ? left - step : pattern[++index % pattern.length];
    }
  }
  return pieces;
}

/** One four-sided patch for each piece of a stroked line. They reach past inner points, which fills the joins. */
export function strokePatches(line: Polyline, width: number): Polyline[] {
  const patches: Polyline[] = [];
  const closed = line[0] === line.at(-2) && line[1] === line.at(-1);
  for (let at = 2; at < line.length; at += 2) {
    const length = Math.hypot(line[at] - line[at - 2], line[at + 1] - line[at - 1]);
    if (length === 0 && line.length > 4) continue;
    const dx = length === 0 ? width / 2 : ((line[at] - line[at - 2]) * width) / 2 / length;
    const dy = length === 0 ? 0 : ((line[at + 1] - line[at - 1]) * width) / 2 / length;
    const [before, after] = [Number(closed || at > 2), Number(closed || at < line.length - 2)];
    const [x0, y0] = [line[at - 2] - before * dx, line[at - 1] - before * dy];
    const [x1, y1] = [line[at] + after * dx, line[at + 1] + after * dy];
    patches.push([x0 - dy, y0 + dx, x1 - dy, y1 + dx, x1 + dy, y1 - dx, x0 + dy, y0 - dx]);
  }
  return patches;
}
