import type { GrayImage } from '@legr/table';

/** Black must show this many times the detail that white does: a white card gains only its outline on black. */
const BLACK_MARGIN = 1.3;

/** Lays a transparent image on white or, where that would hide light text, on black. */
export function flattenAlpha(image: GrayImage, alpha: Uint8Array): GrayImage {
  const onWhite = composite(image.data, alpha, 255);
  const onBlack = composite(image.data, alpha, 0);
  return { ...image, data: detail(onBlack) > BLACK_MARGIN * detail(onWhite) ? onBlack : onWhite };
}

function composite(gray: Uint8Array, alpha: Uint8Array, ground: number): Uint8Array {
  const data = new Uint8Array(gray.length);
  for (let i = 0; i < data.length; i++) data[i] = ground + ((gray[i] - ground) * alpha[i]) / 255 + 0.5;
  return data;
}

function detail(data: Uint8Array): number {
  let sum = 0;
  for (let i = 1; i < data.length; i++) sum += Math.abs(data[i] - data[i - 1]);
  return sum;
}
