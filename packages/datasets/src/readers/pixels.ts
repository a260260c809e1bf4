import type { GrayImage } from '@legr/table';

export async function readGrayImage(file: string): Promise<GrayImage> {
  const { default: sharp } = await import('sharp');
  const { data, info } = await sharp(file)
    .flatten({ background: '#fff' })
    .toColourspace('b-w')
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}
