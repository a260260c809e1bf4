import { type Box, InputError } from '@legr/table';
import type { Placement } from './types';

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
    const [x, y] = [target.width / width, target.height / height];
    if (Math.abs(Math.log(x / y)) < 0.05) return scaler(x, y);
    throw new InputError(
      `The segments of page ${target.number} are for a page of ${width} × ${height}, which is not the shape of ` +
        `this one (${Math.round(target.width)} × ${Math.round(target.height)}). Was it cropped or turned?`,
    );
  };
}

export function scaler(x: number, y: number): (box: Box) => Box {
  return (box) => [box[0] * x, box[1] * y, box[2] * x, box[3] * y];
}
