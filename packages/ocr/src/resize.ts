import type { Network, Session } from '@legr/nn';
import type { GrayImage } from '@legr/table';

/** Grey levels, which interpolation may take a little past 0 and 255. */
export interface Levels {
  width: number;
  height: number;
  data: Uint8Array | Float32Array;
}

/** Has no weights. It is a network so that the runtime's native code does the work, in Node and in a browser. */
export const resizerNetwork: Network = {
  inputs: {
    image: { type: 'float32', shape: [1, 1, 'height', 'width'] },
    scales: { type: 'float32', shape: [4] },
  },
  forward: ({ ops }, { image, scales }) => ({ resized: ops.resize(image, scales) }),
};

export async function resize(resizer: Session, image: GrayImage, scale: number): Promise<Levels> {
  if (scale === 1 || Math.min(image.width, image.height) < 2) return image;
  if (scale <= 0.5) return resize(resizer, halve(image), 2 * scale);
  const { resized } = await resizer.run({
    image: { shape: [1, 1, image.height, image.width], data: new Float32Array(image.data) },
    scales: { shape: [4], data: Float32Array.of(1, 1, scale, scale) },
  });
  return { height: resized.shape[2], width: resized.shape[3], data: resized.data };
}

/** Faster than making floats of the pixels for the runtime. */
export function halve({ width: columns, height: rows, data }: GrayImage): GrayImage {
  const [width, height] = [columns >> 1, rows >> 1];
  const out = new Uint8Array(width * height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let at = 2 * y * columns, end = to + width; to < end; at += 2) {
      out[to++] = (data[at] + data[at + 1] + data[at + columns] + data[at + columns + 1] + 2) >> 2;
    }
  }
  return { width, height, data: out };
}
