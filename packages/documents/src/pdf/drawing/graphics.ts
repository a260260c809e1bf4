import {
  boxArea,
  enclose,
  groupBy,
  holdsCentre,
  indexBoxes,
  padBox,
  type Box,
  type Graphic,
  type Segment,
} from '@legr/table/internal';
import { intersect } from '../matrix';
import type { PathObject } from '../pdfium/objects';
import { boundsOf, type Subpath } from '../pdfium/outline';
import type { Survey } from '../survey';
import { areAlike, PAPER, type Ground } from './ground';
import { isThin, isUpright, THICKEST_LINE } from './patches';
import type { Field } from '../pdfium/loaded-page';

/** An outline with this share of its length upright, and the rest in curves, is a box with round corners. */
const BOXLIKE = 0.6;
/** Past this many, the graphics of a kind that start in one square of this side, in points, become one. */
const [MOST_GRAPHICS, SQUARE] = [1000, 24];

function isShape({ points, curved }: Subpath): boolean {
  let [upright, bent] = [0, 0];
  for (let at = 2; at < points.length; at += 2) {
    const [dx, dy] = [points[at] - points[at - 2], points[at + 1] - points[at - 1]];
    if (curved[at / 2]) bent += Math.hypot(dx, dy);
    else if (isUpright(dx, dy)) upright += Math.hypot(dx, dy);
    else if (Math.hypot(dx, dy) > 2 * THICKEST_LINE) return true;
    else bent += Math.hypot(dx, dy);
  }
  return upright < BOXLIKE * (upright + bent);
}

function shapesOf({ subpaths, fill, stroke, clip, order }: PathObject, ground: Ground): Box[] {
  return subpaths.filter(isShape).flatMap(({ points }) => {
    const bounds = boundsOf(points);
    // The dots and mitres of a border.
    if (!stroke && isThin(bounds)) return [];
    const pad = (stroke?.width ?? 0) / 2 + 0.1;
    const box = intersect(padBox(bounds, pad), clip);
    const shows = [fill, stroke].some((paint) => paint && !areAlike(paint.rgb, ground.paper));
    return boxArea(box) > 0 && (shows || ground.isShaded(box, order)) ? [box] : [];
  });
}

function merged(boxes: Box[]): Box[] {
  if (boxes.length <= MOST_GRAPHICS) return boxes;
  const squares = groupBy(boxes, ([x, y]) => Math.floor(y / SQUARE) * 2 ** 16 + Math.floor(x / SQUARE));
  return [...squares.values()].map((own) => enclose(own) as Box);
}

/** What a page shows besides text and rules, in points. `segments` include the signs that were read as text. */
export function findGraphics(
  { paths, pictures, ground }: Survey,
  fields: readonly Field[],
  segments: readonly Segment[],
): Graphic[] {
  let index: ((box: Box) => Segment[]) | undefined;
  const near = (box: Box): Segment[] => (index ??= indexBoxes(segments, 64))(box);
  const isGround = (box: Box): boolean => boxArea(box) > PAPER * boxArea(ground.page);
  const isSign = (box: Box): boolean =>
    near(box).some((sign) => /^[✓✗]$/.test(sign.text) && holdsCentre(sign.box, box));
  const bars = ground.patches
    .filter(({ kind, rgb, box }) => kind === 'fill' && !areAlike(rgb, ground.paper) && !isGround(box))
    .map(({ box }) => box)
    .filter((box) => !near(box).some((word) => holdsCentre(box, word.box)));
  const found: [Graphic['kind'], Box[]][] = [
    ['shape', merged(paths.flatMap((path) => shapesOf(path, ground))).filter((box) => !isSign(box))],
    ['bar', merged(bars)],
    [
      'picture',
      merged(pictures.map(({ box }) => box).filter((box) => !isThin(box) && !isGround(box) && !isSign(box))),
    ],
    ['field', fields.map(({ box }) => box)],
  ];
  return found.flatMap(([kind, boxes]) => boxes.map((box) => ({ box, kind })));
}
