import type { Layers, Tensor } from '@legr/nn';

export interface LkpanConfig {
  width: number;
  /** The side of the large kernels; odd. */
  kernel: number;
}

/** Fuses a pyramid, finest level first, into one map the size of the finest. */
export function lkpan(nn: Layers, levels: readonly Tensor[], { width, kernel }: LkpanConfig): Tensor {
  const { ops } = nn;
  const enlarge = (map: Tensor, like: Tensor): Tensor =>
    ops.crop(ops.unfold(ops.concat([map, map, map, map]), 2), like);
  /** Each level plus all the coarser ones, enlarged. */
  const topDown = (maps: Tensor[]): Tensor[] =>
    maps.reduceRight<Tensor[]>(
      (done, map) => [done[0] ? ops.add(map, enlarge(done[0], map)) : map, ...done],
      [],
    );
  // Depthwise, then pointwise: a full 9×9 convolution would cost more than the rest of the model.
  const largeKernel = (name: string, map: Tensor): Tensor =>
    ops.add(map, ops.relu(nn.linear(name, nn.depthwise(name, map, kernel), width, { gain: 0.5 })));

  const lateral = levels.map((map, level) => nn.linear(`lateral${level}`, map, width));
  const path = topDown(lateral).map((map, level) => largeKernel(`down${level}`, map));
  for (let level = 1; level < path.length; level++) {
    const finer = nn.linear(`reduce${level}`, ops.fold(ops.pad(path[level - 1], 2), 2), width, { gain: 0.5 });
    path[level] = largeKernel(`up${level}`, ops.add(path[level], finer));
  }
  return nn.norm('norm', topDown(path)[0]);
}
