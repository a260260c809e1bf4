import { mapBox, type Box, type GrayImage } from '@legr/table/internal';

/** A table's image at the backbone's scale, 0 for paper and 1 for ink, with its nodes' boxes on it. */
export interface Ink {
  width: number;
  height: number;
  data: Float32Array;
  boxes: Box[];
}

/** Keeps a few far-flung segments from costing more than a dense table of as many would. */
const PIXELS_PER_NODE = 6000;
const FREE_PIXELS = 250_000;

/** Resamples what lies under `bounds` by `scale`, averaging over areas so that thin rules survive. */
export function toInk(image: GrayImage, boxes: readonly Box[], bounds: Box, wantedScale: number): Ink {
  const [boundsWidth, boundsHeight] = [bounds[2] - bounds[0], bounds[3] - bounds[1]];
  const budget = FREE_PIXELS + PIXELS_PER_NODE * boxes.length;
  const fitting = Math.sqrt(budget / (boundsWidth * boundsHeight));
  const scale = Math.min(wantedScale, fitting, budget / 32 / Math.max(boundsWidth, boundsHeight));
  const [width, height] = [boundsWidth, boundsHeight].map((side) => Math.max(1, Math.ceil(side * scale)));
  const [lefts, rights] = spans(bounds[0], bounds[2], scale, width, image.width);
  const [tops, bottoms] = spans(bounds[1], bounds[3], scale, height, image.height);

  const data = new Float32Array(width * height);
  const sums = new Float64Array(image.width + 1);
  for (let y = 0; y < height; y++) {
    sumRows(image, tops[y], bottoms[y], lefts[0], rights[width - 1], sums);
    average(sums, lefts, rights, bottoms[y] - tops[y], data.subarray(y * width));
  }
  return {
    width,
    height,
    data,
    boxes: boxes.map((box) => mapBox(box, scale, -bounds[0] * scale, -bounds[1] * scale)),
  };
}

/** Makes `sums[x]` the total of the pixels from `left` up to `x`, in the rows from `top` up to `bottom`. */
function sumRows(
  { data, width }: GrayImage,
  top: number,
  bottom: number,
  left: number,
  right: number,
  sums: Float64Array,
): void {
  const [first, end] = [top * width, bottom * width];
  let total = (sums[left] = 0);
  for (let x = left; x < right; x++) {
    let column = 0;
    for (let at = first + x; at < end; at += width) column += data[at];
    sums[x + 1] = total += column;
  }
}

function average(
  sums: Float64Array,
  lefts: Int32Array,
  rights: Int32Array,
  rows: number,
  out: Float32Array,
): void {
  for (let x = 0; x < lefts.length; x++) {
    const count = (rights[x] - lefts[x]) * rows;
    if (count > 0) out[x] = 1 - (sums[rights[x]] - sums[lefts[x]]) / (255 * count);
  }
}

/** The first and past-the-last source pixel of each of `count` target pixels. */
function spans(
  from: number,
  to: number,
  scale: number,
  count: number,
  size: number,
): [Int32Array, Int32Array] {
  const limit = Math.max(0, Math.min(size, Math.round(to)));
  const [starts, ends] = [new Int32Array(count), new Int32Array(count)];
  for (let i = 0; i < count; i++) {
    const start = Math.round(from + i / scale);
    starts[i] = Math.max(0, Math.min(limit, start));
    ends[i] = Math.max(0, Math.min(limit, Math.max(start + 1, Math.round(from + (i + 1) / scale))));
  }
  return [starts, ends];
}
