import type { Box, Graphic, GrayImage, InputError, Rule, Segment, TableFinder } from '@legr/table';
import type { SegmentSource } from './segments/types';
import type { ImageDecoder, SpottedPhrase } from './image/types';

export type { SpottedPhrase };

/** Reads the words of an upright, dark-on-light image. Boxes are in its pixels. */
export interface OcrEngine {
  /** An engine that has `spot` may be given some of its `phrases`, and then reads only those. */
  read(image: GrayImage, phrases?: readonly SpottedPhrase[]): Promise<Segment[]>;
  /** Finds the phrases without reading them. The image may be turned or skewed. */
  spot?(image: GrayImage): Promise<SpottedPhrase[]>;
  /** Frees workers and models. */
  close?(): Promise<void>;
}

/** Why text was not read: OCR is off, or it lacks the script. */
export type Unread = Pick<InputError, 'code' | 'message'>;

/** A page made upright, level and dark on light. Its boxes are in the pixels of `image()`. */
export interface Page {
  /** Counted from 1. */
  number: number;
  width: number;
  height: number;
  segments: Segment[];
  /** `none` where the page needs OCR that is off or lacks its script. Its segments are then the few that the PDF has, if any. */
  textSource: 'pdf' | 'ocr' | 'given' | 'none';
  /** Given where the page's text is missing, or that of a picture or of outlines that may hold a table. */
  unread?: Unread;
  /** The drawn lines and the borders of fills, where the source has them exactly. Otherwise only the pixels show them. */
  rules?: Rule[];
  /** Comes with `rules`: the curves, bars, pictures and form fields. Where there are thousands, neighbours are merged. */
  graphics?: Graphic[];
  /** Given in place of `rules` and `graphics` where only the pixels show those inside `pictures`. */
  partial?: { rules: Rule[]; graphics: Graphic[]; pictures: Box[] };
  /** Comes with `rules` or `partial`. Draws only `box`, with its top left corner at the origin and `scale` pixels to one of the page's. */
  draw?(box: Box, scale: number): Promise<GrayImage>;
  /** The page's pixels. A PDF page is rendered on the first call, which must come before the next page is read. */
  image(): Promise<GrayImage>;
  /** Maps a box to the source's own coordinates: pixels of the image, or points of the PDF page. */
  toSource(box: Box): Box;
  fromSource(box: Box): Box;
}

/** A page as `openDocument` yields it. */
export interface DocumentPage extends Page {
  /** The size of the page in its own coordinates. For a PDF, that is its crop box as a viewer shows it. */
  source: { width: number; height: number; unit: 'px' | 'pt' };
  /** Pages in the whole file. Known for PDFs only. */
  pageCount?: number;
  /** A PDF page's whole sheet in source coordinates, which reaches past a page that is cropped. */
  mediaBox?: Box;
  /** What the PDF's own tags say of the page. Given with the `tags` option, where the text is the PDF's. */
  tags?: PageTags;
}

/** A page's share of a tagged PDF's structure. All lists of numbers index the page's segments. */
export interface PageTags {
  /** A table inside a cell is listed too, and its segments also belong to that cell. */
  tables: TaggedTable[];
  captions: number[][];
  /** The paragraphs and headings outside tables. */
  paragraphs: number[][];
  /** Marked as no part of the content: running heads, page numbers, and often a table's repeated header. */
  artifacts: number[];
}

export interface TaggedTable {
  /** Its place in the file's structure tree, which is the same on each page that it covers. */
  id: string;
  /** The rows that have content on this page. */
  rows: TaggedCell[][];
}

export interface TaggedCell {
  header: boolean;
  rowSpan: number;
  colSpan: number;
  segments: number[];
}

/** What reading a PDF needs of the platform. */
export interface PdfPlatform {
  /** The bytes of `@embedpdf/pdfium/pdfium.wasm`. */
  loadWasm(): Promise<ArrayBuffer>;
  /** Inflates a whole zlib stream in native code, or throws. Without it, streams are checked in JavaScript. */
  inflate?(data: Uint8Array): Uint8Array;
}

export interface OpenOptions {
  /** Page numbers from 1, or ranges such as `'1-3,7,10-'`. They come in the file's order. The default is all. */
  pages?: string | readonly number[];
  password?: string;
  /** Reads only this part of each page. In source coordinates. */
  region?: Box;
  /** Text to use in place of the text layer and OCR, in source coordinates. A segment without `page` is on page 1. */
  segments?: SegmentSource | readonly Segment[];
  /** Reads images and scanned pages. The caller closes it. With `false`, they are left unread. */
  ocr?: OcrEngine | false;
  /**
   * Which PDF pages `ocr` reads. With `auto`, the default, those whose text is in their pixels, even under a scanner's
   * hidden text. With `always`, every page. With `never`, none: all text is the PDF's own, hidden text included.
   */
  ocrMode?: 'auto' | 'always' | 'never';
  /** Decides which pictures among a page's text are read, from their phrases' boxes without text. Else a rule does. */
  finder?: TableFinder;
  /** The resolution of PDF pages that have a text layer. The default is 150. */
  dpi?: number;
  /** Also gives each PDF page's `tags`. */
  tags?: boolean;
  decodeImages?: ImageDecoder;
  pdf?: PdfPlatform;
}
