import { type GrayImage, InputError } from '@legr/table';
import type { Metadata, Sharp } from 'sharp';
import { flattenAlpha } from '../image/alpha';
import { SAME_FRAME } from '../image/frame';
import type { DecodedImage } from '../image/types';
import { checkPages, checkPixels } from '../limits';

const FORMATS = new Set(['png', 'jpeg', 'webp', 'tiff']);
const NOT_AN_IMAGE = 'The file is not a PNG, JPEG, WebP or TIFF image.';

/** Decodes a PNG, JPEG or WebP file, or each page of a TIFF file, as displayed: EXIF rotation is applied. */
export async function* decodeImages(bytes: Uint8Array): AsyncGenerator<DecodedImage> {
  if (bytes.length === 0) throw new InputError('The file is empty.');
  const { default: sharp } = await import('sharp');
  // Cameras write harmless faults that count as warnings. The pixel limit is ours, checked from the header.
  const open = (page: number): Sharp => sharp(bytes, { page, failOn: 'error', limitInputPixels: false });
  const first = await open(0).metadata().catch(refuse);
  if (!FORMATS.has(first.format)) throw new InputError(NOT_AN_IMAGE);
  const pages = first.format === 'tiff' ? (first.pages ?? 1) : 1;
  checkPages(pages);
  for (let page = 0; page < pages; page++) {
    const header = page === 0 ? first : await open(page).metadata().catch(refuse);
    checkPixels(header.width, header.height);
    yield { image: await toGray(open(page), header).catch(refuse), ...SAME_FRAME };
  }
}

async function toGray(source: Sharp, { hasAlpha }: Metadata): Promise<GrayImage> {
  const gray = source.autoOrient().toColourspace('b-w');
  const { data, info } = await gray.raw().toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  if (!hasAlpha) return { width, height, data: new Uint8Array(data.buffer, data.byteOffset, data.length) };
  return flattenAlpha(data, width, height);
}

function refuse(cause: Error): never {
  const detail = cause.message.split('\n')[0].trim();
  if (/unsupported image format/i.test(detail)) throw new InputError(NOT_AN_IMAGE, { cause });
  const truncated = /premature end|end of (stream|file)|truncated|read error|not enough data/i.test(
    cause.message,
  );
  throw new InputError(`The image is ${truncated ? 'truncated' : 'corrupt or truncated'} (${detail}).`, {
    cause,
  });
}
