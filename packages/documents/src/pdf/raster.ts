import { boxArea } from '@legr/table';
import type { Box, GrayImage } from '@legr/table';
import { intersect } from './matrix';
import { boundsOf } from './path';
import type { FillRule, Polyline } from './path';

/** How to lay ink on an image. The clip is in whole pixels and inside the image. */
export interface Brush {
  gray: number;
  alpha: number;
  clip: Box;
}

/** Scan lines in each row of pixels. */
const SAMPLES = 4;

/** Rounds to whole pixels and keeps at least one, so that hairlines stay sharp and tiles leave no seam. */
export function snap([x0, y0, x1, y1]: Box): Box {
  const side = (low: number, high: number): number[] =>
    Math.round(low) < Math.round(high)
      ? [Math.round(low), Math.round(high)]
      : [Math.floor((low + high) / 2), Math.floor((low + high) / 2) + 1];
  const [[left, right], [top, bottom]] = [side(x0, x1), side(y0, y1)];
  return [left, top, right, bottom];
}

export function fillBox({ width, data }: GrayImage, box: Box, { gray, alpha, clip }: Brush): void {
  const [x0, y0, x1, y1] = intersect(snap(box), clip);
  for (let y = y0; y < y1 && x0 < x1; y++) {
    if (alpha === 1) data.fill(gray, y * width + x0, y * width + x1);
    else for (let at = y * width + x0; at < y * width + x1; at++) data[at] += (gray - data[at]) * alpha + 0.5;
  }
}

/** Keys for one scan line. */
const LINE = 2 ** 30;

/**
 * Where the edges cross the scan lines of `area`, in order. Each key is `LINE` times the scan line, plus twice
 * x in 1/256 pixels, plus 1 for an edge that runs down.
 */
function crossings(polygons: readonly Polyline[], area: Box): Float64Array {
  const keys: number[] = [];
  const width = area[2] - area[0];
  const lines = (area[3] - area[1]) * SAMPLES;
  for (const points of polygons) {
    for (let at = 0; at < points.length; at += 2) {
      const next = at + 2 < points.length ? at + 2 : 0;
      const from = (points[at + 1] - area[1]) * SAMPLES - 0.5;
      const to = (points[next + 1] - area[1]) * SAMPLES - 0.5;
      const slope = (points[next] - points[at]) / (to - from);
      const end = Math.min(lines, Math.ceil(Math.max(from, to)));
      for (let line = Math.max(0, Math.ceil(Math.min(from, to))); line < end; line++) {
        const x = Math.min(width, Math.max(0, points[at] - area[0] + slope * (line - from)));
        keys.push(line * LINE + Math.round(x * 256) * 2 + (to > from ? 1 : 0));
      }
    }
  }
  return new Float64Array(keys).sort();
}

/** The whole pixels that `box` touches. */
export function outward(box: Box): Box {
  return [Math.floor(box[0]), Math.floor(box[1]), Math.ceil(box[2]), Math.ceil(box[3])];
}

export function fillPolygons(
  { width, data }: GrayImage,
  polygons: readonly Polyline[],
  rule: FillRule,
  { gray, alpha, clip }: Brush,
): void {
  const area = intersect(outward(boundsOf(polygons) ?? [0, 0, 0, 0]), clip);
  if (!(boxArea(area) > 0)) return;
  const keys = crossings(polygons, area);
  // The change in cover from each pixel of a row to the next, where full cover is 256 on every scan line.
  const steps = new Int32Array(area[2] - area[0] + 2);
  const insideMask = rule === 'evenodd' ? 1 : -1;
  const strength = alpha / (256 * SAMPLES);
  for (let index = 0; index < keys.length;) {
    const row = Math.floor(keys[index] / (LINE * SAMPLES));
    let first = steps.length;
    let last = 0;
    // Every scan line leaves the shape again, so the winding number needs no reset between them.
    for (let winding = 0; index < keys.length && keys[index] < (row + 1) * LINE * SAMPLES; index++) {
      const crossing = keys[index] & (LINE - 1);
      const wasInside = winding & insideMask ? 1 : 0;
      winding += crossing & 1 ? 1 : -1;
      const change = (winding & insideMask ? 1 : 0) - wasInside;
      const x = crossing >> 9;
      const fraction = (crossing >> 1) & 255;
      steps[x] += change * (256 - fraction);
      steps[x + 1] += change * fraction;
      first = Math.min(first, x);
      last = Math.max(last, x + 1);
    }
    for (let x = first, cover = 0, at = (area[1] + row) * width + area[0] + first; x <= last; x++, at++) {
      cover += steps[x];
      steps[x] = 0;
      if (cover > 0) data[at] += (gray - data[at]) * strength * cover + 0.5;
    }
  }
}

/** The cover of a shape over `area`, from 0 to 255. */
export function coverOf(polygons: readonly Polyline[], rule: FillRule, area: Box): GrayImage {
  const width = Math.max(0, area[2] - area[0]);
  const height = Math.max(0, area[3] - area[1]);
  const cover = { width, height, data: new Uint8Array(width * height) };
  const moved = polygons.map((points) => points.map((value, at) => value - area[at & 1]));
  fillPolygons(cover, moved, rule, { gray: 255, alpha: 1, clip: [0, 0, width, height] });
  return cover;
}

/** Lays ink through `stencil`, whose values are cover from 0 to 255, with its corner at (x, y). */
export function stamp(
  { width, data }: GrayImage,
  stencil: GrayImage,
  x: number,
  y: number,
  brush: Brush,
): void {
  const { gray, clip } = brush;
  const strength = brush.alpha / 255;
  const left = Math.max(x, clip[0]);
  const right = Math.min(x + stencil.width, clip[2]);
  const bottom = Math.min(y + stencil.height, clip[3]);
  for (let row = Math.max(y, clip[1]); row < bottom; row++) {
    let from = (row - y) * stencil.width + left - x;
    for (let at = row * width + left; at < row * width + right; at++) {
      const cover = stencil.data[from++];
      if (cover > 0) data[at] += (gray - data[at]) * strength * cover + 0.5;
    }
  }
}
