import type { Box } from '@legr/table';
import type { Frame } from './types';

export const SAME_FRAME: Frame = { toSource: (box) => box, fromSource: (box) => box };

/** The frame of an image made, by way of `step`, from one that has the frame `base`. */
export function chain(base: Frame, step: Frame): Frame {
  return {
    toSource: (box: Box) => base.toSource(step.toSource(box)),
    fromSource: (box: Box) => step.fromSource(base.fromSource(box)),
  };
}
