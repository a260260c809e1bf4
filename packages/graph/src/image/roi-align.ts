import { channels, type Ops, type Tensor } from '@legr/nn';
import type { Box } from '@legr/table';

/** For each bin of each box, the four pixels round its centre and their bilinear weights. */
export interface RoiSamples {
  index: number[];
  weight: number[];
}

/**
 * Plans RoIAlign with one sample a bin and half-pixel alignment, on a map of `width` by `height` whose first
 * pixel is row `offset` of the flattened batch. `box` is in the map's pixels.
 */
export function planRoi(
  samples: RoiSamples,
  box: Box,
  bins: number,
  map: { width: number; height: number; offset: number },
): void {
  const { width, height, offset } = map;
  for (let row = 0; row < bins; row++) {
    const y = box[1] + ((row + 0.5) / bins) * (box[3] - box[1]) - 0.5;
    for (let col = 0; col < bins; col++) {
      const x = box[0] + ((col + 0.5) / bins) * (box[2] - box[0]) - 0.5;
      const inside = Number(x >= -1 && x <= width && y >= -1 && y <= height);
      const left = Math.max(0, Math.min(width - 1, Math.floor(x)));
      const top = Math.max(0, Math.min(height - 1, Math.floor(y)));
      const right = Math.min(width - 1, left + 1);
      const across = Math.max(0, Math.min(1, x - left));
      const down = Math.max(0, Math.min(1, y - top));
      const upper = offset + top * width;
      const lower = offset + Math.min(height - 1, top + 1) * width;
      samples.index.push(upper + left, upper + right, lower + left, lower + right);
      const [above, below] = [inside * (1 - down), inside * down];
      samples.weight.push(above * (1 - across), above * across, below * (1 - across), below * across);
    }
  }
}

/** Reads `map` `[B, H, W, C]` at planned samples: `index` `[R, 4]` and `weight` `[R, 1, 4]` give `[R, 1, C]`. */
export function roiAlign(ops: Ops, map: Tensor, index: Tensor, weight: Tensor): Tensor {
  return ops.matmul(weight, ops.gather(ops.reshape(map, [-1, channels(map)]), index));
}
