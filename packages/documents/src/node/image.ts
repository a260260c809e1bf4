import { type Box, InputError } from '@legr/table';
import type { Metadata, Sharp, SharpOptions } from 'sharp';
import { toGray } from '../image/gray';
import type { DecodedImage } from '../image/types';
import { checkPages, checkPixels } from '../limits';
import { sniff } from '../open-sniff';

/** All that libjpeg calls corrupt, but for a bad colour profile and for padding between the header's segments. */
const SPOILS_PIXELS = /Corrupt JPEG data: (?!bad ICC|\d+ extraneous bytes before marker 0x(?!d[0-79]))/;
/** Pixels that are this many times as long one way are made square. A greater ratio is a slip of the file's writer. */
const [LEAST_RATIO, MOST_RATIO] = [1.2, 4.5];

/** How many times the pixels are stretched: across, and down. */
type Stretch = [x: number, y: number];

/**
 * Decodes a PNG, JPEG, WebP, AVIF or GIF file, or each page of a TIFF file, as displayed: EXIF rotation is applied, and
 * a fax's oblong pixels are made square. An animation gives its first picture.
 */
export async function* decodeImages(bytes: Uint8Array): AsyncGenerator<DecodedImage> {
  // Other files never reach a decoder.
  if (sniff(bytes) === 'pdf')
    throw new InputError('The file is a PDF, not an image.', { code: 'UNSUPPORTED_FILE' });
  const { default: sharp } = await import('sharp');
  // The pixel limit is ours, checked from the header.
  const first = await sharp(bytes, { limitInputPixels: false }).metadata().catch(refuse);
  const [isTiff, isJpeg] = [first.format === 'tiff', first.format === 'jpeg'];
  const pages = isTiff ? (first.pages ?? 1) : 1;
  checkPages(pages);
  for (let page = 0; page < pages; page++) {
    // A page in a single strip needs more memory at once than libtiff is otherwise allowed.
    const open = (failOn: SharpOptions['failOn'] = 'error'): Sharp =>
      sharp(bytes, { ...(isTiff && { page, unlimited: true }), failOn, limitInputPixels: false });
    const header = page === 0 ? first : await open().metadata().catch(refuse);
    checkPixels(header.width, header.height);
    const stretch: Stretch =
      isTiff || first.format === 'png' ? await stretchOf(open(), header).catch(refuse) : [1, 1];
    // libjpeg only warns of corrupt data, and fills in the rest. Cameras also write harmless faults that it warns of.
    yield await decode(open(isJpeg ? 'warning' : 'error'), header, stretch)
      .catch((fault: Error) =>
        isJpeg && !SPOILS_PIXELS.test(fault.message)
          ? decode(open(), header, stretch)
          : Promise.reject(fault),
      )
      .catch(refuse);
  }
}

/** sharp reports only the resolution across, but it writes both into a PNG. */
async function stretchOf(
  source: Sharp,
  { density, orientation = 1, width, height }: Metadata,
): Promise<Stretch> {
  if (!density) return [1, 1];
  const png = await source.extract({ left: 0, top: 0, width: 1, height: 1 }).png().toBuffer();
  const chunk = png.indexOf('pHYs');
  const [across, down] = [4, 8].map((offset) => png.readUInt32BE(chunk + offset));
  const ratio = Math.max(across / down, down / across);
  if (chunk < 0 || !(ratio >= LEAST_RATIO && ratio <= MOST_RATIO)) return [1, 1];
  checkPixels(width, Math.round(height * ratio));
  const isTurned = orientation > 4;
  return across > down !== isTurned ? [1, ratio] : [ratio, 1];
}

async function decode(
  source: Sharp,
  { autoOrient: size, channels }: Metadata,
  stretch: Stretch,
): Promise<DecodedImage> {
  const [width, height] = [Math.round(size.width * stretch[0]), Math.round(size.height * stretch[1])];
  const { data, info } = await source
    .autoOrient()
    .resize(width, height, { fit: 'fill', kernel: 'linear' })
    .toColourspace(channels > 1 ? 'srgb' : 'b-w')
    .raw()
    .toBuffer({ resolveWithObject: true });
  const scaled = (box: Box, x: number, y: number): Box => [box[0] * x, box[1] * y, box[2] * x, box[3] * y];
  return {
    image: toGray({ width, height, channels: info.channels, data }),
    toSource: (box) => scaled(box, size.width / width, size.height / height),
    fromSource: (box) => scaled(box, width / size.width, height / size.height),
  };
}

function refuse(cause: Error): never {
  if (cause instanceof InputError) throw cause;
  throw new InputError(`The image is truncated or corrupt (${cause.message.split('\n')[0].trim()}).`, {
    cause,
    code: 'DAMAGED_FILE',
  });
}
