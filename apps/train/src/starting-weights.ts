import { isDeepStrictEqual } from 'node:util';
import type { Weights } from '@legr/nn';
import { InputError } from '@legr/table';

/** Puts in pretrained weights for part of the backbone, named as `fromTimm` does. */
export function withBackbone(weights: Weights, backbone: Weights): Weights {
  const merged = new Map(weights);
  for (const [part, weight] of backbone) {
    const name = `backbone.${part}`;
    if (!isDeepStrictEqual(weights.get(name)?.shape, weight.shape)) {
      throw new InputError(
        `the pretrained backbone does not fit this preset, at ${name}; Swin-T fits "paper"`,
      );
    }
    merged.set(name, weight);
  }
  return merged;
}

/** Puts in each trained weight that fits. Only those of a replaced stage can fail to. */
export function withTrained(fresh: Weights, trained: Weights = new Map()): Weights {
  return new Map(
    [...fresh].map(([name, weight]) => {
      const known = trained.get(name);
      return [name, known && isDeepStrictEqual(known.shape, weight.shape) ? known : weight];
    }),
  );
}
