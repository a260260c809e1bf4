import { enclose, textHeight, type GrayImage, type Rule, type Segment } from '@legr/table/internal';
import { LINE, type Dividers } from '../layout/dividers';
import { detectDividers } from './detect-dividers';

/** The rules of an image with the text `segments`, found by the scan that `layOut` runs. */
export function findRules(image: GrayImage, segments: readonly Segment[]): Rule[] {
  const boxes = segments.map(({ box }) => box);
  const bounds = enclose(boxes);
  if (!bounds) return [];
  const unit = textHeight(segments);
  return toRules(detectDividers(image, boxes, bounds, unit, Infinity)());
}

export function toRules({ horizontal, vertical }: Dividers): Rule[] {
  return [horizontal, vertical].flatMap((dividers, axis) =>
    dividers.map(({ at, from, to, steps }): Rule => ({
      box: axis === 0 ? [from, at - 0.5, to, at + 0.5] : [at - 0.5, from, at + 0.5, to],
      kind: steps === LINE ? 'line' : 'shade',
      scanned: true,
    })),
  );
}
