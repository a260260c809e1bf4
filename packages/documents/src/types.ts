import type { Box, GrayImage, Segment } from '@legr/table';

/** Reads the words of an upright, dark-on-light image. Boxes are in its pixels. */
export interface OcrEngine {
  read(image: GrayImage): Promise<Segment[]>;
  /** Frees workers and models. */
  close?(): Promise<void>;
}

/** A page made upright, level and dark on light. Its boxes are in the pixels of `image()`. */
export interface Page {
  /** Counted from 1. */
  number: number;
  width: number;
  height: number;
  segments: Segment[];
  textSource: 'pdf' | 'ocr' | 'given';
  /** The page's pixels. A PDF page is rendered on the first call, which must come before the next page is read. */
  image(): Promise<GrayImage>;
  /** Maps a box to the source's own coordinates: pixels of the image, or points of the PDF page. */
  toSource(box: Box): Box;
  fromSource(box: Box): Box;
}
