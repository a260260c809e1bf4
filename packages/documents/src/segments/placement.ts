import { type Box, InputError } from '@legr/table';
import type { Placement, Size, SourcePage } from './types';

/** Boxes that are in the source's coordinates already. */
export const AS_GIVEN: Placement = () => (box) => box;

/** Boxes in fractions of the page. */
export const FRACTIONS: Placement = (target) => scaler(target.width, target.height);

/** Pixels of an image whose size the file does not give. */
export const PIXELS: Placement = (target) => {
  if (target.unit === 'px') return (box) => box;
  throw new InputError(
    'The segments are in pixels and give no page size, so they cannot be placed on a PDF page.',
  );
};

/** Boxes on a page of this size, in any unit: the OCR may have run at another resolution. */
export function onPage(width: number | undefined, height: number | undefined, otherwise = PIXELS): Placement {
  if (!width || !height) return otherwise;
  return (target) => {
    if (!sameShape({ width, height }, target)) throw otherShape({ width, height }, target);
    return scaler(target.width / width, target.height / height);
  };
}

/** Whether the two aspect ratios are within 5% of each other. */
export function sameShape(a: Size, b: Size): boolean {
  return Math.abs(Math.log(a.width / a.height / (b.width / b.height))) < 0.05;
}

export function otherShape({ width, height }: Size, target: SourcePage): InputError {
  return new InputError(
    `The segments of page ${target.number} are for a page of ${width} × ${height}, which is not the shape of ` +
      `this one (${Math.round(target.width)} × ${Math.round(target.height)}). Was it cropped or turned?`,
  );
}

export function scaler(x: number, y: number): (box: Box) => Box {
  return (box) => [box[0] * x, box[1] * y, box[2] * x, box[3] * y];
}
