import { isDeepStrictEqual } from 'node:util';
import { addFeatures, listFeatures, PRESETS, type Model } from '@legr/model';
import { initialWeights, type Weights } from '@legr/nn';
import { InputError, Random } from '@legr/table/internal';
import type { TrainConfig } from './config';
import { createTask } from './tasks';
import { loadStages } from './variant';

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
function withTrained(fresh: Weights, trained: Weights = new Map()): Weights {
  return new Map(
    [...fresh].map(([name, weight]) => {
      const known = trained.get(name);
      return [name, known && isDeepStrictEqual(known.shape, weight.shape) ? known : weight];
    }),
  );
}

/** The model that a run starts from: `init` with any newer features at zero, or else random weights of the preset. */
export async function startingModel(config: TrainConfig, init: Model | undefined): Promise<Model> {
  const preset = PRESETS[config.preset];
  if (init && init.config.kind !== preset.kind) {
    throw new InputError(
      `the config trains a ${preset.kind}, but the starting weights are a ${init.config.kind}'s`,
    );
  }
  const stages = await loadStages(config.variant, init?.config ?? preset);
  // A replaced embedding reads the features in its own way, so its weights cannot be widened for it.
  const start =
    init && (init.config.replaced?.includes('embedding') ? init : addFeatures(init, stages.features));
  let model = start?.config ?? listFeatures(preset, stages.features);
  if (start && !config.variant) return start;
  if (config.variant) model = { ...model, replaced: Object.keys(stages) };
  const random = new Random(config.seed);
  const fresh = initialWeights(createTask(model, config, stages).network(true), () => random.normal());
  return { config: model, weights: withTrained(fresh, start?.weights) };
}
