import type { LoadedPage } from './loaded-page';

/** A page's glyphs as PDFium gives them, in points. */
export interface Glyphs {
  unicodes: string[];
  /** Those to which the PDF gives no character, so that their `unicodes` are only codes. */
  unmapped: Set<number>;
  /** `STRIDE` numbers for each. They are overwritten when glyphs are next read. */
  places: Float64Array;
  /** The indices of each active text object's glyphs, by its handle. */
  byObject: Map<number, number[]>;
}

/** Where among a glyph's numbers its origin is, its painted part, and the box round that and its advance. */
export const [ORIGIN, INK, LOOSE, STRIDE] = [0, 2, 6, 10];

/** PDFium's code for a hyphen at the end of a line. */
const LINE_END_HYPHEN = 2;
const [SPACE, LAST_CODE] = [32, 0x10ffff];

let places = new Float64Array(0);

/** Whether two glyphs have one origin and one painted part, as the characters of a ligature do. */
function coincide(first: number, second: number): boolean {
  for (let at = 0; at < LOOSE; at++) if (places[first + at] !== places[second + at]) return false;
  return true;
}

/** PDFium's own spaces and line breaks are left out. */
export function readGlyphs({ pdfium, handle, toPoints }: LoadedPage): Glyphs {
  const { api, out } = pdfium;
  // Looked up once: PDFium's exports are a large dictionary.
  const { FPDFText_GetUnicode, FPDFText_GetTextObject, FPDFText_HasUnicodeMapError } = api;
  const { FPDFText_GetCharOrigin, FPDFText_GetCharBox, FPDFText_GetLooseCharBox } = api;
  const [a, b, c, d, e, f] = toPoints;
  // The page turns only by quarters, so two corners give the box.
  function putBox(at: number, corners: ArrayLike<number>, from: number): void {
    const x0 = a * corners[from] + c * corners[from + 1] + e;
    const y0 = b * corners[from] + d * corners[from + 1] + f;
    const x1 = a * corners[from + 2] + c * corners[from + 3] + e;
    const y1 = b * corners[from + 2] + d * corners[from + 3] + f;
    places[at] = Math.min(x0, x1);
    places[at + 1] = Math.min(y0, y1);
    places[at + 2] = Math.max(x0, x1);
    places[at + 3] = Math.max(y0, y1);
  }

  const textPage = api.FPDFText_LoadPage(handle);
  const count = api.FPDFText_CountChars(textPage);
  if (places.length < STRIDE * count) places = new Float64Array(2 * STRIDE * count);
  const glyphs: Glyphs = { unicodes: [], unmapped: new Set(), places, byObject: new Map() };
  const { unicodes, byObject } = glyphs;
  let owner = 0;
  let own: number[] = [];
  for (let index = 0; index < count; index++) {
    const code = FPDFText_GetUnicode(textPage, index);
    if (code <= SPACE && api.FPDFText_IsGenerated(textPage, index)) continue;
    const object = FPDFText_GetTextObject(textPage, index);
    if (object !== owner) byObject.set((owner = object), (own = byObject.get(object) ?? []));
    FPDFText_GetCharOrigin(textPage, index, out, out + 8);
    FPDFText_GetCharBox(textPage, index, out + 16, out + 32, out + 40, out + 24);
    FPDFText_GetLooseCharBox(textPage, index, out + 48);
    const { doubles, floats } = pdfium.results();
    const at = STRIDE * unicodes.length;
    places[at + ORIGIN] = a * doubles[0] + c * doubles[1] + e;
    places[at + ORIGIN + 1] = b * doubles[0] + d * doubles[1] + f;
    putBox(at + INK, doubles, 2);
    putBox(at + LOOSE, floats, 12);
    const isHyphen = code === LINE_END_HYPHEN && api.FPDFText_IsHyphen(textPage, index);
    const unicode = isHyphen ? '-' : String.fromCodePoint(code > 0 && code <= LAST_CODE ? code : 0);
    if (own.length > 0 && coincide(STRIDE * own[own.length - 1], at))
      unicodes[own[own.length - 1]] += unicode;
    else {
      if (FPDFText_HasUnicodeMapError(textPage, index) === 1) glyphs.unmapped.add(unicodes.length);
      own.push(unicodes.length);
      unicodes.push(unicode);
    }
  }
  api.FPDFText_ClosePage(textPage);
  return glyphs;
}
