import { isDeepStrictEqual } from 'node:util';
import type { Weights } from '@legr/nn';
import { InputError, Random } from '@legr/table';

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

const PAPER = 'backbone.swin.level0.embed.bias';

/**
 * Gives blank paper an embedding, if the backbone is untrained. With none, blank patches stay exactly zero, and each
 * layer norm multiplies their gradient by 316: it drowns all others when clipped, or overflows.
 */
export function withPaperEmbedding(weights: Weights): Weights {
  const bias = weights.get(PAPER);
  if (!bias || bias.data.some((value) => value !== 0)) return weights;
  const random = new Random(0);
  return new Map(weights).set(PAPER, { ...bias, data: bias.data.map(() => 0.3 * random.normal()) });
}
