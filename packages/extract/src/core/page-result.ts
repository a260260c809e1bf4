import type { Page } from '@legr/documents';
import type { Box, Rule, Segment, Table } from '@legr/table';

/** A word of a page. `box` is in the pixels of the upright page, and `sourceBox` is the one that the result gives. */
export interface PageSegment extends Segment {
  sourceBox: Box;
}

/** A table, or the part of one that is on this page. Boxes are in the page's pixels unless their name says otherwise. */
export interface PageTable {
  /** Its cells index `members`. */
  table: Table;
  /** These three lists index the page's segments. */
  members: number[];
  caption: number[];
  notes: number[];
  box: Box;
  sourceBox: Box;
  /** For each cell, its box in the source. */
  sourceBoxes: (Box | undefined)[];
}

/** All that the result needs of one page. It is plain data, and depends on no other page. */
export interface PageResult {
  /** Counted from 1. */
  number: number;
  /** Pages in the whole file, where that is known. */
  pageCount?: number;
  width: number;
  height: number;
  /** The page needed OCR that was turned off, or that lacks the script of a picture on it. */
  unread?: Page['unread'];
  /** The caller said where its tables are, so no other words may be taken for rows. */
  placed?: boolean;
  segments: PageSegment[];
  /** The drawn lines, where the source has them exactly. */
  rules?: Rule[];
  /** In reading order. */
  tables: PageTable[];
}

/** The segments that the cells of `part` index. */
export function segmentsOf(page: PageResult, part: PageTable): PageSegment[] {
  return part.members.map((index) => page.segments[index]);
}
