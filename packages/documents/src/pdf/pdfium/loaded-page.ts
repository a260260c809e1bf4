import { InputError, type Box } from '@legr/table';
import type { Matrix } from '../matrix';
import type { Pdfium } from './pdfium';

/** A form's input. */
export interface Field {
  box: Box;
  /** Only for a check box or a radio button. */
  checked?: boolean;
}

export interface Font {
  name: string;
  bold: boolean;
  /** Made of drawing operations, with no font program. */
  isType3: boolean;
  /** TeX leaves room after each of its letters for the ink that leans out. */
  isMathItalic: boolean;
  isEmbedded: boolean;
  /** The height of the type in ems. Not 1 only in Type 3 fonts, which may use any units. */
  height: number;
  /** The sign that a font of symbols shows for what the PDF gives, which is a mere code if it is `unmapped`. */
  sign(unicode: string, unmapped: boolean): string | undefined;
  /** For the glyphs that have been looked at, the sign that each shows in place of its character, if it does. */
  seen: Map<string, string | undefined>;
  /** The advance of a character in ems, or 0 if the font cannot tell. */
  advance(code: number): number;
}

/** A parsed page. */
export interface LoadedPage {
  pdfium: Pdfium;
  document: number;
  handle: number;
  number: number;
  /** In points, as a viewer shows the page: cut to its crop box and turned by its rotation. */
  width: number;
  height: number;
  /** The length of the page's own unit, in points. */
  unit: number;
  /** From PDF user space to those points, with the origin top left. */
  toPoints: Matrix;
  /** In those points. */
  mediaBox: Box;
  fields: Field[];
  /** The checksums of the file's pictures that are known to hold no table. */
  plainPictures: Set<string>;
  /** Its fonts by their handles, and those of the page before, which PDFium has kept. */
  fonts: Map<number, Font>;
  keptFonts: ReadonlyMap<number, Font>;
  /** Fails if the data of a picture is damaged. That matters only where pictures are read. */
  checkPictures(): void;
  /** Whether any of its forms may be switched off, which PDFium does not tell. */
  hasLayeredForms: boolean;
  closed: boolean;
}

export const damaged = (subject: string, cause: string): InputError =>
  new InputError(`${subject} is damaged: ${cause}.`, { code: 'DAMAGED_FILE' });

/** Turns a crash of PDFium into an error for the user, and has the next document start a new instance. */
export function explained(error: unknown, pdfium: Pdfium, subject: string): unknown {
  if (!(error instanceof WebAssembly.RuntimeError)) return error;
  pdfium.crashed = true;
  return damaged(subject, 'PDFium cannot read it, or ran out of memory');
}
