import { InputError } from '@legr/table';
import { checkPixels } from '../limits';
import { flattenAlpha } from './alpha';
import { SAME_FRAME } from './frame';
import type { DecodedImage } from './types';

/** An `ImageDecoder` for pages and workers: whatever the browser decodes, as displayed. Few browsers decode TIFF. */
export async function* decodeImagesInBrowser(bytes: Uint8Array): AsyncGenerator<DecodedImage> {
  if (bytes.length === 0) throw new InputError('The file is empty.');
  const bitmap = await createImageBitmap(new Blob([bytes.slice()])).catch((cause: unknown) => {
    throw new InputError('The file is damaged, or not an image that this browser can decode.', { cause });
  });
  const { width, height } = bitmap;
  const rgba = pixelsOf(bitmap);
  const data = new Uint8Array(width * height);
  const alpha = new Uint8Array(width * height);
  for (let i = 0; i < width * height; i++) {
    data[i] = (54 * rgba[4 * i] + 183 * rgba[4 * i + 1] + 19 * rgba[4 * i + 2]) >> 8;
    alpha[i] = rgba[4 * i + 3];
  }
  yield { image: flattenAlpha({ width, height, data }, alpha), ...SAME_FRAME };
}

function pixelsOf(bitmap: ImageBitmap): Uint8ClampedArray {
  const { width, height } = bitmap;
  try {
    checkPixels(width, height);
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    if (!context) throw new InputError(`An image of ${width} × ${height} is too large for this browser.`);
    context.drawImage(bitmap, 0, 0);
    return context.getImageData(0, 0, width, height).data;
  } finally {
    bitmap.close();
  }
}
