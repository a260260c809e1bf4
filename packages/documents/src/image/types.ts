import type { Box, GrayImage } from '@legr/table';

/** Maps boxes between an image and what it was made from. */
export interface Frame {
  toSource: (box: Box) => Box;
  fromSource: (box: Box) => Box;
}

/** An image with the way back to its source. For a file, that is the picture as displayed, after its EXIF rotation. */
export interface DecodedImage extends Frame {
  image: GrayImage;
}

/** Yields each page of an image file. */
export type ImageDecoder = (bytes: Uint8Array) => AsyncIterable<DecodedImage>;
