import type { GrayImage } from '@legr/table';
import { blankImage } from './pixels';
import { removeStamps } from './stamps';
import type { ColourImage } from './types';

/** Black must show this many times the detail that white does: a white card gains only its outline on black. */
const BLACK_MARGIN = 1.3;

/** The grey image that is read. A transparent one is laid on white or, where that would hide light text, on black. */
export function toGray(image: ColourImage): GrayImage {
  const { width, height, channels, data } = image;
  const gray = channels < 3 ? planeOf(image, 0) : blankImage(width, height);
  if (channels >= 3) {
    for (let at = 0, from = 0, out = gray.data; at < out.length; at++, from += channels)
      out[at] = (77 * data[from] + 150 * data[from + 1] + 29 * data[from + 2]) >> 8;
    removeStamps(gray, image);
  }
  const alpha = channels % 2 === 0 && planeOf(image, channels - 1).data;
  if (!alpha || !alpha.some((opacity) => opacity < 255)) return gray;
  const [onWhite, onBlack] = [255, 0].map((ground) => composite(gray.data, alpha, ground));
  return { width, height, data: detail(onBlack) > BLACK_MARGIN * detail(onWhite) ? onBlack : onWhite };
}

function planeOf({ width, height, channels, data }: ColourImage, channel: number): GrayImage {
  if (channels === 1)
    return { width, height, data: new Uint8Array(data.buffer, data.byteOffset, data.length) };
  const plane = new Uint8Array(width * height);
  for (let at = 0; at < plane.length; at++) plane[at] = data[at * channels + channel];
  return { width, height, data: plane };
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
