import type { ExtractOptions } from '../options';
import { extractOptionsOf } from './recipe';
import type { Job } from './types';

/** The options of the extractor's call for a job. Its weights are those of the extractor, and its outcome selects the tables. */
export function optionsFor({ source, segments, password, recipe }: Job): ExtractOptions {
  const options = extractOptionsOf({
    ...recipe,
    model: undefined,
    match: undefined,
    minConfidence: undefined,
  });
  return {
    onlyTableWords: recipe.format !== 'json' || recipe.stack,
    ...options,
    source: source || undefined,
    segments,
    password,
  };
}
