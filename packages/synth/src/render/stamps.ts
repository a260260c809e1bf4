import type { SKRSContext2D } from '@napi-rs/canvas';
import type { GrayImage } from '@legr/table/internal';
import { canvasLibrary, type Face } from './fonts';
import type { Word } from './scene';

/** Pixels to the em at which each glyph is drawn, once. */
const STAMP_SIZE = 40;
const PAD_SIZE = 4 * STAMP_SIZE;

/**
 * A glyph as a summed-area table, which gives its coverage of a pixel at any size and offset in four look-ups.
 * A canvas would rasterize the glyph anew for each table, since no two have the same text size.
 */
interface Stamp {
  /** The first pixel's offset from the glyph's origin. */
  left: number;
  top: number;
  width: number;
  height: number;
  /** Rows of `width + 1` sums. */
  sums: Float32Array;
}

const stamps = new Map<Face, Map<number, Stamp>>();
/** The stamps are forgotten at this many, about 150 MB, since many fonts have thousands of ideographs each. */
const MOST_STAMPS = 20_000;
let carved = 0;
let pad: SKRSContext2D | undefined;
/** The sums at the pixel corners of the row above. */
let above = new Float64Array(0);

function carve(face: Face, code: number): Stamp {
  const glyph = face.glyph(code);
  const left = Math.floor(glyph.left * STAMP_SIZE) - 1;
  const top = Math.floor(-glyph.ascent * STAMP_SIZE) - 1;
  const width = Math.min(PAD_SIZE, Math.ceil(glyph.right * STAMP_SIZE) + 1 - left);
  const height = Math.min(PAD_SIZE, Math.ceil(glyph.descent * STAMP_SIZE) + 1 - top);
  pad ??= canvasLibrary().createCanvas(PAD_SIZE, PAD_SIZE).getContext('2d');
  pad.clearRect(0, 0, PAD_SIZE, PAD_SIZE);
  pad.font = face.css(STAMP_SIZE);
  pad.fillText(String.fromCharCode(code), -left, -top);
  const { data } = pad.getImageData(0, 0, width, height);
  const sums = new Float32Array((width + 1) * (height + 1));
  for (let y = 0; y < height; y++) {
    for (let x = 0, row = 0; x < width; x++) {
      row += data[4 * (y * width + x) + 3] / 255;
      sums[(y + 1) * (width + 1) + x + 1] = sums[y * (width + 1) + x + 1] + row;
    }
  }
  return { left, top, width, height, sums };
}

function stampOf(face: Face, code: number): Stamp {
  let ofFace = stamps.get(face);
  if (!ofFace) stamps.set(face, (ofFace = new Map()));
  let stamp = ofFace.get(code);
  if (!stamp) {
    ofFace.set(code, (stamp = carve(face, code)));
    if (++carved % MOST_STAMPS === 0) stamps.clear();
  }
  return stamp;
}

/** The ink above and to the left of a point of the stamp. */
function inkUpTo({ width, height, sums }: Stamp, x: number, y: number): number {
  x = x < 0 ? 0 : x < width ? x : width - 1e-6;
  y = y < 0 ? 0 : y < height ? y : height - 1e-6;
  const at = (y | 0) * (width + 1) + (x | 0);
  const share = x - (x | 0);
  const upper = sums[at] + share * (sums[at + 1] - sums[at]);
  const lower = sums[at + width + 1] + share * (sums[at + width + 2] - sums[at + width + 1]);
  return upper + (y - (y | 0)) * (lower - upper);
}

/** Blends a glyph into `image`. Its origin is `along` the reading direction and `below` across it. */
function press(image: GrayImage, stamp: Stamp, along: number, below: number, { pen, turned }: Word): void {
  const { width, height, data } = image;
  const zoom = STAMP_SIZE / pen.size;
  const u0 = Math.max(turned ? -height : 0, Math.floor(along + stamp.left / zoom));
  const u1 = Math.min(turned ? 0 : width, Math.ceil(along + (stamp.left + stamp.width) / zoom));
  const v0 = Math.max(0, Math.floor(below + stamp.top / zoom));
  const v1 = Math.min(turned ? width : height, Math.ceil(below + (stamp.top + stamp.height) / zoom));
  if (above.length <= u1 - u0) above = new Float64Array(2 * (u1 - u0) + 1);
  const perPixel = 1 / (zoom * zoom);
  for (let v = v0 - 1; v < v1; v++) {
    const y = (v + 1 - below) * zoom - stamp.top;
    let before = inkUpTo(stamp, (u0 - along) * zoom - stamp.left, y);
    for (let u = u0; u < u1; u++) {
      const after = inkUpTo(stamp, (u + 1 - along) * zoom - stamp.left, y);
      const coverage = (after - before - above[u - u0]) * perPixel;
      above[u - u0] = after - before;
      before = after;
      if (v < v0 || coverage < 0.004) continue;
      const at = turned ? (-u - 1) * width + v : v * width + u;
      data[at] += Math.round((pen.gray - data[at]) * Math.min(1, coverage));
    }
  }
}

export function stampWord(image: GrayImage, word: Word): void {
  const { text, pen, turned } = word;
  let along = turned ? -word.y : word.x;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    press(image, stampOf(pen.face, code), along, turned ? word.x : word.y, word);
    along += pen.face.glyph(code).advance * pen.size;
  }
}
