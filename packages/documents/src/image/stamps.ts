/** Takes coloured stamps off the print that they cover, so that it is read and their own letters are not. */
import { type Box, cropImage, type GrayImage } from '@legr/table/internal';
import { type Component, findComponents, heightOf, widthOf } from './components';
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
    const parts = findComponents(squares, 1);
    const outlines = parts.filter(isOutline);
    const within = (outer: Component, { box }: Component): boolean =>
      box.every((edge, at) => (at < 2 ? edge >= outer.box[at] : edge <= outer.box[at]));
    const print = parts.filter((part) => !outlines.some((outline) => within(outline, part)));
    const printed = print.reduce((sum, { area }) => sum + area, 0);
    for (const outline of outlines) {
      if (outlines.some((other) => other !== outline && within(other, outline))) continue;
      const [x0, y0, x1, y1] = outline.box.map((edge) => edge * side);
      const box = [x0, y0, Math.min(width, x1), Math.min(height, y1)] as const;
      lighten(gray, colour, box, index + 1, printed > outline.area / 4 ? FADED : ERASED);
    }
  });
}

function isOutline(component: Component): boolean {
  const { box, runs } = component;
  const [width, height] = [widthOf(component), heightOf(component)];
  if (Math.min(width, height) < SMALLEST || Math.max(width, height) > LARGEST) return false;
  const corners = new Set<string>();
  for (let at = 0; at < runs.length; at += 3) {
    const [y, from, to] = runs.slice(at, at + 3);
    const end = y - box[1] < CORNER * height ? 'top' : box[3] - 1 - y < CORNER * height ? 'bottom' : '';
    if (end && from - box[0] < CORNER * width) corners.add(`${end} left`);
    if (end && box[2] - to < CORNER * width) corners.add(`${end} right`);
  }
  return corners.size < 2;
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
