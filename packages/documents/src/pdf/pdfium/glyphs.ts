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

/** The page turns only by quarters, so two corners give the box. */
function putBox(at: number, m: Float64Array, x0: number, y0: number, x1: number, y1: number): void {
  for (let axis = 0; axis < 2; axis++) {
    const first = m[axis] * x0 + m[axis + 2] * y0 + m[axis + 4];
    const second = m[axis] * x1 + m[axis + 2] * y1 + m[axis + 4];
    places[at + axis] = Math.min(first, second);
    places[at + axis + 2] = Math.max(first, second);
  }
}

/** PDFium's own spaces and line breaks are left out. */
export function readGlyphs({ pdfium, handle, toPoints }: LoadedPage): Glyphs {
  const { api, out } = pdfium;
  // Looked up once: PDFium's exports are a large dictionary.
  const { FPDFText_GetUnicode, FPDFText_GetTextObject, FPDFText_HasUnicodeMapError } = api;
  const { FPDFText_GetCharOrigin, FPDFText_GetCharBox, FPDFText_GetLooseCharBox } = api;
  const m = Float64Array.from(toPoints);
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
    places[at + ORIGIN] = m[0] * doubles[0] + m[2] * doubles[1] + m[4];
    places[at + ORIGIN + 1] = m[1] * doubles[0] + m[3] * doubles[1] + m[5];
    putBox(at + INK, m, doubles[2], doubles[3], doubles[4], doubles[5]);
    putBox(at + LOOSE, m, floats[12], floats[13], floats[14], floats[15]);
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
