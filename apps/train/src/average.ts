import { isDeepStrictEqual } from 'node:util';
import type { Model, ModelConfig } from '@legr/model';
import { InputError } from '@legr/table';

/** The mean of models that were trained on from one another, with the first one's config. */
export function meanModel<Config extends ModelConfig>(models: readonly Model<Config>[]): Model<Config> {
  const [{ config, weights }] = models;
  const means = [...weights].map(([name, { shape, data }]) => {
    const parts = models.map((model) => {
      const part = model.weights.get(name);
      if (part && isDeepStrictEqual(part.shape, shape)) return part.data;
      throw new InputError(`the weights cannot be averaged, as they differ in the shape of ${name}`);
    });
    const mean = data.map((_, at) => parts.reduce((sum, part) => sum + part[at], 0) / parts.length);
    return [name, { shape, data: mean }] as const;
  });
  return { config, weights: new Map(means) };
}
