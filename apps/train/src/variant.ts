import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { ModelConfig, Stages } from '@legr/model';
import { InputError } from '@legr/table';
import { VARIANTS, type Variant } from './ablation/variants';

/** The stages that a config's `variant` replaces. */
export async function loadStages(variant: string | undefined, model: ModelConfig): Promise<Partial<Stages>> {
  if (variant === undefined) return {};
  if (model.kind !== 'recognizer') throw new InputError('only a recognizer has variants');
  if (Object.hasOwn(VARIANTS, variant)) return VARIANTS[variant as keyof typeof VARIANTS](model);
  if (!existsSync(variant)) {
    throw new InputError(
      `the variant ${variant} is neither a file nor one of ${Object.keys(VARIANTS).join(', ')}`,
    );
  }
  const module = (await import(pathToFileURL(variant).href)) as { default?: Variant };
  if (typeof module.default !== 'function')
    throw new InputError(`${variant} must export by default a function that returns stages`);
  return module.default(model);
}
