import type { Box, Cell, ErrorCode, Rule, Segment, Table } from '@legr/table';

/** A word of a page. `box` is in the pixels of the upright page, and `sourceBox` is the one that the result gives. */
export interface PageSegment extends Segment {
  sourceBox: Box;
}

export interface PageCell extends Cell {
  sourceBox?: Box;
}

/**
 * A table, or the part of one that is on this page. Boxes are in the page's pixels unless their name says otherwise. Here
 * as everywhere before the result is numbered, a segment is named by its index among the page's segments.
 */
export interface PageTable extends Pick<Table, 'rows' | 'cols' | 'headerRows' | 'confidence'> {
  cells: PageCell[];
  box: Box;
  sourceBox: Box;
  /** What the finder took for its caption. */
  captionWords: number[];
  /** Its title and units, where they were first read as rows. */
  liftedWords: number[];
  noteWords: number[];
}

/** All that the result needs of one page. It is plain data, and depends on no other page. */
export interface PageResult {
  /** Counted from 1. */
  number: number;
  /** Pages in the whole file, where that is known. */
  pageCount?: number;
  width: number;
  height: number;
  /** Why the page, or a picture on it, was not read. */
  unread?: { code: ErrorCode; message: string };
  segments: PageSegment[];
  /** Where the source has them exactly. */
  rules?: Rule[];
  /** In reading order. */
  tables: PageTable[];
}
