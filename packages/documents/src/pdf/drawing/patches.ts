import { boxArea, type Box } from '@legr/table/internal';
import { holds, intersect } from '../matrix';
import type { Colour, Drawn, PathObject } from '../pdfium/objects';
import { boundsOf, signedArea, type Subpath } from '../pdfium/outline';

/** An upright rectangle of one colour: all that lines, fills and pictures are to a table. */
export interface Patch extends Colour {
  box: Box;
  order: number;
  /** A `line` is thin. A `picture` has colours that are not known. A `shape` fills only a part of its box. */
  kind: 'line' | 'fill' | 'picture' | 'shape';
}

/** In points. Anything thicker is a fill, with two borders. */
export const THICKEST_LINE = 3.2;
/** Viewers draw a line of no width as a hairline. */
const HAIRLINE = 0.25;
/** The most that an upright line strays sideways: in points, and as a share of its length. */
const [MOST_STRAY, MOST_SLOPE] = [1, 0.02];
/** A shape that fills this much of its bounds is a rectangle, such as one with round corners. */
const RECTANGULAR = 0.9;
/** Filled outlines with more corners are not cut into rectangles. */
const MOST_CORNERS = 200;

export const isThin = (box: Box): boolean => Math.min(box[2] - box[0], box[3] - box[1]) <= THICKEST_LINE;

function atLeastHairline([x0, y0, x1, y1]: Box): Box {
  const [dx, dy] = [Math.max(0, HAIRLINE - x1 + x0) / 2, Math.max(0, HAIRLINE - y1 + y0) / 2];
  return [x0 - dx, y0 - dy, x1 + dx, y1 + dy];
}

export function isUpright(dx: number, dy: number): boolean {
  const stray = Math.min(Math.abs(dx), Math.abs(dy));
  return stray <= Math.min(MOST_STRAY, MOST_SLOPE * Math.max(Math.abs(dx), Math.abs(dy)));
}

function isRectilinear({ points, curved }: Subpath): boolean {
  return curved.every((curve, corner) => {
    const [at, next] = [2 * corner, (2 * corner + 2) % points.length];
    return !curve && isUpright(points[next] - points[at], points[next + 1] - points[at + 1]);
  });
}

/** The horizontal and vertical pieces of a stroked outline, with their width. */
function strokedBoxes({ points, curved }: Subpath, width: number): Box[] {
  const boxes: Box[] = [];
  for (let at = 2; at < points.length; at += 2) {
    const [x0, y0, x1, y1] = [points[at - 2], points[at - 1], points[at], points[at + 1]];
    if (curved[at / 2] || (x0 === x1 && y0 === y1) || !isUpright(x1 - x0, y1 - y0)) continue;
    const [x, y] = [(x0 + x1) / 2, (y0 + y1) / 2];
    const level = Math.abs(x1 - x0) > Math.abs(y1 - y0);
    const [dx, dy] = level ? [Math.abs(x1 - x), width / 2] : [width / 2, Math.abs(y1 - y)];
    boxes.push([x - dx, y - dy, x + dx, y + dy]);
  }
  return boxes;
}

/** Cuts what rectilinear outlines enclose into rectangles, so that a frame with a hole gives its four sides. */
function enclosedBoxes(subpaths: readonly Subpath[], evenOdd: boolean): Box[] {
  const sides: { x: number; from: number; to: number }[] = [];
  for (const { points } of subpaths) {
    for (let at = 0; at < points.length; at += 2) {
      const next = (at + 2) % points.length;
      const [from, to] = [points[at + 1], points[next + 1]];
      if (Math.abs(to - from) > Math.abs(points[next] - points[at])) sides.push({ x: points[at], from, to });
    }
  }
  sides.sort((a, b) => a.x - b.x);
  const levels = [...new Set(sides.flatMap(({ from, to }) => [from, to]))].sort((a, b) => a - b);
  const boxes: Box[] = [];
  for (let level = 1; level < levels.length; level++) {
    const middle = (levels[level - 1] + levels[level]) / 2;
    let [winding, left] = [0, 0];
    for (const { x, from, to } of sides) {
      if (from < middle === to < middle) continue;
      if (winding === 0) left = x;
      winding = evenOdd ? 1 - winding : winding + Math.sign(to - from);
      if (winding === 0 && x > left) boxes.push([left, levels[level - 1], x, levels[level]]);
    }
  }
  return boxes;
}

function filledBoxes({ subpaths, box }: PathObject, evenOdd: boolean): { boxes: Box[]; shape?: Box } {
  const bounds = subpaths.map(({ points }) => boundsOf(points));
  const corners = subpaths.reduce((sum, { curved }) => sum + curved.length, 0);
  const [first] = bounds;
  const hasHole = bounds.length > 1 && !isThin(first) && (holds(first, bounds[1]) || holds(bounds[1], first));
  const intricate = hasHole || (corners > 5 * subpaths.length && corners <= MOST_CORNERS);
  if (intricate && corners <= 20 * MOST_CORNERS && subpaths.every(isRectilinear)) {
    return { boxes: enclosedBoxes(subpaths, evenOdd) };
  }
  const boxes = bounds.filter((each, index) => {
    // A bevelled border is a thin trapezoid, and a dotted one a row of specks.
    const length = Math.max(each[2] - each[0], each[3] - each[1]);
    if (isThin(each) && length > 4 * THICKEST_LINE) return true;
    return !hasHole && Math.abs(signedArea(subpaths[index].points)) >= RECTANGULAR * boxArea(each);
  });
  return { boxes, shape: boxes.length < bounds.length ? box : undefined };
}

/** The patches of a page, clipped, in the order of drawing. */
export function patchesOf(objects: readonly Drawn[]): Patch[] {
  const patches: Patch[] = [];
  function add({ clip, order }: Drawn, whole: Box, { rgb, alpha }: Colour, broad: Patch['kind']): void {
    const box = intersect(atLeastHairline(whole), clip);
    if (boxArea(box) === 0 || (broad === 'shape' && isThin(box))) return;
    patches.push({ box, order, rgb, alpha, kind: isThin(box) ? 'line' : broad });
  }
  function addPath(path: PathObject): void {
    const { fill, stroke, subpaths } = path;
    if (fill) {
      const { boxes, shape } = filledBoxes(path, fill.evenOdd);
      for (const box of boxes) add(path, box, fill, 'fill');
      if (shape) add(path, shape, fill, 'shape');
    }
    if (!stroke) return;
    // A marker's stroke may cover text, whichever way it runs.
    if (stroke.width > THICKEST_LINE) add(path, path.box, stroke, 'shape');
    for (const subpath of subpaths) {
      for (const box of strokedBoxes(subpath, stroke.width)) add(path, box, stroke, 'fill');
    }
  }
  for (const object of objects) {
    if (object.kind === 'path') addPath(object);
    // TeX and some printer drivers draw their lines as pictures.
    else if (object.kind !== 'text') add(object, object.box, { rgb: 0, alpha: 1 }, 'picture');
  }
  return patches;
}
