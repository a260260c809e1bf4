import type { LoadedPage } from '../pdfium/file';
import { UTF8, type Pdfium } from '../pdfium/pdfium';
import { symbolReader } from './symbols';

export interface Font {
  name: string;
  bold: boolean;
  /** Made of drawing operations, with no font program. */
  isType3: boolean;
  isEmbedded: boolean;
  /** The height of the type in ems. Not 1 only in Type 3 fonts, which may use any units. */
  height: number;
  /** The sign that a font of symbols shows for what the PDF gives. */
  sign(unicode: string): string | undefined;
  /** For the glyphs that have been looked at, the sign that each shows in place of its character, if it does. */
  seen: Map<string, string | undefined>;
  /** The advance of a character in ems, or 0 if the font cannot tell. */
  advance(code: number): number;
}

/** Ends with the names of TeX's and Nimbus's bold faces. */
const BOLD_NAME = /bold|black|heavy|demi(?!light)|[-,]bd|cm(ss)?bx|cmb\d|sfbx|-medi(ital)?$/i;
const FORCE_BOLD = 1 << 18;

function describeFont(pdfium: Pdfium, handle: number): Font {
  const { api, out } = pdfium;
  const name = pdfium.string((buffer, size) => api.FPDFFont_GetBaseFontName(handle, buffer, size), UTF8);
  const isType3 = !api.FPDFFont_GetFontData(handle, 0, 0, out) || pdfium.int() === 0;
  api.FPDFFont_GetAscent(handle, 1, out);
  api.FPDFFont_GetDescent(handle, 1, out + 4);
  const extent = Math.abs(pdfium.float(0) - pdfium.float(1));
  const advances = new Map<number, number>();
  return {
    name,
    bold: BOLD_NAME.test(name) || (api.FPDFFont_GetFlags(handle) & FORCE_BOLD) !== 0,
    isType3,
    isEmbedded: isType3 || api.FPDFFont_GetIsEmbedded(handle) === 1,
    sign: symbolReader(name),
    seen: new Map(),
    height: !isType3 || extent === 0 || (extent > 0.4 && extent < 2.5) ? 1 : extent,
    advance(code) {
      let advance = advances.get(code);
      if (advance === undefined) {
        advance = api.FPDFFont_GetGlyphWidth(handle, code, 1, out) ? pdfium.float() : 0;
        advances.set(code, advance);
      }
      return advance;
    },
  };
}

/** The font of a text object. */
export function fontOf({ pdfium, fonts, keptFonts }: LoadedPage, object: number): Font {
  const handle = pdfium.api.FPDFTextObj_GetFont(object);
  let font = fonts.get(handle);
  if (!font) fonts.set(handle, (font = keptFonts.get(handle) ?? describeFont(pdfium, handle)));
  return font;
}
