import type { Box, GrayImage } from '@legr/table';

/** Words that stand together on one line, found but not read. */
export interface SpottedPhrase {
  box: Box;
  /** The ends of its centre line: left and right, or top and bottom if it runs down the page. */
  start: readonly [x: number, y: number];
  end: readonly [x: number, y: number];
  /** The height of its text. */
  height: number;
  /** The probability that it is text, where the engine gives one. */
  confidence?: number;
}

/** `channels` bytes a pixel: grey, or red, green and blue, then the opacity if that makes their number even. */
export interface ColourImage {
  width: number;
  height: number;
  channels: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** Maps boxes between an image and what it was made from. */
export interface Mapping {
  toSource: (box: Box) => Box;
  fromSource: (box: Box) => Box;
}

/** An image with the way back to its source. For a file, that is the picture as displayed, after its EXIF rotation. */
export interface DecodedImage extends Mapping {
  image: GrayImage;
}

/** Yields each page of an image file. */
export type ImageDecoder = (bytes: Uint8Array) => AsyncIterable<DecodedImage>;
