import type { Box, GrayImage, Segment } from '@legr/table';

/** A page of the image or PDF that the segments belong to, in its own units. */
export interface SourcePage {
  /** Counted from 1. */
  number: number;
  width: number;
  height: number;
  unit: 'px' | 'pt';
  /** The page's pixels, where they are at hand. They tell which way an engine turned the page, if its file does not. */
  pixels?: { image: GrayImage; fromSource(box: Box): Box };
}

/** The contents of a segments file. */
export interface SegmentSource {
  /**
   * The page's segments, with boxes and directions in source coordinates: none for an empty page, `undefined` if the
   * file does not cover it.
   */
  forPage(page: SourcePage): Segment[] | undefined;
}

/** A page as a file describes it. */
export interface FilePage {
  number: number;
  segments: Segment[];
  /** The function that takes this page's boxes to the coordinates of `target`. */
  placeOn: Placement;
  /** Degrees clockwise by which the engine found the page turned. */
  angle?: number;
  /** The boxes are a text detector's, and have no text. */
  bare?: boolean;
}

export type Placement = (target: SourcePage) => Move;

export interface Move {
  (box: Box): Box;
  /** Degrees clockwise by which the move turns the text. */
  angle?: number;
}

export interface Size {
  width: number;
  height: number;
}
