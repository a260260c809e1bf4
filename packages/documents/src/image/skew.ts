import { type Box, enclose, type GrayImage, median } from '@legr/table/internal';

/** The steepest slope that is searched: 5° and a margin. */
const STEEPEST = Math.tan((5.6 * Math.PI) / 180);
const STRIPS = 64;

/** The angle in radians by which the lines of `ink` fall to the right: exactly 0 unless levelling clearly helps. */
export function skewOfInk(ink: GrayImage): number {
  const strips = stripProfiles(ink);
  const reach = Math.ceil(STEEPEST * ink.width);
  const sum = new Float64Array(ink.height + reach + 4);
  // How sharply the rows differ, once a line that drops by `drop` pixels over the width is made level.
  const sharpness = (drop: number): number => {
    sum.fill(0);
    strips.forEach((strip, index) => {
      const shift = Math.round(reach / 2 + 1 - drop * ((index + 0.5) / strips.length - 0.5));
      for (let y = 0; y < strip.length; y++) sum[y + shift] += strip[y];
    });
    let total = 0;
    for (let y = 2; y < sum.length; y++) total += (sum[y] - sum[y - 2]) ** 2;
    return total;
  };
  const step = Math.max(1, reach / 60);
  const rough = best(sharpness, 0, reach - step, step);
  const drop = best(sharpness, rough, step, step / 6);
  return Math.abs(drop) >= 2 && sharpness(drop) > 1.15 * sharpness(0) ? Math.atan(drop / ink.width) : 0;
}

/** The same from the boxes of words: coarse, but quick. */
export function skewOfBoxes(boxes: readonly Box[]): number {
  const extent = enclose(boxes);
  const bin = median(boxes.map((box) => box[3] - box[1])) / 4;
  if (!extent || bin <= 0) return 0;
  const width = extent[2] - extent[0];
  const reach = STEEPEST * width;
  const counts = new Float32Array(
    Math.min(1 << 16, Math.ceil((extent[3] - extent[1] + 2 * reach) / bin) + 2),
  );
  // About the number of pairs of boxes whose middles are level.
  const agreement = (drop: number): number => {
    counts.fill(0);
    let total = 0;
    for (const box of boxes) {
      const x = ((box[0] + box[2]) / 2 - extent[0]) / width;
      const at = Math.round(((box[1] + box[3]) / 2 - extent[1] + reach - drop * x) / bin) + 1;
      total += 2 * counts[at]++ + counts[at - 1] + counts[at + 1];
    }
    return total;
  };
  const drop = best(agreement, 0, reach, Math.max(bin, reach / 40));
  return Math.abs(drop) >= 2 * bin && agreement(drop) > 1.25 * agreement(0) + 2 ? Math.atan(drop / width) : 0;
}

/** The ink in each row of each upright strip of the image. */
function stripProfiles({ width, height, data }: GrayImage): Float32Array[] {
  const count = Math.min(STRIPS, width);
  return Array.from({ length: count }, (_, index) => {
    const [from, to] = [Math.floor((index * width) / count), Math.floor(((index + 1) * width) / count)];
    const profile = new Float32Array(height);
    for (let y = 0; y < height; y++) {
      let sum = 0;
      for (let x = from; x < to; x++) sum += data[y * width + x];
      profile[y] = sum;
    }
    return profile;
  });
}

/** The value with the highest score within `reach` of `centre`; among equals, the nearest. */
function best(score: (value: number) => number, centre: number, reach: number, step: number): number {
  let [winner, top] = [centre, score(centre)];
  for (let offset = step; offset <= reach; offset += step) {
    for (const value of [centre - offset, centre + offset]) {
      const result = score(value);
      if (result > top) [winner, top] = [value, result];
    }
  }
  return winner;
}
