import { quantile, type Box, type GrayImage } from '@legr/table/internal';
import { DARKER, fuseDividers, LIGHTER, type Divider, type Dividers } from '../layout/dividers';
import { withoutLetters } from '../ruling/filter';

/** The faintest change of grey that counts on a clean image: pale zebra stripes are about this strong. */
const FAINTEST = 8;
const STRONG = 28;
/** The shortest horizontal and vertical rule, in text heights. */
const SHORTEST = [1.4, 1.1];

/**
 * Finds the drawn lines and the borders of shading, as long, straight changes of grey, up to `margin` pixels round
 * `bounds`. Gives a look-up of those within that or any smaller margin.
 */
export function detectDividers(
  image: GrayImage,
  text: readonly Box[],
  bounds: Box,
  unit: number,
  margin = 0,
): (within?: number) => Dividers {
  const inner = wholePixels(image, bounds, 0);
  const stride = Math.max(1, Math.round(unit / 5)) | 0;
  // The samples are counted from the bounds, so that the margin does not change what is found inside it.
  const area = (reach: number): Box => {
    const [left, top] = [0, 1].map(
      (side) => inner[side] - stride * Math.floor(Math.min(reach, inner[side]) / stride),
    );
    const [, , right, bottom] = wholePixels(image, bounds, reach);
    return [left, top, right, bottom];
  };
  const mask = textMask(image, text, unit);
  const scan: Scan = { image, pixels: area(margin), unit, stride, mask, threshold: threshold(image, inner) };
  const runs = [edges(scan, 0), edges(scan, 1)];
  return (within = margin) => {
    const [horizontal, vertical] = ([0, 1] as const).map((axis) => {
      let found = runs[axis];
      if (within === 0) found = clip(found, axis, inner, unit);
      // A faint run may be too short once it is cut, so the few rows or columns that have runs are walked again.
      else if (within < margin)
        found = edges(
          { ...scan, pixels: area(within) },
          axis,
          new Set(found.map(({ at }) => Math.floor(at))),
        );
      return withoutLetters(fuseDividers(found, unit), text, axis, unit);
    });
    return { horizontal, vertical };
  };
}

const clip = (runs: readonly Divider[], axis: 0 | 1, area: Box, unit: number): Divider[] =>
  runs
    .map(({ at, from, to, steps }) => ({
      at,
      from: Math.max(from, area[axis]),
      to: Math.min(to, area[axis + 2]),
      steps,
    }))
    .filter(
      ({ at, from, to }) =>
        at > area[1 - axis] + 1 && at < area[3 - axis] - 1 && to - from >= SHORTEST[axis] * unit,
    );

interface Scan {
  image: GrayImage;
  pixels: Box;
  unit: number;
  /** Pixels between samples along a rule. */
  stride: number;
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
  return Math.min(48, Math.max(FAINTEST, 5 * quantile(changes, 0.5))) | 0;
}

/** Runs along `axis` on which the grey changes the same way across it, and that are not just text. */
function edges(scan: Scan, axis: 0 | 1, only?: ReadonlySet<number>): Divider[] {
  const { image, pixels, unit } = scan;
  // `| 0` keeps the indices integers: boxes are arrays of doubles.
  const [along, across] = axis === 0 ? [1, image.width | 0] : [image.width | 0, 1];
  const track: Track = {
    along,
    across,
    start: pixels[axis] | 0,
    end: pixels[axis + 2] | 0,
    stride: scan.stride,
    shortest: SHORTEST[axis] * unit,
  };
  const found: Divider[] = [];
  for (let at = (pixels[1 - axis] + 1) | 0; at < pixels[3 - axis] - 1; at++)
    if (!only || only.has(at)) addRuns(scan, track, at, found);
  return found;
}

/** How the rows, or the columns, of pixels are walked. `along` and `across` are steps in the image's data. */
type Track = Record<'along' | 'across' | 'start' | 'end' | 'stride' | 'shortest', number>;

function addRuns(scan: Scan, track: Track, at: number, found: Divider[]): void {
  const { image, unit, mask, threshold } = scan;
  const { along, across, start, end, stride, shortest } = track;
  const { data } = image;
  const step = stride * along;
  let position = start;
  let index = at * across + start * along;
  while (position < end) {
    const first = data[index - across] - data[index + across];
    if (first < threshold && first > -threshold) {
      position += stride;
      index += step;
      continue;
    }
    const sign = first > 0 ? 1 : -1;
    const from = position;
    let last = position;
    let free = 0;
    let total = 0;
    for (; position < end; position += stride, index += step) {
      const change = sign * (data[index - across] - data[index + across]);
      if (change >= threshold) {
        last = position;
        total += change;
        free += 1 - mask[index];
      }
      // A run survives one missed sample: a crossing rule, or the gap of a dotted one.
      else if (position - last > stride) break;
    }
    const length = last + stride - from;
    if (length < shortest) continue;
    // JPEG leaves faint echoes beside text, so a faint run must reach well clear of it.
    const clear = total * stride >= STRONG * length ? 0.6 : 3;
    if (free * stride < clear * unit) continue;
    found.push({ at: at + 0.5, from, to: Math.min(end, last + stride), steps: sign > 0 ? DARKER : LIGHTER });
  }
}
