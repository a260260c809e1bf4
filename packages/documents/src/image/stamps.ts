/** Takes coloured stamps off the print that they cover, so that it is read and their own letters are not. */
import {
  type Box,
  boxArea,
  boxAround,
  cropImage,
  type GrayImage,
  intersectionArea,
} from '@legr/table/internal';
import { type Boxed, gapBetween, group } from './grouping';
import { blankImage, brightness } from './pixels';
import type { ColourImage } from './types';

/** A pixel is coloured if its channels differ by this much. */
const LEAST_CHROMA = 50;
/** Colour is looked for in squares, this many along the longer side. */
const SQUARES = 250;
/** A stamp's shorter side and its longer one, in squares. */
const [SMALLEST, LARGEST] = [12, 120];
/** It is round or askew, so this share of each side is empty at its box's corners, unlike those of a coloured grid. */
const CORNER = 0.07;
/** It is drawn in strokes, which colour at most this share of its box, and black print covers at least this share. */
const [MOST_COLOURED, LEAST_PRINTED] = [0.35, 0.003];
/** A stamp is erased with this margin. Where the page also has print in its hue, it only loses this much of its darkness. */
const [ERASED, FADED] = [1.2, 0.7];

/** Squares of one hue that touch, as their runs along the rows. */
interface Patch extends Boxed {
  runs: Boxed[];
}

/** 0 for a grey pixel, or else 1, 2 or 3 for its strongest channel. */
function hueAt(data: ColourImage['data'], at: number): number {
  if (chromaAt(data, at) < LEAST_CHROMA) return 0;
  return data[at] >= Math.max(data[at + 1], data[at + 2]) ? 1 : data[at + 1] > data[at + 2] ? 2 : 3;
}

function chromaAt(data: ColourImage['data'], at: number): number {
  return Math.max(data[at], data[at + 1], data[at + 2]) - Math.min(data[at], data[at + 1], data[at + 2]);
}

/** Changes `gray`, which holds the brightness of `colour`. */
export function removeStamps(gray: GrayImage, colour: ColourImage): void {
  const { width, height, channels, data } = colour;
  const side = Math.ceil(Math.max(width, height) / SQUARES);
  const hues = [1, 2, 3].map(() => blankImage(Math.ceil(width / side) + 1, Math.ceil(height / side) + 1));
  for (let y = 0, step = Math.ceil(side / 4); y < height; y += step) {
    const row = Math.floor(y / side) * hues[0].width;
    for (let x = 0; x < width; x += step) {
      const hue = hueAt(data, (y * width + x) * channels);
      if (hue === 0) continue;
      // Each square spreads by one, which bridges the rules that cross a stamp.
      const at = row + Math.floor(x / side);
      for (const first of [at, at + hues[0].width]) hues[hue - 1].data.fill(1, first, first + 2);
    }
  }
  hues.forEach((squares, index) => {
    const parts = patchesOf(squares);
    const outlines = parts.filter(isOutline);
    const within = (outer: Patch, { box }: Patch): boolean =>
      intersectionArea(outer.box, box) === boxArea(box);
    const printed = areaOf(parts.filter((part) => !outlines.some((outline) => within(outline, part))));
    for (const outline of outlines) {
      if (outlines.some((other) => other !== outline && within(other, outline))) continue;
      const [x0, y0, x1, y1] = outline.box.map((edge) => edge * side);
      const box = [x0, y0, Math.min(width, x1), Math.min(height, y1)] as const;
      lighten(gray, colour, box, index + 1, printed > areaOf([outline]) / 4 ? FADED : ERASED);
    }
  });
}

function patchesOf({ width, height, data }: GrayImage): Patch[] {
  const all: Boxed[] = [];
  for (let y = 0; y < height; y++) {
    const row = data.subarray(y * width, (y + 1) * width);
    for (let from = row.indexOf(1); from >= 0;) {
      const to = (row.indexOf(0, from) + 1 || width + 1) - 1;
      all.push({ box: [from, y, to, y + 1] });
      from = row.indexOf(1, to);
    }
  }
  const touch = (a: Boxed, b: Boxed): boolean => gapBetween(a, b, 0) <= 0 && gapBetween(a, b, 1) <= 0;
  return group(all, 2, touch).map((runs) => ({ box: boxAround(runs), runs }));
}

const areaOf = (patches: readonly Patch[]): number =>
  patches.flatMap(({ runs }) => runs).reduce((sum, { box }) => sum + boxArea(box), 0);

function isOutline({ box: [x0, y0, x1, y1], runs }: Patch): boolean {
  if (Math.min(x1 - x0, y1 - y0) < SMALLEST || Math.max(x1 - x0, y1 - y0) > LARGEST) return false;
  const [dx, dy] = [CORNER * (x1 - x0), CORNER * (y1 - y0)];
  const corners = [x0, x1 - dx].flatMap((x) => [y0, y1 - dy].map((y): Box => [x, y, x + dx, y + dy]));
  return corners.filter((corner) => runs.some(({ box }) => intersectionArea(box, corner) > 0)).length < 2;
}

/** Lightens the pixels by their chroma, so that black stays black and the mean one of `hue` loses `share` of its darkness. */
function lighten(
  gray: GrayImage,
  { width, channels, data }: ColourImage,
  box: Box,
  hue: number,
  share: number,
): void {
  const paper = brightness(cropImage(gray, box).image)(0.7);
  const each = (visit: (at: number, own: number) => void): void => {
    for (let y = box[1]; y < box[3]; y++)
      for (let at = y * width + box[0]; at < y * width + box[2]; at++) visit(at, hueAt(data, at * channels));
  };
  let [coloured, black, darkness, chroma] = [0, 0, 0, 0];
  each((at, own) => {
    if (own === 0 && gray.data[at] < paper / 2) black++;
    if (own !== hue) return;
    coloured++;
    darkness += paper - gray.data[at];
    chroma += chromaAt(data, at * channels);
  });
  const area = (box[2] - box[0]) * (box[3] - box[1]);
  if (coloured > MOST_COLOURED * area || black < LEAST_PRINTED * area || darkness <= 0) return;
  const gain = (share * darkness) / chroma;
  each((at, own) => {
    if ((own === 0 || own === hue) && gray.data[at] < paper)
      gray.data[at] = Math.min(paper, gray.data[at] + gain * chromaAt(data, at * channels));
  });
}
