import type { Box } from './box';
import type { GrayImage } from './types';

/** The part of `image` under `box`, grown to whole pixels and kept inside it, and where that part starts. */
export function cropImage(image: GrayImage, box: Box): { image: GrayImage; x: number; y: number } {
  const x = Math.min(image.width - 1, Math.max(0, Math.floor(box[0])));
  const y = Math.min(image.height - 1, Math.max(0, Math.floor(box[1])));
  const width = Math.max(1, Math.min(image.width, Math.ceil(box[2])) - x);
  const height = Math.max(1, Math.min(image.height, Math.ceil(box[3])) - y);
  const data = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const start = (y + row) * image.width + x;
    data.set(image.data.subarray(start, start + width), row * width);
  }
  return { image: { width, height, data }, x, y };
}
