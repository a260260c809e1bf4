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
  const taps = (axis: 0 | 1, bin: number, size: number): [pixel: number, weight: number][] => {
    const centre = box[axis] + ((bin + 0.5) / bins) * (box[axis + 2] - box[axis]) - 0.5;
    const inside = Number(centre >= -1 && centre <= size);
    const at = Math.max(0, Math.min(size - 1, centre));
    const low = Math.floor(at);
    return [
      [low, inside * (1 - at + low)],
      [Math.min(size - 1, low + 1), inside * (at - low)],
    ];
  };
  const columns = Array.from({ length: bins }, (_, bin) => taps(0, bin, map.width));
  for (let bin = 0; bin < bins; bin++) {
    const rows = taps(1, bin, map.height);
    for (const column of columns) {
      for (const [y, down] of rows) {
        for (const [x, across] of column) {
          samples.index.push(map.offset + y * map.width + x);
          samples.weight.push(down * across);
        }
      }
    }
  }
}

/** Reads `map` `[B, H, W, C]` at planned samples: `index` `[R, 4]` and `weight` `[R, 1, 4]` give `[R, 1, C]`. */
export function roiAlign(ops: Ops, map: Tensor, index: Tensor, weight: Tensor): Tensor {
  return ops.matmul(weight, ops.gather(ops.reshape(map, [-1, channels(map)]), index));
}
