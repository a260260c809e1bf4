import { type Box, enclose, type GrayImage, mapBox } from '@legr/table/internal';
import { chain } from './mapping';
import { type Homography, inTurn, inverse, type Point, project, translation } from './homography';
import { brightness } from './pixels';
import type { DecodedImage } from './types';

/** Towards the horizon a warped image would grow without end. It is cut where it is enlarged 1 / this times. */
const LEAST_DEPTH = 0.4;
/** Between pixels that differ by no more grey levels than this, there is nothing to interpolate. */
const FLAT = 3;
/** The side of a square of pixels over which perspective bends a line by far less than one. */
const TILE = 16;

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

function resample(image: GrayImage, back: Homography, width: number, height: number): GrayImage {
  const paper = brightness(image)(0.75);
  const out = { width, height, data: new Uint8Array(width * height).fill(paper) };
  const matrix = inTurn(translation(0.5, 0.5), back, translation(-0.5, -0.5));
  const fours = new DataView(image.data.buffer, image.data.byteOffset, image.data.length);
  for (let y = 0; y < height; y += TILE) {
    for (let x = 0; x < width; x += TILE) {
      const tile = [project(matrix, [x, y]), project(matrix, [x + TILE, y]), project(matrix, [x, y + TILE])];
      if (!isBare(image, fours, paper, tile)) fillTile(image, tile, out, x, y);
    }
  }
  return out;
}

/** Most of a page is bare paper, which is told four pixels at a time. A tile is three of its corners in the image. */
function isBare({ width, height }: GrayImage, fours: DataView, paper: number, [p, q, r]: Point[]): boolean {
  const left = Math.max(0, Math.min(p[0], q[0]) + Math.min(0, r[0] - p[0])) | 0;
  const right = Math.min(width, Math.max(p[0], q[0]) + Math.max(0, r[0] - p[0]) + 1) | 0;
  const top = Math.max(0, Math.min(p[1], q[1]) + Math.min(0, r[1] - p[1])) | 0;
  const bottom = Math.min(height, Math.max(p[1], q[1]) + Math.max(0, r[1] - p[1]) + 1) | 0;
  const [bare, last] = [Math.imul(paper, 0x01010101), width * height - 4];
  for (let row = top * width; row < bottom * width; row += width)
    for (let at = row + left; at < row + right; at += 4)
      if (at > last || fours.getInt32(at, true) !== bare) return false;
  return true;
}

/** Cubic interpolation: linear blurs thin strokes enough to cost decimal points. */
function fillTile(image: GrayImage, [p, q, r]: Point[], out: GrayImage, left: number, top: number): void {
  const { width, height, data } = image;
  const dx = (q[0] - p[0]) / TILE;
  const dy = (q[1] - p[1]) / TILE;
  for (let row = 0; row < TILE && top + row < out.height; row++) {
    let x = p[0] + (row * (r[0] - p[0])) / TILE;
    let y = p[1] + (row * (r[1] - p[1])) / TILE;
    const first = (top + row) * out.width + left;
    for (let to = first, end = first + Math.min(TILE, out.width - left); to < end; to++, x += dx, y += dy) {
      if (x >= 1 && y >= 1 && x < width - 2 && y < height - 2) {
        const at = (y | 0) * width + (x | 0);
        const value = data[at];
        const change =
          Math.abs(data[at + 1] - value) |
          Math.abs(data[at + width] - value) |
          Math.abs(data[at + width + 1] - value);
        const level = change <= FLAT ? value : (bicubic(data, at, width, x - (x | 0), y - (y | 0)) + 0.5) | 0;
        out.data[to] = level < 0 ? 0 : level > 255 ? 255 : level;
      } else if (x >= -0.5 && y >= -0.5 && x < width - 0.5 && y < height - 0.5) {
        out.data[to] = data[((y + 0.5) | 0) * width + ((x + 0.5) | 0)];
      }
    }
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
