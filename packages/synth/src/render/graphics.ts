import { enclose, holdsCentre, type Box, type Graphic, type Segment } from '@legr/table/internal';
import type { Scene } from './scene';

/** A scene's graphics as a PDF's reader gives them, cut to the image. Fills under `thinnest` pixels are rules. */
export function graphicsOf(
  { embedded, shapes, fills }: Scene,
  segments: readonly Segment[],
  [width, height]: readonly [width: number, height: number],
  thinnest: number,
): Graphic[] {
  const paths = shapes
    .map(({ points }) => enclose(points.map(([x, y]): Box => [x - 0.5, y - 0.5, x + 0.5, y + 0.5])) as Box)
    .filter((path) => !embedded.some(({ box, kind }) => kind === 'picture' && holdsCentre(box, path)));
  const bars = fills
    .filter(({ box: [x0, y0, x1, y1] }) => Math.min(x1 - x0, y1 - y0) >= thinnest)
    .filter((fill) => !segments.some(({ box }) => holdsCentre(fill.box, box)));
  return [
    ...embedded,
    ...paths.map((box): Graphic => ({ box, kind: 'shape' })),
    ...bars.map(({ box }): Graphic => ({ box, kind: 'bar' })),
  ].flatMap(({ box: [x0, y0, x1, y1], kind }) => {
    const box: Box = [Math.max(0, x0), Math.max(0, y0), Math.min(width, x1), Math.min(height, y1)];
    return box[0] < box[2] && box[1] < box[3] ? [{ box, kind }] : [];
  });
}
