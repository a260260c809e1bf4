import { type Box, enclose, type GrayImage, mapBox } from '@legr/table/internal';
import { chain } from './mapping';
import { type Homography, inTurn, inverse, type Point, project, translation } from './homography';
import { brightness } from './pixels';
import type { DecodedImage } from './types';

/** Towards the horizon a warped image would grow without end. It is cut where it is enlarged 1 / this times. */
const LEAST_DEPTH = 0.4;
/** Between pixels that differ by no more grey levels than this, there is nothing to interpolate. */
const FLAT = 3;
/** Over this many pixels, perspective moves a point by far less than one. */
const SPAN = 32;

/** Levels lines that fall to the right by `angle` radians. */
export function deskew(from: DecodedImage, angle: number): DecodedImage {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return angle === 0 ? from : warp(from, [cos, sin, 0, -sin, cos, 0, 0, 0, 1]);
}

/** Moves each pixel by `map`, into an image that is large enough to lose no corner. */
export function warp(from: DecodedImage, map: Homography): DecodedImage {
  const [x0, y0, x1, y1] = projectBox(map, [0, 0, from.image.width, from.image.height], LEAST_DEPTH);
  const forward = inTurn(map, translation(-x0, -y0));
  const back = inverse(forward);
  return {
    image: resample(from.image, back, Math.ceil(x1 - x0), Math.ceil(y1 - y0)),
    ...chain(from, {
      toSource: (box) => projectBox(back, box),
      fromSource: (box) => innerBox(forward, back, box),
    }),
  };
}

function projectBox(map: Homography, box: Box, leastDepth?: number): Box {
  const corners = [0, 2].flatMap((x) => [1, 3].map((y) => project(map, [box[x], box[y]], leastDepth)));
  return enclose(corners.map(([x, y]) => [x, y, x, y])) as Box;
}

/** A box around slanted text is too large for the level text. This finds the level box that it was drawn around. */
function innerBox(forward: Homography, back: Homography, box: Box): Box {
  const [x, y] = project(forward, [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2]);
  const origin = project(back, [x, y]);
  const span = (point: Point): number[] =>
    project(back, point).map((value, axis) => Math.abs(value - origin[axis]));
  const [[a, c], [b, d]] = [span([x + 1, y]), span([x, y + 1])];
  const [outerWidth, outerHeight] = [box[2] - box[0], box[3] - box[1]];
  const width = Math.max(outerWidth / 5, (d * outerWidth - b * outerHeight) / (a * d - b * c));
  const height = Math.max(outerHeight / 5, (a * outerHeight - c * outerWidth) / (a * d - b * c));
  return mapBox([-width, -height, width, height], 0.5, x, y);
}

/** Cubic interpolation: linear blurs thin strokes enough to cost decimal points. */
function resample(image: GrayImage, back: Homography, width: number, height: number): GrayImage {
  const out = new Uint8ClampedArray(width * height).fill(brightness(image)(0.75));
  const matrix = inTurn(translation(0.5, 0.5), back, translation(-0.5, -0.5));
  for (let row = 0; row < height; row++)
    resampleRow(image, matrix, row, out.subarray(row * width, (row + 1) * width));
  return { width, height, data: new Uint8Array(out.buffer) };
}

/** Projects the ends of each span exactly, and steps evenly between them. */
function resampleRow(image: GrayImage, back: Homography, row: number, out: Uint8ClampedArray): void {
  const { width, height, data } = image;
  const isInner = (x: number, y: number): boolean => x >= 1 && y >= 1 && x < width - 2 && y < height - 2;
  for (let first = 0, from = project(back, [0, row]); first < out.length; first += SPAN) {
    const to = project(back, [first + SPAN, row]);
    const dx = (to[0] - from[0]) / SPAN;
    const dy = (to[1] - from[1]) / SPAN;
    const inner = isInner(from[0], from[1]) && isInner(to[0], to[1]);
    const end = Math.min(out.length, first + SPAN);
    for (let col = first, x = from[0], y = from[1]; col < end; col++, x += dx, y += dy) {
      if (inner || isInner(x, y)) {
        const at = (y | 0) * width + (x | 0);
        const value = data[at];
        const change =
          Math.abs(data[at + 1] - value) |
          Math.abs(data[at + width] - value) |
          Math.abs(data[at + width + 1] - value);
        out[col] = change <= FLAT ? value : bicubic(data, at, width, x - (x | 0), y - (y | 0));
      } else if (x >= -0.5 && y >= -0.5 && x < width - 0.5 && y < height - 0.5) {
        out[col] = data[Math.round(y) * width + Math.round(x)];
      }
    }
    from = to;
  }
}

function bicubic(data: Uint8Array, at: number, width: number, tx: number, ty: number): number {
  const above = cubicAt(data, at - width, tx);
  const below = cubicAt(data, at + 2 * width, tx);
  return cubic(above, cubicAt(data, at, tx), cubicAt(data, at + width, tx), below, ty);
}

function cubicAt(data: Uint8Array, at: number, t: number): number {
  return cubic(data[at - 1], data[at], data[at + 1], data[at + 2], t);
}

/** The Catmull-Rom curve at `t` of the way from `b` to `c`. */
function cubic(a: number, b: number, c: number, d: number, t: number): number {
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}
