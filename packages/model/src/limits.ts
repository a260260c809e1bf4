import { InputError, LimitError, type Segment } from '@legr/table';

/** The most segments in one table, or on one page that is searched for tables. */
export const MAX_SEGMENTS = 20_000;

export function checkSegments(segments: readonly Segment[]): void {
  if (segments.length > MAX_SEGMENTS) {
    throw new LimitError(
      `there are ${segments.length} segments, past the limit of ${MAX_SEGMENTS} for one table or page`,
    );
  }
  segments.forEach(({ text, box }, index) => {
    if (typeof text !== 'string') throw new InputError(`segment ${index} has no text`);
    if (
      box?.length !== 4 ||
      !box.every((side) => Math.abs(side) < 1e9) ||
      box[2] < box[0] ||
      box[3] < box[1]
    ) {
      throw new InputError(
        `segment ${index} has the box ${JSON.stringify(box)}; expected [x0, y0, x1, y1], top left first`,
      );
    }
  });
}
