import type { GrayImage } from '@legr/table';

/** Black must show this many times the detail that white does: a white card gains only its outline on black. */
const BLACK_MARGIN = 1.3;

/** Lays interleaved grey and alpha on white or, where that would hide light text, on black. */
export function flattenAlpha(pixels: Uint8Array, width: number, height: number): GrayImage {
  const onWhite = composite(pixels, 255);
  const onBlack = composite(pixels, 0);
  return { width, height, data: detail(onBlack) > BLACK_MARGIN * detail(onWhite) ? onBlack : onWhite };
}

function composite(pixels: Uint8Array, background: number): Uint8Array {
  const data = new Uint8Array(pixels.length / 2);
  for (let i = 0; i < data.length; i++) {
    data[i] = background + ((pixels[2 * i] - background) * pixels[2 * i + 1]) / 255 + 0.5;
  }
  return data;
}

function detail(data: Uint8Array): number {
  let sum = 0;
  for (let i = 1; i < data.length; i++) sum += Math.abs(data[i] - data[i - 1]);
  return sum;
}
