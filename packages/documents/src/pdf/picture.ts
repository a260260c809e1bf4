import type { GrayImage } from '@legr/table';
import { intersect, invert, transformBox } from './matrix';
import type { Matrix } from './matrix';
import { snap } from './raster';
import type { Brush } from './raster';

/** A picture as pdf.js decodes it. A stencil mask has no `kind`, and one bit a pixel. */
export interface Bitmap {
  width: number;
  height: number;
  kind?: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** pdf.js's `ImageKind`s with more than one bit a pixel. */
const [RGB, RGBA] = [2, 3];
/** The most samples along each side of a pixel, where a picture is made smaller. */
const MOST_SAMPLES = 4;

export function luminance(pixels: Bitmap['data'], channels: number): Uint8Array {
  const gray = new Uint8Array(Math.floor(pixels.length / channels));
  for (let at = 0, from = 0; at < gray.length; at++, from += channels) {
    gray[at] = (77 * pixels[from] + 150 * pixels[from + 1] + 29 * pixels[from + 2]) >> 8;
  }
  return gray;
}

/** One byte a pixel of grey, and of opacity where there is any transparency. */
function planes({ width, height, kind, data }: Bitmap, maskInk?: number): [Uint8Array, Uint8Array?] {
  if (kind === RGB) return [luminance(data, 3)];
  const plane = new Uint8Array(width * height);
  if (kind === RGBA) return [luminance(data, 4), plane.map((_, at) => data[4 * at + 3])];
  // A set bit is white in a picture, and clear in a mask.
  const flip = maskInk === undefined ? 0 : 1;
  const stride = (width + 7) >> 3;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      plane[at++] = 255 * (((data[y * stride + (x >> 3)] >> (7 - (x & 7))) & 1) ^ flip);
    }
  }
  return maskInk === undefined ? [plane] : [new Uint8Array(plane.length).fill(maskInk), plane];
}

/** For the samples of the pixels from `start` to `end` along one axis, where they fall in the picture's data. */
function sampleOffsets(
  [start, end]: readonly number[],
  [scale, shift]: readonly number[],
  [size, stride]: readonly number[],
): { count: number; offsets: Int32Array } {
  const count = Math.min(MOST_SAMPLES, Math.max(1, Math.ceil(Math.abs(scale) - 0.05)));
  const offsets = Int32Array.from({ length: (end - start) * count }, (_, index) => {
    const place = Math.floor((start + (index + 0.5) / count) * scale + shift);
    return stride * Math.min(size - 1, Math.max(0, place));
  });
  return { count, offsets };
}

/** Paints a picture whose sides are level. `matrix` maps its pixels to the image's. A mask takes the brush's ink. */
export function paintBitmap(
  image: GrayImage,
  bitmap: Bitmap,
  isMask: boolean,
  matrix: Matrix,
  brush: Brush,
): void {
  const { width, height } = bitmap;
  const [x0, y0, x1, y1] = intersect(snap(transformBox(matrix, [0, 0, width, height])), brush.clip);
  if (x0 >= x1 || y0 >= y1) return;
  const [gray, opacity] = planes(bitmap, isMask ? brush.gray : undefined);
  const [a, b, c, d, e, f] = invert(matrix);
  const turned = Math.abs(matrix[1]) > Math.abs(matrix[0]);
  const across = sampleOffsets([x0, x1], turned ? [b, f] : [a, e], turned ? [height, width] : [width, 1]);
  const down = sampleOffsets([y0, y1], turned ? [c, e] : [d, f], turned ? [width, 1] : [height, width]);
  const weight = brush.alpha / (255 * across.count * down.count);
  for (let y = 0; y < y1 - y0; y++) {
    for (let x = 0, at = (y0 + y) * image.width + x0; x < x1 - x0; x++, at++) {
      const under = image.data[at];
      let change = 0;
      for (let row = y * down.count; row < (y + 1) * down.count; row++) {
        for (let column = x * across.count; column < (x + 1) * across.count; column++) {
          const from = down.offsets[row] + across.offsets[column];
          change += (gray[from] - under) * (opacity ? opacity[from] : 255);
        }
      }
      image.data[at] = under + change * weight + 0.5;
    }
  }
}
