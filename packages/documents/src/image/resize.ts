import type { GrayImage } from '@legr/table';

const LOBES = 3;

/** Lanczos resampling, up or down. */
export function resize(image: GrayImage, scale: number): GrayImage {
  if (scale === 1) return image;
  return resizeAndTranspose(resizeAndTranspose(image, scale), scale);
}

function resizeAndTranspose({ width, height, data }: GrayImage, scale: number): GrayImage {
  const length = Math.max(1, Math.round(width * scale));
  const out = new Uint8ClampedArray(length * height);
  for (let x = 0; x < length; x++) {
    const { first, weights } = taps((x + 0.5) / scale - 0.5, Math.max(1, 1 / scale), width);
    for (let y = 0; y < height; y++) {
      let sum = 0;
      for (let k = 0, at = y * width + first; k < weights.length; k++) sum += weights[k] * data[at + k];
      out[x * height + y] = sum;
    }
  }
  return { width: height, height: length, data: new Uint8Array(out.buffer) };
}

function taps(centre: number, stretch: number, size: number): { first: number; weights: number[] } {
  const first = Math.max(0, Math.ceil(centre - LOBES * stretch));
  const last = Math.min(size - 1, Math.floor(centre + LOBES * stretch));
  const weights: number[] = [];
  for (let at = first; at <= last; at++) {
    const t = (Math.PI * (at - centre)) / stretch;
    weights.push(t === 0 ? 1 : (LOBES * Math.sin(t) * Math.sin(t / LOBES)) / (t * t));
  }
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return { first, weights: weights.map((weight) => weight / total) };
}
