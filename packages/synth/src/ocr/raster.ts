/** Operations on gray pixels, which leave their input alone. */
import type { GrayImage, Random } from '@legr/table/internal';
import type { KernelEnum, Sharp } from 'sharp';
import { canvasLibrary } from '../render/fonts';

/** Each pixel is `shade` of its gray, its column and its row, clamped. */
export function mapPixels(
  { width, height, data }: GrayImage,
  shade: (gray: number, x: number, y: number) => number,
): GrayImage {
  const shaded = new Uint8ClampedArray(data.length);
  for (let y = 0, at = 0; y < height; y++)
    for (let x = 0; x < width; x++, at++) shaded[at] = shade(data[at], x, y);
  return { width, height, data: new Uint8Array(shaded.buffer) };
}

/** The middle of the image, once `matrix` has been applied about its centre. */
export function distort(
  image: GrayImage,
  [a, c, b, d]: readonly number[],
  width: number,
  height: number,
): GrayImage {
  const { createCanvas } = canvasLibrary();
  const source = createCanvas(image.width, image.height).getContext('2d');
  const ink = source.createImageData(image.width, image.height);
  image.data.forEach((gray, at) => (ink.data[4 * at + 3] = 255 - gray));
  source.putImageData(ink, 0, 0);
  const size = { width: Math.round(width), height: Math.round(height) };
  const target = createCanvas(size.width, size.height).getContext('2d');
  target.setTransform(a, b, c, d, size.width >> 1, size.height >> 1);
  target.drawImage(source.canvas, -image.width / 2, -image.height / 2);
  const { data } = target.getImageData(0, 0, size.width, size.height);
  return { ...size, data: new Uint8Array(data.length / 4).map((_, at) => 255 - data[4 * at + 3]) };
}

async function filtered(
  { width, height, data }: GrayImage,
  filter: (input: Sharp) => Sharp,
): Promise<GrayImage> {
  const { default: sharp } = await import('sharp');
  const input = sharp(data, { raw: { width, height, channels: 1 } });
  const { data: pixels, info } = await filter(input)
    .toColourspace('b-w')
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data: new Uint8Array(pixels) };
}

/** The least deviation that sharp blurs by, in pixels. */
const LEAST_BLUR = 0.3;

export const blur = (image: GrayImage, deviation: number): Promise<GrayImage> =>
  filtered(image, (input) => input.blur({ sigma: Math.max(LEAST_BLUR, deviation), minAmplitude: 0.02 }));

export const sharpen = (image: GrayImage): Promise<GrayImage> => filtered(image, (input) => input.sharpen());

export const resize = (
  image: GrayImage,
  width: number,
  height: number,
  kernel: keyof KernelEnum = 'linear',
): Promise<GrayImage> =>
  filtered(image, (input) => input.resize(Math.round(width), Math.round(height), { fit: 'fill', kernel }));

/** Noise with a deviation of 1. The difference of two uniform numbers is near enough to normal, and much cheaper. */
export const noise = (random: Random): number => Math.sqrt(6) * (random.next() - random.next());

/** Noise with a deviation of about 1, which changes over `grain` pixels. */
export function smoothNoise(
  { width, height }: GrayImage,
  grain: number,
  random: Random,
): (x: number, y: number) => number {
  const across = Math.floor(width / grain) + 2;
  const knots = new Float32Array(across * (Math.floor(height / grain) + 2)).map(() => 1.4 * noise(random));
  return (x, y) => {
    const [u, v] = [x / grain, y / grain];
    const at = (v | 0) * across + (u | 0);
    const above = knots[at] + (u - (u | 0)) * (knots[at + 1] - knots[at]);
    const below = knots[at + across] + (u - (u | 0)) * (knots[at + across + 1] - knots[at + across]);
    return above + (v - (v | 0)) * (below - above);
  };
}
