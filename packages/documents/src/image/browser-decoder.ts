import { InputError } from '@legr/table';
import { checkPixels } from '../limits';
import { UNMAPPED } from './mapping';
import { toGray } from './gray';
import type { DecodedImage } from './types';

/** An `ImageDecoder` for pages and workers: whatever the browser decodes, as displayed. Few browsers decode TIFF. */
export async function* decodeImagesInBrowser(bytes: Uint8Array): AsyncGenerator<DecodedImage> {
  if (bytes.length === 0) throw new InputError('The file is empty.');
  const bitmap = await createImageBitmap(new Blob([bytes.slice()])).catch((cause: unknown) => {
    throw new InputError('The file is damaged, or not an image that this browser can decode.', { cause });
  });
  const { width, height } = bitmap;
  yield { image: toGray({ width, height, channels: 4, data: pixelsOf(bitmap) }), ...UNMAPPED };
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
