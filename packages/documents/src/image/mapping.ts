import type { Box } from '@legr/table';
import type { Mapping } from './types';

export const UNMAPPED: Mapping = { toSource: (box) => box, fromSource: (box) => box };

/** The mapping of an image made, by way of `step`, from one that has the mapping `base`. */
export function chain(base: Mapping, step: Mapping): Mapping {
  return {
    toSource: (box: Box) => base.toSource(step.toSource(box)),
    fromSource: (box: Box) => step.fromSource(base.fromSource(box)),
  };
}
