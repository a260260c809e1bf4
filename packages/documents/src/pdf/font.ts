import type { PDFPageProxy } from 'pdfjs-dist';
import { IDENTITY } from './matrix';
import { boundsOf, flatten } from './path';
import { ACCENTS, spellGlyph } from './spelling';

/** A font as pdf.js hands it to a renderer. */
interface Face {
  loadedName: string;
  fontMatrix?: number[];
  bbox?: number[];
  vertical?: boolean;
  isType3Font?: boolean;
  missingFile?: boolean;
}

/** A glyph in one of pdf.js's text operations. Each font has one such object for each character code. */
export interface RawGlyph {
  originalCharCode: number;
  unicode: string;
  fontChar: string;
  width: number;
  /** Whether word spacing applies. */
  isSpace: boolean;
  isInFont: boolean;
  /** In vertical writing: the advance, and the way from the glyph's origin to the writing position. */
  vmetric?: [advance: number, x: number, y: number];
}

export interface Glyph {
  /** Empty for a space. */
  text: string;
  /** In ems. */
  advance: number;
  /** In ems with y up, in pdf.js's path commands. Absent where only pdf.js can draw the glyph. */
  outline?: ArrayLike<number>;
  /** A digit that the font itself draws as a superscript. */
  raised: boolean;
  /** The combining form, if the glyph is an accent on its own. */
  accent?: string;
  /** The PDF gives it a control code or a character for private use. */
  unmapped: boolean;
  /** Its character code, if that is all that its text stems from. */
  bareCode?: number;
}

export interface Font {
  vertical: boolean;
  /** Ems in one unit of the widths. */
  unit: number;
  /** The height of the type in ems. Not 1 only in Type 3 fonts, which may use any units. */
  height: number;
  glyph(raw: RawGlyph): Glyph;
}

function typeHeight({ isType3Font, bbox, fontMatrix }: Face): number {
  const height = isType3Font && bbox && fontMatrix ? Math.abs((bbox[3] - bbox[1]) * fontMatrix[3]) : 0;
  return height === 0 || (height > 0.4 && height < 2.5) ? 1 : height;
}

function createFont(face: Face, objects: PDFPageProxy['commonObjs']): Font {
  const unit = face.fontMatrix?.[0] ?? 0.001;
  const glyphs = new WeakMap<RawGlyph, Glyph>();
  // Kept here, because pdf.js deletes each outline that it draws itself.
  const outlines = new Map<string, ArrayLike<number>>();

  function outlineOf({ fontChar, isInFont }: RawGlyph): ArrayLike<number> | undefined {
    if (face.isType3Font || face.missingFile) return undefined;
    if (!isInFont) return [];
    const id = `${face.loadedName}_path_${fontChar}`;
    if (objects.has(id)) outlines.set(id, objects.get(id).path);
    return outlines.get(id) ?? [];
  }

  function describe(raw: RawGlyph): Glyph {
    const outline = outlineOf(raw);
    const text = spellGlyph(raw.unicode, outline?.length !== 0);
    const raised =
      /^\d$/.test(text) && outline !== undefined && (boundsOf(flatten(outline, IDENTITY))?.[1] ?? 0) > 0.25;
    const unmapped = /[\p{Cc}\p{Co}\ufffd]/u.test(raw.unicode) && !/\s/.test(raw.unicode);
    const bareCode = raw.unicode.charCodeAt(0) === raw.originalCharCode ? raw.originalCharCode : undefined;
    const glyph = {
      text,
      advance: raw.width * unit,
      outline,
      raised,
      unmapped,
      bareCode,
      accent: ACCENTS.get(text),
    };
    glyphs.set(raw, glyph);
    return glyph;
  }

  return {
    vertical: Boolean(face.vertical),
    unit,
    height: typeHeight(face),
    glyph: (raw) => glyphs.get(raw) ?? describe(raw),
  };
}

const fonts = new WeakMap<object, Font>();

/** One `Font` for each of pdf.js's, so that pages share what is known of its glyphs. */
export function fontOf(face: object, objects: PDFPageProxy['commonObjs']): Font {
  const font = fonts.get(face) ?? createFont(face as Face, objects);
  fonts.set(face, font);
  return font;
}
