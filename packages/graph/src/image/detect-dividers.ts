import type { Box, GrayImage } from '@legr/table';
import { DARKER, fuseDividers, LIGHTER, type Divider, type Dividers } from '../layout/dividers';
import { quantile } from '../layout/text-size';

/** The faintest change of grey that counts on a clean image: pale zebra stripes are about this strong. */
const FAINTEST = 8;
const STRONG = 28;

/** Finds the drawn lines and the borders of shading inside `frame`, as long, straight changes of grey. */
export function detectDividers(image: GrayImage, text: readonly Box[], frame: Box, unit: number): Dividers {
  const pixels = wholePixels(image, frame, 0);
  const scan = {
    image,
    pixels,
    unit,
    mask: textMask(image, text, unit),
    threshold: threshold(image, pixels),
  };
  return { horizontal: fuseDividers(edges(scan, 0), unit), vertical: fuseDividers(edges(scan, 1), unit) };
}

interface Scan {
  image: GrayImage;
  pixels: Box;
  unit: number;
  mask: Uint8Array;
  threshold: number;
}

function wholePixels({ width, height }: GrayImage, box: Box, margin: number): Box {
  const clamp = (value: number, size: number): number => Math.max(0, Math.min(size, Math.round(value)));
  return [
    clamp(box[0] - margin, width),
    clamp(box[1] - margin, height),
    clamp(box[2] + margin, width),
    clamp(box[3] + margin, height),
  ];
}

function textMask(image: GrayImage, text: readonly Box[], unit: number): Uint8Array {
  const mask = new Uint8Array(image.width * image.height);
  for (const box of text) {
    const [x0, y0, x1, y1] = wholePixels(image, box, 1 + 0.06 * unit);
    for (let y = y0; y < y1; y++) mask.fill(1, y * image.width + x0, y * image.width + x1);
  }
  return mask;
}

/** Rises with the grain of a scan, which a spread of neighbouring pixels shows. */
function threshold({ data, width }: GrayImage, [x0, y0, x1, y1]: Box): number {
  if (x1 - x0 < 3 || y1 <= y0) return FAINTEST;
  const changes = Array.from({ length: 256 }, (_, i) => {
    const at =
      (y0 + Math.floor((i / 256) * (y1 - y0))) * width + x0 + Math.floor(((i * 0.618) % 1) * (x1 - x0 - 2));
    return Math.abs(data[at] - data[at + 2]);
  });
  return Math.min(48, Math.max(FAINTEST, 5 * quantile(changes, 0.5)));
}

/** Runs along `axis` on which the grey changes the same way across it, and that are not just text. */
function edges({ image, pixels, unit, mask, threshold }: Scan, axis: 0 | 1): Divider[] {
  const { data, width } = image;
  const [along, across] = axis === 0 ? [1, width] : [width, 1];
  const [start, end] = [pixels[axis], pixels[axis + 2]];
  const stride = Math.max(1, Math.round(unit / 5));
  const shortest = (axis === 0 ? 1.4 : 1.1) * unit;
  const found: Divider[] = [];
  for (let at = pixels[1 - axis] + 1; at < pixels[3 - axis] - 1; at++) {
    let [steps, from, last, free, total] = [0, 0, 0, 0, 0];
    // One step past the end closes the last run.
    for (let position = start; position < end + stride; position += stride) {
      const index = at * across + position * along;
      const change = position < end ? data[index - across] - data[index + across] : 0;
      const here = change >= threshold ? DARKER : change <= -threshold ? LIGHTER : 0;
      // A run survives one missed sample: a crossing rule, or the gap of a dotted one.
      if (steps !== 0 && here !== steps && (position - last > stride || position >= end)) {
        const length = last + stride - from;
        // JPEG leaves faint echoes beside text, so a faint run must reach well clear of it.
        const clear = Math.abs(total) * stride >= STRONG * length ? 0.6 : 3;
        if (length >= shortest && free * stride >= clear * unit) {
          found.push({ at: at + 0.5, from, to: Math.min(end, last + stride), steps });
        }
        steps = 0;
      }
      if (here === 0) continue;
      if (steps === 0) {
        steps = here;
        from = position;
        free = 0;
        total = 0;
      }
      if (here === steps) {
        last = position;
        total += change;
        free += 1 - mask[index];
      }
    }
  }
  return found;
}
