import { enclose, type GrayImage, type Rule, type Segment } from '@legr/table/internal';
import { LINE } from '../layout/dividers';
import { textHeight } from '../layout/text-size';
import { detectDividers } from './detect-dividers';

/** The rules of a whole image, found by the scan that `layOut` runs. `segments` say where its text is. */
export function findRules(image: GrayImage, segments: readonly Segment[]): Rule[] {
  const boxes = segments.map(({ box }) => box);
  const frame = enclose(boxes);
  if (!frame) return [];
  const [, { horizontal, vertical }] = detectDividers(image, boxes, frame, textHeight(segments), Infinity);
  return [horizontal, vertical].flatMap((dividers, axis) =>
    dividers.map(({ at, from, to, steps }): Rule => ({
      box: axis === 0 ? [from, at - 0.5, to, at + 0.5] : [at - 0.5, from, at + 0.5, to],
      kind: steps === LINE ? 'line' : 'shade',
    })),
  );
}
