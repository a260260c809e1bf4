import type { Box } from '@legr/table';
import type { Font, Glyph } from './font';
import type { Matrix } from './matrix';
import type { FillRule, Polyline } from './path';

/** A grey level from 0 to 255, or `undefined` for a pattern or a gradient. */
export type Ink = number | undefined;

/** The part of PDF's graphics state that reading and painting need. */
export interface State {
  /** From user space to the device. */
  matrix: Matrix;
  clip: Box;
  /** Those clipping paths that are more than their box. */
  clipShapes: readonly { lines: Polyline[]; rule: FillRule }[];
  /** Marks are blended, or seen through a soft mask. */
  blended: boolean;
  fill: Ink;
  stroke: Ink;
  fillAlpha: number;
  strokeAlpha: number;
  lineWidth: number;
  dash: number[];
  font?: Font;
  fontSize: number;
  charSpacing: number;
  wordSpacing: number;
  horizontalScale: number;
  leading: number;
  rise: number;
  /** Text is neither filled nor stroked, as in the OCR layer of a scan. */
  invisibleText: boolean;
  /** Text is both filled and stroked, which passes for bold. */
  thickText: boolean;
}

/** Glyphs that share a size and a direction. */
export interface TextRun {
  font: Font;
  /** From ems to the device, without the shift. */
  em: Matrix;
  glyphs: Glyph[];
  /** Each glyph's origin on the device: x, then y. */
  origins: number[];
}

export interface PathPaint {
  fill?: FillRule;
  stroke?: boolean;
}

/** A picture that fills the unit square of user space. */
export interface Picture {
  width: number;
  height: number;
  /** Painted in the fill colour, as a stencil. */
  isMask: boolean;
  /** The pixels, or the id under which pdf.js delivers them. */
  source: string | object;
}

/** Is told of each visible mark on a page, in order. */
export interface Device {
  text(run: TextRun, state: State): void;
  path(commands: ArrayLike<number>, paint: PathPaint, state: State): void;
  picture(picture: Picture, state: State): void;
}
