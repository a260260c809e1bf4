import { UTF8, type Pdfium } from '../pdfium/pdfium';
import { MATH_ITALIC, symbolReader } from './symbols';
import type { LoadedPage, Font } from '../pdfium/loaded-page';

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
    isMathItalic: MATH_ITALIC.test(name),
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
