import {
  PAGE_FEATURES,
  STANDARD_FEATURES,
  VERSION_1_FEATURES,
  type Feature,
  type FeatureInput,
} from '@legr/graph';
import { WeightsError } from '@legr/nn';
import type { ModelConfig } from './config';
import type { Model } from './weights';

const namesOf = (features: readonly Feature[]): string[] => features.flatMap(({ columns }) => columns);

const listed = (config: ModelConfig): string[] => config.features ?? namesOf(VERSION_1_FEATURES);

function pick(names: readonly string[], own: readonly Feature[]): Feature[] {
  const picked: Feature[] = [];
  for (let at = 0; at < names.length; at += picked[picked.length - 1].columns.length) {
    const feature = [...own, ...PAGE_FEATURES].find(
      ({ columns }) => columns.length > 0 && columns.every((name, index) => name === names[at + index]),
    );
    if (!feature) {
      throw new WeightsError(
        `these weights were trained on the feature ${names[at]}; pass it in the "features" stage, or upgrade LEGR`,
      );
    }
    picked.push(feature);
  }
  return picked;
}

/** The features that `config` lists, from the standard ones and the caller's `own`. */
export function trainedFeatures(config: ModelConfig, own: readonly Feature[] = []): Feature[] {
  const picked = pick(listed(config), own);
  const unused = own.find((feature) => !picked.includes(feature));
  if (unused)
    throw new WeightsError(`these weights lack the feature ${unused.columns[0]}; add it with addFeatures`);
  return picked;
}

/** The configuration with every standard feature and the caller's `own` listed, after those that it had. */
export function listFeatures<Config extends ModelConfig>(
  config: Config,
  own: readonly Feature[] = [],
): Config {
  const standard = config.kind === 'finder' ? PAGE_FEATURES : STANDARD_FEATURES;
  return {
    ...config,
    features: [...new Set([...listed(config), ...namesOf([...standard, ...own])])],
  };
}

/** The weights that read the features, with the inputs whose columns are their rows. */
const READERS: Record<string, FeatureInput[]> = {
  'embedding.describe.weight': ['box', 'text'],
  'embedding.position.weight': ['position'],
  'geometry.weight': ['pairs'],
};

/** The model with the features of `listFeatures`. The new ones get weights of zero, so no output changes. */
export function addFeatures<Config extends ModelConfig>(
  model: Model<Config>,
  own: readonly Feature[] = [],
): Model<Config> {
  const config = listFeatures(model.config, own);
  const weights = new Map(model.weights);
  for (const [name, inputs] of Object.entries(READERS)) {
    const [before, after] = [model.config, config].map((entry) => {
      const features = pick(listed(entry), own);
      return inputs.flatMap((input) => namesOf(features.filter((feature) => feature.input === input)));
    });
    if (before.length === after.length) continue;
    const old = weights.get(name);
    if (old?.shape[0] !== before.length)
      throw new WeightsError(`features cannot be added, as a replaced stage has no ${name}`);
    const width = old.shape[1];
    const data = new Float32Array(after.length * width);
    before.forEach((column, row) =>
      data.set(old.data.subarray(row * width, (row + 1) * width), after.indexOf(column) * width),
    );
    weights.set(name, { shape: [after.length, width], data });
  }
  return { config, weights };
}
