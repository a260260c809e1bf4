import type { Box, GrayImage } from '@legr/table';
import { intersect } from './matrix';
import { boundsOf } from './path';
import type { Polyline } from './path';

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

/** For each scan line from `top`, where the edges cross it: x in 1/256 pixels, times 2, plus 1 going down. */
function crossings(polygons: readonly Polyline[], [left, top, right, bottom]: Box): number[][] {
  const scanLines = Array.from({ length: (bottom - top) * SAMPLES }, (): number[] => []);
  for (const points of polygons) {
    for (let at = 0; at < points.length; at += 2) {
      const next = (at + 2) % points.length;
      const from = (points[at + 1] - top) * SAMPLES - 0.5;
      const to = (points[next + 1] - top) * SAMPLES - 0.5;
      const slope = (points[next] - points[at]) / (to - from);
      const end = Math.min(scanLines.length, Math.ceil(Math.max(from, to)));
      for (let line = Math.max(0, Math.ceil(Math.min(from, to))); line < end; line++) {
        const x = Math.min(right, Math.max(left, points[at] + slope * (line - from))) - left;
        scanLines[line].push(Math.round(x * 256) * 2 + Number(to > from));
      }
    }
  }
  return scanLines;
}

export function fillPolygons(
  { width, data }: GrayImage,
  polygons: readonly Polyline[],
  rule: 'nonzero' | 'evenodd',
  { gray, alpha, clip }: Brush,
): void {
  const bounds = boundsOf(polygons);
  if (!bounds) return;
  const whole: Box = [
    Math.floor(bounds[0]),
    Math.floor(bounds[1]),
    Math.ceil(bounds[2]),
    Math.ceil(bounds[3]),
  ];
  const area = intersect(whole, clip);
  const [left, top, right, bottom] = area;
  if (left >= right || top >= bottom) return;
  const scanLines = crossings(polygons, area);
  // The change in cover from each pixel of a row to the next, where full cover is 256 on every scan line.
  const steps = new Int32Array(right - left + 2);
  const insideMask = rule === 'evenodd' ? 1 : -1;
  for (let y = top; y < bottom; y++) {
    let first = steps.length;
    let last = 0;
    for (let line = (y - top) * SAMPLES; line < (y - top + 1) * SAMPLES; line++) {
      let winding = 0;
      for (const crossing of scanLines[line].sort((a, b) => a - b)) {
        const wasInside = Number((winding & insideMask) !== 0);
        winding += crossing & 1 ? 1 : -1;
        const change = Number((winding & insideMask) !== 0) - wasInside;
        const x = crossing >> 9;
        const fraction = (crossing >> 1) & 255;
        steps[x] += change * (256 - fraction);
        steps[x + 1] += change * fraction;
        first = Math.min(first, x);
        last = Math.max(last, x + 1);
      }
    }
    for (let x = first, cover = 0, at = y * width + left + first; x <= last; x++, at++) {
      cover += steps[x];
      steps[x] = 0;
      if (cover > 0) data[at] += ((gray - data[at]) * alpha * cover) / (256 * SAMPLES) + 0.5;
    }
  }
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
