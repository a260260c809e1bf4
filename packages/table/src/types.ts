import type { Box } from './box';

/** A piece of text with its place: a word, a line or a whole cell. */
export interface Segment {
  text: string;
  box: Box;
  /** Counted from 1. */
  page?: number;
  /** The OCR engine's confidence in the text, from 0 to 1. Absent where unknown. */
  confidence?: number;
  /** Whether a space parts it from the segment on its right. Absent where the source does not say. */
  spaceAfter?: boolean;
  /** Set above or below the line, as a footnote mark or the 2 of H₂O is. */
  script?: 'super' | 'sub';
  /** Absent where the source does not know the font's weight. */
  bold?: boolean;
  /** Printed on a filled ground, not on bare paper. Absent where the source does not know. */
  shaded?: boolean;
  /** Degrees clockwise by which the text is turned on the upright page: 270 reads upwards. Absent where unknown. */
  direction?: 0 | 90 | 180 | 270;
  /** Its place in the order in which a PDF draws its page's text. Absent where the source has no such order. */
  drawn?: number;
  /** Its place in the list that the caller gave, which is also its order in the result. */
  id?: number;
  /** The box as the caller gave it, where `box` has since been mapped to the pixels of an upright page. */
  sourceBox?: Box;
}

/** A rectangle of the grid. `row` and `col` count from 0. */
export interface Slots {
  row: number;
  col: number;
  rowSpan: number;
  colSpan: number;
}

export interface Cell extends Slots {
  text: string;
  /** The lines of `text` as they were printed. Absent where there is only one. */
  lines?: string[];
  /** Indices into the segments that the table was recognized from, in reading order. */
  segments: number[];
  /** Encloses the cell's segments; for an empty cell, the place where its rows and columns cross. */
  box?: Box;
  page?: number;
  /** The page on which its text ends, where a page break cut it. `page` and `box` are those of its start. */
  lastPage?: number;
  /** Confidence that the cell's place, spans and segments are right, from 0 to 1. */
  confidence?: number;
  /** The lowest OCR confidence among the cell's segments. Absent where unknown. */
  textConfidence?: number;
  /** Nesting level of an indented row label, from 1. */
  indent?: number;
}

export interface Region {
  page: number;
  box: Box;
  /** In a table joined over pages, the confidence of this page's part. */
  confidence?: number;
}

/** Cells are sorted by row, then column, and tile the grid exactly, empty ones included. */
export interface Table {
  rows: number;
  cols: number;
  /** Leading rows that are column headers. No cell crosses their lower edge. */
  headerRows: number;
  cells: Cell[];
  /** Where the table stands: one region for each page that it covers. */
  regions?: Region[];
  /**
   * From 0 to 1. A recognizer gives the estimated probability that the whole structure is right. In a result it is
   * lowered by the least sure OCR text, and for a joined table it is a mean over the pages.
   */
  confidence?: number;
  /** Its title. */
  caption?: string;
  /** Its line of units, such as `(In millions, except per share data)`. */
  units?: string;
  /** The heading or sentence that leads to it. */
  introduction?: string;
  notes?: string;
}

/** One byte a pixel, row by row: 0 is black, 255 white. */
export interface GrayImage {
  width: number;
  height: number;
  data: Uint8Array;
}

/** A straight horizontal or vertical divider: a drawn line, or the border of a shaded area. */
export interface Rule {
  /** Thin along one axis, which gives the rule's direction. */
  box: Box;
  kind: 'line' | 'shade';
  /** Found in pixels, so it may be false. Absent where the source draws it. */
  scanned?: boolean;
}

/** Something on a page that is neither text nor a rule. */
export interface Graphic {
  box: Box;
  /** A `shape` is a curve or a slanted stroke, a `bar` a filled rectangle without text, and a `field` a form's input. */
  kind: 'shape' | 'bar' | 'picture' | 'field';
}

/** A table located on a page. The lists index the page's segments. */
export interface FoundTable {
  box: Box;
  segments: number[];
  caption: number[];
  notes: number[];
  confidence: number;
}

/** Turns the segments of one table into its structure. */
export interface TableRecognizer {
  /**
   * Boxes are in the image's pixels. `rules` are the page's, so that the image need not be scanned for them. `pageText`
   * stands in for an image: it is all the page's segments, which show where a grid's blank rows and columns end.
   * Resolves to `undefined` where there is no table to give.
   */
  recognize(
    segments: readonly Segment[],
    image?: GrayImage,
    rules?: readonly Rule[],
    pageText?: readonly Segment[],
  ): Promise<Table | undefined>;
  /**
   * Where the rules are known, the factor by which the image of these segments may be scaled down. A PDF is then drawn
   * only round the table, at that scale, and at 0 not at all. Without this method the recognizer gets the whole page.
   */
  imageScale?(segments: readonly Segment[]): Promise<number>;
}

/** Locates the tables among the segments of an upright page. */
export interface TableFinder {
  /** Boxes are in the image's pixels. No segment is in two tables. `rules` are the page's, so `image` need not be scanned. */
  find(
    segments: readonly Segment[],
    image?: () => Promise<GrayImage>,
    rules?: readonly Rule[],
    graphics?: readonly Graphic[],
  ): Promise<FoundTable[]>;
}
