import { enclose } from '@legr/table/internal';
import type { Box, GrayImage } from '@legr/table';

/** A level stretch of ink longer than this, in pixels, is a rule. */
const LONGEST_STROKE = 30;
/** Pixels by which text may reach past the image's edge. */
const SLACK = 4;

/** A summed-area table of the dark pixels that are not in horizontal rules, one wider and taller than the image. */
function summedInk({ width, height, data }: GrayImage): Int32Array {
  const sums = new Int32Array((width + 1) * (height + 1));
  for (let y = 0; y < height; y++) {
    const ink = data.subarray(y * width, (y + 1) * width).map((gray) => Number(gray < 160));
    for (let start = ink.indexOf(1), end: number; start >= 0; start = ink.indexOf(1, end)) {
      end = ink.indexOf(0, start);
      if (end < 0) end = width;
      if (end - start > LONGEST_STROKE) ink.fill(0, start, end);
    }
    for (let x = 0, inRow = 0, at = (y + 1) * (width + 1) + 1; x < width; x++, at++) {
      sums[at] = sums[at - width - 1] + (inRow += ink[x]);
    }
  }
  return sums;
}

/** The shift that puts the most ink under `boxes`, which have the image's scale but not its origin. */
export function findOffset(image: GrayImage, boxes: readonly Box[]): [dx: number, dy: number] {
  const { width, height } = image;
  const sums = summedInk(image);
  const sum = (x: number, y: number): number =>
    sums[Math.min(height, Math.max(0, y)) * (width + 1) + Math.min(width, Math.max(0, x))];
  const whole = boxes.map((box) => box.map(Math.round) as unknown as Box);
  const [left, top, right, bottom] = enclose(whole) ?? [0, 0, width, height];
  let best = { ink: -1, dx: -left, dy: -top };
  for (let dy = -top - SLACK; dy <= height - bottom + SLACK; dy++) {
    for (let dx = -left - SLACK; dx <= width - right + SLACK; dx++) {
      let ink = 0;
      for (const [x0, y0, x1, y1] of whole) {
        ink += sum(x1 + dx, y1 + dy) - sum(x0 + dx, y1 + dy) - sum(x1 + dx, y0 + dy) + sum(x0 + dx, y0 + dy);
      }
      if (ink > best.ink) best = { ink, dx, dy };
    }
  }
  return [best.dx, best.dy];
}
