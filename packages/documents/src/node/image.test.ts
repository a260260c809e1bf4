import { crc32 } from 'node:zlib';
import { describe, expect, it } from '@jest/globals';
import { type GrayImage, InputError, LimitError } from '@legr/table';
import sharp, { type Sharp } from 'sharp';
import { invert } from '../image/pixels';
import { draw } from '../image/testing/draw';
import { decodeImages } from './image';

const { image } = draw(160, 60, ({ write }) => write('Total 12.5', 10, 30));
const source = (from = image) =>
  sharp(from.data, { raw: { width: from.width, height: from.height, channels: 1 } });

async function decode(bytes: Uint8Array) {
  const pages: GrayImage[] = [];
  for await (const page of decodeImages(bytes)) pages.push(page.image);
  return pages;
}

function expectLike(found: GrayImage, expected: GrayImage) {
  expect([found.width, found.height, found.data.length]).toEqual([
    expected.width,
    expected.height,
    expected.data.length,
  ]);
  const wrong = found.data.filter((value, i) => Math.abs(value - expected.data[i]) > 64);
  expect(wrong).toHaveLength(0);
}

/** The drawing's ink in one colour, on a transparent ground. */
function transparent(colour: number) {
  const rgba = Buffer.from([...image.data].flatMap((value) => [colour, colour, colour, 255 - value]));
  return sharp(rgba, { raw: { width: image.width, height: image.height, channels: 4 } });
}

describe('decodeImages', () => {
  it.each<[string, () => Sharp]>([
    ['colour PNG', () => source().png()],
    ['grey PNG', () => source().toColourspace('b-w').png()],
    ['palette PNG', () => source().png({ palette: true })],
    ['16-bit grey PNG', () => source().toColourspace('grey16').png()],
    ['16-bit colour TIFF', () => source().toColourspace('rgb16').tiff({ compression: 'lzw' })],
    ['JPEG', () => source().jpeg({ quality: 95 })],
    ['CMYK JPEG', () => source().toColourspace('cmyk').jpeg({ quality: 95 })],
    ['EXIF-rotated JPEG', () => source().rotate(-90).withMetadata({ orientation: 6 }).jpeg({ quality: 95 })],
    ['WebP', () => source().webp({ quality: 95 })],
    ['GIF', () => source().gif()],
    ['AVIF', () => source().avif({ quality: 80, effort: 0 })],
    ['opaque PNG with alpha', () => source().ensureAlpha().png()],
    ['transparent PNG', () => transparent(0).png()],
    ['transparent 16-bit PNG', () => transparent(0).toColourspace('rgb16').png()],
  ])('reads a %s', async (_, encode) => {
    const pages = await decode(await encode().toBuffer());
    expect(pages).toHaveLength(1);
    expectLike(pages[0], image);
  });

  it('keeps light text on a transparent ground visible', async () => {
    expectLike((await decode(await transparent(255).png().toBuffer()))[0], invert(image));
  });

  it('reads each page of a TIFF', async () => {
    const both = Buffer.concat([image.data, invert(image).data]);
    const raw = {
      width: image.width,
      height: 2 * image.height,
      channels: 1,
      pageHeight: image.height,
    } as const;
    const pages = await decode(await sharp(both, { raw }).tiff({ compression: 'lzw' }).toBuffer());
    expect(pages).toHaveLength(2);
    expectLike(pages[0], image);
    expectLike(pages[1], invert(image));
  });

  it('makes the pixels of a standard fax square, and maps boxes back to them', async () => {
    const fax = source().resize(160, 30, { fit: 'fill' }).tiff({ compression: 'lzw', xres: 8, yres: 4 });
    const { value } = await decodeImages(await fax.toBuffer()).next();
    expect([value.image.width, value.image.height]).toEqual([160, 60]);
    expect(value.toSource([10, 20, 160, 60])).toEqual([10, 10, 160, 30]);
  });

  it('reads a large TIFF that is a single strip', async () => {
    const create = { width: 4400, height: 4400, channels: 3, background: '#ccc' } as const;
    const tiff = sharp({ create }).tiff({ compression: 'packbits', tileHeight: 4400 });
    const [page] = await decode(await tiff.toBuffer());
    expect([page.height, page.data.at(-1)]).toEqual([4400, 0xcc]);
  });

  it('refuses too many pixels from the header alone', async () => {
    const png = await source().png().toBuffer();
    png.writeUInt32BE(20_000, 16);
    png.writeUInt32BE(20_000, 20);
    png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
    await expect(decode(png)).rejects.toThrow(LimitError);
  });

  it.each(['png', 'jpeg', 'webp', 'tiff'] as const)('says that half a %s is truncated', async (format) => {
    const bytes = await source().toFormat(format).toBuffer();
    const decoding = decode(bytes.subarray(0, Math.floor(0.6 * bytes.length)));
    await expect(decoding).rejects.toThrow(/truncated/);
    await expect(decoding).rejects.toThrow(InputError);
  });

  it('refuses a JPEG whose data its decoder calls corrupt', async () => {
    const jpeg = await source().jpeg().toBuffer();
    const shortened = Buffer.concat([jpeg.subarray(0, -300), jpeg.subarray(-100)]);
    await expect(decode(shortened)).rejects.toMatchObject({
      code: 'DAMAGED_FILE',
      message: expect.stringContaining('Corrupt JPEG data'),
    });
  });

  it('reads a JPEG whose header is only untidy', async () => {
    const jpeg = await source().jpeg({ quality: 95 }).toBuffer();
    const scan = jpeg.indexOf(Buffer.of(0xff, 0xda));
    const padded = Buffer.concat([jpeg.subarray(0, scan), Buffer.alloc(3), jpeg.subarray(scan)]);
    expectLike((await decode(padded))[0], image);
  });

  it('names the cause for an empty, a corrupt and a foreign file', async () => {
    await expect(decode(new Uint8Array())).rejects.toThrow('empty');
    await expect(decode((await source().png().toBuffer()).fill(7, 100, 300))).rejects.toThrow(/corrupt/);
    await expect(decode(Buffer.from('Region,Share\nNorth,12'))).rejects.toThrow('plain text');
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
    await expect(decode(Buffer.from(svg))).rejects.toThrow(/an SVG image.*Convert/);
  });
});
