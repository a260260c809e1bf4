import type { NdArray, Session } from '@legr/nn';
import { median, quantile, type GrayImage } from '@legr/table/internal';
import { type Cores, CERTAIN, findCores, SURE } from './cores';
import { boxOf } from './line';
import { SPOTTER_STRIDE } from './networks';
import { type Levels, resize } from './resize';
import type { Phrase, Point } from './types';

/** Pixels in the reduced copy on which text is first looked for, and the most in any copy. */
const FIRST_PIXELS = 1.2e6;
const MOST_PIXELS = 30e6;
/** The text heights, in pixels, at which the spotter works well, and the one that it is given otherwise. */
const [LEAST_HEIGHT, BEST_HEIGHT, MOST_HEIGHT] = [10.5, 14, 32];
/** The scale suits the text that this share of the phrases is smaller than, since tables are often set small. */
const SMALL_SHARE = 0.25;
/** Where a smaller share of the cores is sure, a copy scaled by `SMOOTHING` is tried, in which dither and grain blur. */
const [LEAST_SURE_SHARE, SMOOTHING] = [0.5, 0.65];
/** Paper put round the image, in pixels. */
const BORDER = 8;
/** The spotter takes about this many pixels at a time, which bounds its memory, with `OVERLAP` more rows on each side. */
const [BAND_PIXELS, OVERLAP] = [3e6, 3 * SPOTTER_STRIDE];

export interface Spotter {
  network: Session;
  resizer: Session;
}

interface Spotting extends Omit<Cores, 'lines'> {
  phrases: Phrase[];
}

/** Finds text on a reduced copy, and again at a better scale if it is too small, too large or too grainy there. */
export async function spotPhrases(spotter: Spotter, image: GrayImage): Promise<Phrase[]> {
  const pixels = image.width * image.height;
  const wanted = Math.min(1, Math.sqrt(FIRST_PIXELS / pixels));
  // Halving is the cheapest reduction, and suits a page at 200 dpi.
  const scale = Math.abs(wanted - 0.5) < 0.08 ? 0.5 : wanted;
  const first = await spotAtScale(spotter, image, scale);
  // Text that leaves no trace at its own size is too small to read.
  if (scale === 1 && first.phrases.length === 0) return [];
  const heightsOver = (least: number): number[] =>
    first.phrases.filter(({ confidence = 1 }) => confidence > least).map((phrase) => phrase.height);
  const height = quantile(heightsOver(CERTAIN), SMALL_SHARE) || median(heightsOver(SURE)) || 8 / scale;
  if (height * scale < LEAST_HEIGHT || height * scale > MOST_HEIGHT) {
    const better = Math.min(BEST_HEIGHT / height, 2, Math.sqrt(MOST_PIXELS / pixels));
    return (await spotAtScale(spotter, image, better)).phrases;
  }
  const maySmooth = scale > SMOOTHING && SMOOTHING * height >= LEAST_HEIGHT;
  if (!maySmooth || first.sureShare >= LEAST_SURE_SHARE) return first.phrases;
  const second = await spotAtScale(spotter, image, SMOOTHING);
  return (second.sureArea > first.sureArea ? second : first).phrases;
}

async function spotAtScale(spotter: Spotter, image: GrayImage, scale: number): Promise<Spotting> {
  const small = await resize(spotter.resizer, image, scale);
  const [width, height] = [small.width, small.height].map(
    (size) => Math.ceil((size + 2 * BORDER) / SPOTTER_STRIDE) * SPOTTER_STRIDE,
  );
  const data = inkOf(small, width, height);
  const cores = await runInBands(spotter.network, data, width, height);
  const inImage = ([x, y]: Point): Point => [(x - BORDER) / scale, (y - BORDER) / scale];
  const { lines, sureArea, sureShare } = findCores(cores);
  const phrases = lines.map(({ start, end, height: textHeight, confidence }) => {
    const line = { start: inImage(start), end: inImage(end), height: textHeight / scale };
    return { ...line, box: boxOf(line), confidence };
  });
  return { phrases, sureArea: sureArea / scale ** 2, sureShare };
}

/** The image as the spotter takes it, on a sheet of its own paper. */
function inkOf(image: Levels, width: number, height: number): Float32Array {
  const ink = new Float32Array(width * height).fill(1 - paperOf(image) / 255);
  const { width: columns, height: rows, data } = image;
  for (let y = 0, from = 0; y < rows; y++) {
    const start = (y + BORDER) * width + BORDER;
    for (let x = 0; x < columns; x++) {
      const level = data[from++];
      ink[start + x] = level > 255 ? 0 : level < 0 ? 1 : 1 - level * (1 / 255);
    }
  }
  return ink;
}

async function runInBands(
  spotter: Session,
  ink: Float32Array,
  width: number,
  height: number,
): Promise<NdArray<Float32Array>> {
  const rows = Math.max(4 * OVERLAP, SPOTTER_STRIDE * Math.floor(BAND_PIXELS / width / SPOTTER_STRIDE));
  if (height <= rows) return (await spotter.run({ ink: { shape: [1, height, width, 1], data: ink } })).cores;
  const offset = (row: number): number => (3 * row * width) / 4;
  const data = new Float32Array(offset(height));
  for (let top = 0; top < height; top += rows) {
    const [from, to] = [Math.max(0, top - OVERLAP), Math.min(height, top + rows + OVERLAP)];
    const band = { shape: [1, to - from, width, 1], data: ink.subarray(from * width, to * width) };
    const { cores } = await spotter.run({ ink: band });
    data.set(cores.data.subarray(offset(top - from), offset(top - from + rows)), offset(top));
  }
  return { shape: [1, height / 2, width / 2, 3], data };
}

/** The median grey of a sample. Steps of the golden ratio never fall in line with the rules of a table. */
function paperOf({ data }: Levels): number {
  return median(
    Array.from({ length: 1024 }, (_, i) => data[Math.floor(((i * 0.6180339887) % 1) * data.length)]),
  );
}
