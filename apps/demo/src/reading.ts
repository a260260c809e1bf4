import type { DocumentPage } from '@legr/documents';
import { enclose, type Box, type Result, type Rule, type Segment } from '@legr/table/internal';

/** A map of the plane, in the order of SVG's `matrix()`. `g` and `h` are only there for a photo's perspective. */
export type Matrix = readonly [
  a: number,
  b: number,
  c: number,
  d: number,
  e: number,
  f: number,
  g?: number,
  h?: number,
];

/** A page as the model saw it: upright, level and grey. It can be stored, and sent to the worker. */
export interface PageView {
  number: number;
  width: number;
  height: number;
  /** A PNG, so that the model can be given the very same pixels again. */
  picture: Blob;
  segments: Segment[];
  rules?: Rule[];
  /** The index in the result's `segments` of this page's first one. */
  first: number;
  textSource: DocumentPage['textSource'];
  source: DocumentPage['source'];
  toSource: Matrix;
  fromSource: Matrix;
}

/** What was read from a file. The result's boxes are in the file's coordinates, the pages' in their own. */
export interface Reading {
  result: Result;
  pages: PageView[];
  /** The file is one picture that the browser can show, and that reads the same on any background. */
  opaque?: boolean;
}

/** The result's segments, index for index, with their boxes on the upright pages. */
export function uprightSegments(pages: readonly PageView[]): Segment[] {
  return pages.flatMap(({ number, segments }) => segments.map((segment) => ({ ...segment, page: number })));
}

export const isAffine = (matrix: Matrix): boolean => matrix.length === 6;

/** The matrix of a function that maps boxes, found from where it sends the corners of a page's middle half. */
export function matrixOf(map: (box: Box) => Box, page: { width: number; height: number }): Matrix {
  const [width, height, left, top] = [page.width / 2, page.height / 2, page.width / 4, page.height / 4];
  const corner = (u: number, v: number): Box => {
    const [x, y] = [left + u * width, top + v * height];
    return map([x, y, x, y]);
  };
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)];
  // The perspective terms of the map from the unit square. Both are 0 where the corners make a parallelogram.
  const [sx, sy] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const p = (sx * (y3 - y2) - (x3 - x2) * sy) / determinant;
  const q = ((x1 - x2) * sy - sx * (y1 - y2)) / determinant;
  const [a, b, g] = [x1 - x0 + p * x1, y1 - y0 + p * y1, p].map((term) => term / width);
  const [c, d, h] = [x3 - x0 + q * x3, y3 - y0 + q * y3, q].map((term) => term / height);
  const [e, f, k] = [x0 - a * left - c * top, y0 - b * left - d * top, 1 - g * left - h * top];
  if (Math.hypot(p, q) < 1e-9) return [a, b, c, d, e, f];
  return [a / k, b / k, c / k, d / k, e / k, f / k, g / k, h / k];
}

export function transformBox([a, b, c, d, e, f, g = 0, h = 0]: Matrix, [x0, y0, x1, y1]: Box): Box {
  const corner = (x: number, y: number): Box => {
    const depth = g * x + h * y + 1;
    const [u, v] = [(a * x + c * y + e) / depth, (b * x + d * y + f) / depth];
    return [u, v, u, v];
  };
  return enclose([corner(x0, y0), corner(x1, y0), corner(x0, y1), corner(x1, y1)]) as Box;
}
