import { cropImage, type GrayImage, padBox } from '@legr/table';
import { type Component, findComponents, heightOf, paint, peakOf, widthOf } from '../image/components';
import { FAINTEST_INK } from '../image/glyphs';
import { background, darkest } from '../image/morphology';
import { blankImage, brightness, invert } from '../image/pixels';

/** The strength of the text at each pixel, whatever its ground: paper, shading, or a dark band under light letters. */
export function flatten(image: GrayImage, textHeight: number): GrayImage {
  const radius = Math.max(3, Math.round(0.35 * textHeight));
  const ground = background(image, radius);
  const ink = blankImage(image.width, image.height);
  for (let i = 0; i < ink.data.length; i++) {
    // Against the ground's brightness, so that text on shading is as strong as text on white.
    ink.data[i] = (255 * (ground.data[i] - image.data[i])) / Math.max(ground.data[i], 128);
  }
  removeGrain(ink);
  const white = brightness(image)(0.97);
  // Twice, since small letters on a deep ground never get as bright as a pale plate is.
  for (const dark of [0.8 * white, 0.5 * white]) {
    if (ground.data.some((value) => value < dark))
      redrawLightText(image, ground, ink, { white, dark, radius, textHeight });
  }
  return ink;
}

/** The ground follows the brightest grains of a noisy photo, which leaves a haze of ink over all the paper. */
function removeGrain(ink: GrayImage): void {
  const haze = Math.min(80, 2 * brightness(ink)(0.45));
  if (haze === 0) return;
  for (let i = 0; i < ink.data.length; i++)
    ink.data[i] = (255 * Math.max(0, ink.data[i] - haze)) / (255 - haze);
}

interface Sizes {
  white: number;
  /** Plates are darker than this. */
  dark: number;
  radius: number;
  textHeight: number;
}

/** A plate is a dark area too thick to be a stroke. Light letters are the thin holes in it. */
function redrawLightText(image: GrayImage, ground: GrayImage, ink: GrayImage, sizes: Sizes): void {
  const { white, dark, radius, textHeight } = sizes;
  const plates = blankImage(image.width, image.height);
  const solid = invert(ground);
  for (const area of findComponents(invert(image), 255 - dark)) {
    if (heightOf(area) > 0.9 * textHeight && widthOf(area) > textHeight && peakOf(area, solid) > 255 - dark) {
      if (area.area > 1.5 * textHeight ** 2) paint(area, plates, 255);
    }
  }
  const thick = darkest(image, Math.max(2, Math.round(0.3 * textHeight)));
  const letters = findComponents(invert(plates), 255)
    .filter(
      (hole) =>
        heightOf(hole) < 3 * textHeight && peakOf(hole, thick) < dark && !hasLongRun(hole, 3 * textHeight),
    )
    .flatMap((hole) => {
      const level = plateLevel(hole, image, textHeight);
      return level !== undefined && level < 0.9 * dark ? [{ hole, level }] : [];
    });
  const holes = blankImage(image.width, image.height);
  for (const { hole } of letters) paint(hole, holes, 255);
  // The plate between two light strokes would pass for a dark stroke.
  for (const { hole } of letters) {
    eachPixel(hole, 2 * radius, image, (i) => {
      if (plates.data[i] || holes.data[i]) ink.data[i] = 0;
    });
  }
  for (const { hole, level } of letters) {
    const gain = 255 / Math.max(FAINTEST_INK, white - level);
    eachPixel(hole, Math.ceil(radius / 2), image, (i, inside) => {
      if (inside || plates.data[i]) ink.data[i] = Math.min(255, Math.max(0, (image.data[i] - level) * gain));
    });
  }
}

/** A narrow cell between dark rules is a thin hole too, but unlike a word it has long straight edges. */
function hasLongRun({ runs }: Component, length: number): boolean {
  return runs.some((end, i) => i % 3 === 2 && end - runs[i - 1] > length);
}

/** The ground around a light letter. There is none around the gaps in dark text, where darker ink lies near. */
function plateLevel(hole: Component, image: GrayImage, textHeight: number): number | undefined {
  const values = cropImage(image, padBox(hole.box, 0.5 * textHeight)).image.data.sort();
  const [low, level] = [0.14, 0.38].map((quantile) => values[Math.floor(quantile * values.length)]);
  const contrast = peakOf(hole, image) - level;
  return contrast >= FAINTEST_INK && level - low < 0.3 * contrast ? level : undefined;
}

function eachPixel(
  { box }: Component,
  margin: number,
  { width, height }: GrayImage,
  action: (index: number, insideBox: boolean) => void,
): void {
  for (let y = Math.max(0, box[1] - margin); y < Math.min(height, box[3] + margin); y++) {
    for (let x = Math.max(0, box[0] - margin); x < Math.min(width, box[2] + margin); x++) {
      action(y * width + x, y >= box[1] && y < box[3] && x >= box[0] && x < box[2]);
    }
  }
}
