import type { Box } from '@legr/table/internal';
import type { Font } from '../pdfium/loaded-page';
import type { TextObject } from '../pdfium/objects';

/** What the letters of one text object share. Lengths are in points. */
export interface Style {
  object: TextObject;
  font: Font;
  /** The direction of writing, in whole degrees clockwise. */
  angle: number;
  /** Upright glyphs in a column, which are treated as a line that runs down the page. */
  vertical: boolean;
  size: number;
  /** The length of an em along the line, which differs from `size` in stretched text. */
  em: number;
  /** How far the top of a letter leans forward, where upright glyphs are sheared into italics. */
  lean: number;
  /** The extra space after each letter, in ems. */
  tracking: number;
  invisible: boolean;
}

/** A glyph at its place. The axes are turned by the style's angle, so that x runs along the line. */
export interface Letter {
  /** Empty for a space. */
  text: string;
  /** What PDFium gave for it. */
  unicode: string;
  style: Style;
  start: number;
  end: number;
  baseline: number;
  /** Its painted part, on the page's own axes. */
  ink: Box;
  /** A digit that the font itself draws as a superscript. */
  raised: boolean;
  /** The PDF gives it no character, so `text` stems from its code alone. */
  unmapped: boolean;
}
