import { boxArea, type Box } from '@legr/table/internal';
import type { Page } from '../types';
import { compose, invert, rotation, transformBox } from './matrix';
import type { View } from './pdfium/render';

/** Posters and plans get a lower resolution, which keeps them within this many pixels. */
const MOST_PIXELS = 40_000_000;

export type MappedView = View & Pick<Page, 'toSource' | 'fromSource'>;

/** Shows `area` of a page, turned so that text at `angle` is upright. */
export function viewOf(area: Box, angle: number, dpi: number): MappedView {
  const scale = Math.min(dpi / 72, Math.sqrt(MOST_PIXELS / boxArea(area)));
  const turned = compose([scale, 0, 0, scale, 0, 0], rotation(-angle));
  const [x0, y0, x1, y1] = transformBox(turned, area);
  const matrix = compose([1, 0, 0, 1, -x0, -y0], turned);
  const inverse = invert(matrix);
  return {
    matrix,
    width: Math.max(1, Math.round(x1 - x0)),
    height: Math.max(1, Math.round(y1 - y0)),
    toSource: (box) => transformBox(inverse, box),
    fromSource: (box) => transformBox(matrix, box),
  };
}

/** Shows `box` of a view, with `scale` pixels to one of the view's. */
export function zoom({ matrix }: View, box: Box, scale: number): View {
  return {
    matrix: compose([scale, 0, 0, scale, -scale * box[0], -scale * box[1]], matrix),
    width: Math.max(1, Math.ceil(scale * (box[2] - box[0]))),
    height: Math.max(1, Math.ceil(scale * (box[3] - box[1]))),
  };
}
