import {
  holdsCentre,
  intersectionArea,
  padBox,
  type Box,
  type GrayImage,
  type Segment,
  indexBoxes,
} from '@legr/table/internal';
import { viewOf } from '../view';
import { areAlike, colourAt, type Ground } from './ground';
import { rotation, transformBox } from '../matrix';
import { eachAlone, type PathObject } from '../pdfium/objects';
import { boundsOf, type Subpath } from '../pdfium/outline';
import { render } from '../pdfium/render';
import { signOf } from './sign-shape';
import type { Survey } from '../survey';
import type { LoadedPage } from '../pdfium/loaded-page';

/** The size of a sign, in points. */
const [SMALLEST, LARGEST] = [3, 26];
/** A page with more small shapes or pictures than this shows a map or a plot. */
const [MOST_SHAPES, MOST_ICONS] = [2000, 300];
/** An icon is drawn this many pixels wide to be recognized. */
const ICON_PIXELS = 24;

interface Shape {
  box: Box;
  subpath: Subpath;
  path: PathObject;
}

const extentOf = (box: Box): number => Math.max(box[2] - box[0], box[3] - box[1]);
const isSignSized = (box: Box): boolean => extentOf(box) >= SMALLEST && extentOf(box) <= LARGEST;

function hasSlope({ points }: Subpath): boolean {
  for (let at = 2; at < points.length; at += 2) {
    if (Math.abs(points[at] - points[at - 2]) > 0.5 && Math.abs(points[at + 1] - points[at - 1]) > 0.5)
      return true;
  }
  return false;
}

/** Points all along a shape's outline, turned by `-angle`. */
function trace({ subpath: { points }, path }: Shape, angle: number): number[] {
  const [cos, sin] = rotation(angle);
  const corners = path.fill ? [...points, points[0], points[1]] : points;
  const traced: number[] = [];
  for (let at = 2; at < corners.length; at += 2) {
    for (let share = 0; share <= 1; share += 0.125) {
      const x = corners[at - 2] + share * (corners[at] - corners[at - 2]);
      const y = corners[at - 1] + share * (corners[at + 1] - corners[at - 1]);
      traced.push(x * cos + y * sin, y * cos - x * sin);
    }
  }
  return traced;
}

function isSeen({ box, path }: Shape, ground: Ground): boolean {
  const [x, y] = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
  const near = ground.areasIn([x, y, x, y]).filter(({ order }) => order !== path.order);
  const isCovered = near.some(
    ({ order, kind, alpha }) => order > path.order && kind === 'fill' && alpha > 0.9,
  );
  const stands = [path.fill, path.stroke].some(
    (paint) => paint && !areAlike(paint.rgb, colourAt(near, x, y)),
  );
  return stands && !isCovered && holdsCentre(path.clip, box);
}

/** Ticks and crosses of one or two subpaths. Markers on a chart's line, and outlined letters, are none. */
function drawnSigns({ paths, ground }: Survey, angle: number): Segment[] {
  const sloping = paths.flatMap((path) =>
    path.subpaths.filter(hasSlope).map((subpath) => ({ box: boundsOf(subpath.points), subpath, path })),
  );
  const shapes = sloping.filter(({ box }) => isSignSized(box));
  if (shapes.length > MOST_SHAPES) return [];
  const plots = sloping.filter(
    ({ box, subpath }) => extentOf(box) > LARGEST && !subpath.curved.includes(true),
  );
  const signs: Segment[] = [];
  for (let at = 0; at < shapes.length; at++) {
    const [shape, next] = [shapes[at], shapes.at(at + 1)];
    const alone = signOf(trace(shape, angle));
    const touches = !alone && next && intersectionArea(padBox(shape.box, 1), next.box) > 0;
    const sign = touches ? signOf([...trace(shape, angle), ...trace(next, angle)]) : alone;
    if (!sign) continue;
    const neighbours = [shapes[at - 1], shapes[(at += touches ? 1 : 0) + 1]];
    const box = transformBox(rotation(angle), sign.box);
    const isBeside = (other?: Shape): boolean =>
      other !== undefined && !holdsCentre(other.box, box) && intersectionArea(padBox(box, 2), other.box) > 0;
    if (neighbours.some(isBeside) || plots.some((plot) => holdsCentre(padBox(plot.box, 1), box))) continue;
    if (isSeen(shape, ground)) signs.push({ text: sign.text, box });
  }
  return signs;
}

/** The pixels that differ most from the image's corner. */
function inkOf({ width, data }: GrayImage): number[] {
  const contrast = data.map((gray) => Math.abs(gray - data[0]));
  const threshold = Math.max(40, Math.max(...contrast) / 2);
  const points: number[] = [];
  contrast.forEach((value, at) => value > threshold && points.push(at % width, Math.floor(at / width)));
  return points;
}

/** The tick or the cross that the page shows in `box`, if it does. */
export function signIn(page: LoadedPage, box: Box, angle: number): string | undefined {
  const area = padBox(box, extentOf(box) / ICON_PIXELS);
  return signOf(inkOf(render(page, viewOf(area, angle, (72 * ICON_PIXELS) / extentOf(area)))))?.text;
}

function pictureSigns(page: LoadedPage, { pictures, drawn }: Survey, angle: number): Segment[] {
  const icons = pictures.filter(
    ({ box }) => isSignSized(box) && Math.min(box[2] - box[0], box[3] - box[1]) > 5,
  );
  if (icons.length > MOST_ICONS) return [];
  return eachAlone(
    page,
    drawn,
    icons.map((icon) => [icon]),
    ([{ box }]) => {
      const text = signIn(page, box, angle);
      return text ? [{ text, box }] : [];
    },
  ).flat();
}

/**
 * The page's check boxes, and the ticks and crosses that are drawn or pasted in line with its words. Each gets the
 * height of those words. `angle` is that of the page's text.
 */
export function readSigns(
  page: LoadedPage,
  survey: Survey,
  words: readonly Segment[],
  angle: number,
): Segment[] {
  const boxes = page.fields
    .filter(({ checked }) => checked !== undefined)
    .map(({ box, checked }) => ({ text: checked ? '☑' : '☐', box }));
  const shown = words.length > 0 ? [...drawnSigns(survey, angle), ...pictureSigns(page, survey, angle)] : [];
  if (boxes.length + shown.length === 0) return [];
  const [upright, back] = [rotation(-angle), rotation(angle)];
  const near = indexBoxes(
    words.map(({ text, box }) => ({ text, box: transformBox(upright, box) })),
    64,
  );
  const [left, , right] = transformBox(upright, [0, 0, page.width, page.height]);
  return [...boxes, ...shown].flatMap((sign, index) => {
    const [x0, y0, x1, y1] = transformBox(upright, sign.box);
    const row = near([left, y0 - (y1 - y0), right, y1 + (y1 - y0)]);
    const covered = row.filter(({ box }) => holdsCentre(box, [x0, y0, x1, y1]));
    const isBox = index < boxes.length;
    // A sign may stand in a box that is a character.
    if (!isBox && (row.length === 0 || covered.some(({ text }) => !/[☐□❑]/.test(text)))) return [];
    const height = row.length > 0 ? row[0].box[3] - row[0].box[1] : y1 - y0;
    const box = transformBox(back, [x0, (y0 + y1 - height) / 2, x1, (y0 + y1 + height) / 2]);
    return { text: sign.text, box, spaceAfter: true, bold: false, shaded: survey.ground.isShaded(box) };
  });
}
