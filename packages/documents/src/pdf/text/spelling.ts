/** Stands for a glyph that the PDF does not map to a character. */
export const UNKNOWN = '\ufffd';

/** Latin ligatures, the shaped forms of Hebrew and Arabic letters, and radicals, which browsers give for ideographs. */
const PRESENTATION_FORMS = /[\u2f00-\u2fd5\ufb00-\ufdff\ufe70-\ufefc]/g;
const RIGHT_TO_LEFT = /[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff]/;

/** Lam with alef, the word Allah, and a letter with its points. */
const SPELLED_OUT = /^(\u0644[\u0622\u0623\u0625\u0627]|\u0627?\u0644\u0644\u0647|\p{L}\p{M}+)$/u;

export const runsRightToLeft = (text: string): boolean =>
  (text.length > 1 || text.charCodeAt(0) >= 0x590) && RIGHT_TO_LEFT.test(text);

/** The characters of one glyph. PDFium reverses those of a right-to-left ligature, unless it spelled them out itself. */
export function inLogicalOrder(unicode: string): string {
  if (unicode.length < 2 || !runsRightToLeft(unicode) || SPELLED_OUT.test(unicode)) return unicode;
  return [...unicode].reverse().join('');
}

/** Struck through a sign, it makes `≠` of `=`. */
export const STROKE = '\u0338';

/** Accents that TeX and others draw as glyphs of their own, with their combining forms. */
export const ACCENTS = new Map(
  [...'`´ˆ˜¯˘˙¨˚˝ˇ¸˛', STROKE].map((accent, index) => [
    accent,
    '\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328\u0338'[index],
  ]),
);

/** The text of one glyph, which is empty for a space. */
export function spellGlyph(unicode: string, hasInk: boolean): string {
  const code = unicode.length === 1 ? unicode.charCodeAt(0) : 0;
  if (code >= 0x20 && code < 0x7f) return code === 0x20 ? '' : unicode;
  // Some producers map their hyphen, which is also their minus sign, to the soft hyphen.
  if (unicode === '\u00ad') return hasInk ? '-' : '';
  // Ghostscript writes the letters of a ligature a byte too far left, which makes ideographs of them.
  if (/^[\u6600\u7400][\u6600\u6900\u6c00\u7400]{1,2}$/.test(unicode))
    return String.fromCharCode(...[...unicode].map((letter) => letter.charCodeAt(0) >> 8));
  return unicode
    .replace(PRESENTATION_FORMS, (form) => form.normalize('NFKC'))
    .replace(/[\s\u200b]/g, '')
    .replace(/\p{Cc}|\p{Cs}/gu, hasInk ? UNKNOWN : '');
}
