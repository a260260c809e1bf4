import type { Box, Segment } from '@legr/table';

/** A page of the image or PDF that the segments belong to, in its own units. */
export interface SourcePage {
  /** Counted from 1. */
  number: number;
  width: number;
  height: number;
  unit: 'px' | 'pt';
}

/** The contents of a segments file. */
export interface SegmentSource {
  /** The page's segments in source coordinates: none for an empty page, `undefined` if the file does not cover it. */
  forPage(page: SourcePage): Segment[] | undefined;
}

/** A page as a file describes it. */
export interface FilePage {
  number: number;
  segments: Segment[];
  /** The function that takes this page's boxes to the coordinates of `target`. */
  placeOn: Placement;
}

export type Placement = (target: SourcePage) => (box: Box) => Box;
