import { median, type Box } from '@legr/table/internal';
import type { LoadedPage } from '../pdfium/file';
import { describeFont, type Font } from './font';
import { readGlyphs, type Glyph } from '../pdfium/glyphs';
import { compose, determinant, rotation } from '../matrix';
import type { TextObject } from '../pdfium/objects';
import { inLogicalOrder, runsRightToLeft, spellGlyph } from './spelling';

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
  /** The extra space after each letter. */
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

/** In ems, for a glyph whose width is not known. */
const [SPACE_WIDTH, LETTER_WIDTH] = [0.25, 0.5];

/** In ems: the furthest that ink reaches past the advance. */
const MOST_OVERHANG = 0.35;
/** In ems: from here on, a glyph's box is so much wider than its advance that it matters. */
const LEAST_LEAN = 0.05;
const SHAPED = /[\u0600-\u0dff]/;
const [ZERO, NINE] = [48, 57];

function styleOf(page: LoadedPage, object: TextObject, font: Font, glyphs: readonly Glyph[]): Style {
  const { pdfium } = page;
  pdfium.api.FPDFTextObj_GetFontSize(object.handle, pdfium.out);
  const fontSize = pdfium.float();
  const m = compose(object.matrix, [fontSize, 0, 0, fontSize, 0, 0]);
  const [first, last] = [glyphs[0], glyphs[glyphs.length - 1]];
  const [stepX, stepY] = [last.x - first.x, last.y - first.y];
  const vertical = Math.abs(stepX * m[1] - stepY * m[0]) > 0.4 * Math.abs(determinant(m));
  const [dx, dy] = vertical ? [-m[2], -m[3]] : m;
  const em = Math.hypot(dx, dy);
  const size = (Math.abs(determinant(m)) / em) * font.height;
  const angle = (Math.round((Math.atan2(dy, dx) * 180) / Math.PI) + 360) % 360;
  return {
    object,
    font,
    angle,
    vertical,
    size,
    em: em * font.height,
    lean: vertical ? 0 : ((m[0] * m[2] + m[1] * m[3]) / em) * font.height,
    tracking: 0,
    invisible: object.invisible,
  };
}

/** How far a box reaches in the direction (`dx`, `dy`). */
const reach = (box: Box, dx: number, dy: number): number =>
  dx * (dx > 0 ? box[2] : box[0]) + dy * (dy > 0 ? box[3] : box[1]);

/** PDFium looks a width up by character, which finds the wrong glyph if there is none. */
function listedAdvance({ unicode, unmapped }: Glyph, { font, em }: Style): number {
  return unmapped || unicode.length > 1 ? 0 : (font.advance(unicode.charCodeAt(0)) * em) / font.height;
}

/**
 * How far a glyph moves the pen. PDFium gives only a box that also holds any ink beyond that: it reaches `loose` from
 * the origin, and the ink reaches `inked`.
 */
function advanceOf(glyph: Glyph, style: Style, loose: number, inked: number): number {
  const { em, angle } = style;
  if (style.vertical) return em;
  if (glyph.unicode === ' ') return listedAdvance(glyph, style) || SPACE_WIDTH * em;
  if (angle % 90 !== 0) return listedAdvance(glyph, style) || LETTER_WIDTH * em;
  if (loose <= 0) return listedAdvance(glyph, style);
  const leans = style.lean > LEAST_LEAN * em;
  if (!leans && inked < loose - 0.001 * em) return loose;
  // In scripts whose letters join, one character has glyphs of several widths.
  const listed = SHAPED.test(glyph.unicode) ? 0 : listedAdvance(glyph, style);
  if (leans) return listed || Math.max(0, loose - style.lean);
  return listed > Math.max(0, loose - MOST_OVERHANG * em) && listed < loose ? listed : loose;
}

/** PDFium does not tell the character spacing, so it is taken from the gaps. One gap between digits is a space. */
function trackingOf(letters: readonly Letter[], first: number, end: number): number {
  if (end - first < 2 || (end - first === 2 && /\d/.test(letters[first].text))) return 0;
  const gaps: number[] = [];
  for (let at = first + 1; at < Math.min(end, first + 8); at++)
    gaps.push(letters[at].start - letters[at - 1].end);
  return median(gaps);
}

/** Measures the tracking of each text object, or of a row of them where each glyph is an object of its own. */
function setTracking(letters: readonly Letter[]): void {
  const isAlone = (at: number): boolean =>
    letters[at].style !== letters[at - 1]?.style && letters[at].style !== letters[at + 1]?.style;
  for (let first = 0, end = 1; first < letters.length; first = end++) {
    const { style, baseline } = letters[first];
    const alone = isAlone(first);
    for (; end < letters.length; end++) {
      const next = letters[end];
      const follows =
        next.baseline === baseline && Math.abs(next.start - letters[end - 1].end) < style.em / 2;
      if (next.style !== style && !(alone && follows && next.style.font === style.font && isAlone(end)))
        break;
    }
    const tracking = trackingOf(letters, first, end);
    for (let at = first; at < (alone ? end : first + 1); at++) letters[at].style.tracking = tracking;
  }
}

function placeLetters(glyphs: readonly Glyph[], style: Style): Letter[] {
  const { em, size, vertical, font } = style;
  const [cos, sin] = rotation(style.angle);
  const [back, aside] = vertical ? [0.88 * em, 0.17 * size] : [0, 0];
  return glyphs.map((glyph) => {
    const { x, y, ink, unicode } = glyph;
    const start = cos * x + sin * y - back;
    const baseline = cos * y - sin * x - aside;
    const end =
      start + advanceOf(glyph, style, reach(glyph.loose, cos, sin) - start, reach(ink, cos, sin) - start);
    const sign = font.sign(unicode);
    const hasInk = Math.min(ink[2] - ink[0], ink[3] - ink[1]) > 0.02 * size;
    const text =
      glyph.unmapped && !hasInk && !font.isType3 ? '' : spellGlyph(sign ?? inLogicalOrder(unicode), hasInk);
    const unmapped = glyph.unmapped && sign === undefined;
    const code = text.length === 1 ? text.charCodeAt(0) : 0;
    const raised =
      code >= ZERO && code <= NINE && !vertical && baseline - reach(ink, -sin, cos) > 0.25 * size;
    return { text, unicode, style, start, end, baseline, ink, raised, unmapped };
  });
}

/** The letters of each of `objects`, from left to right. Any other text on the page should be inactive. */
export function readLetters(
  page: LoadedPage,
  objects: readonly TextObject[],
  fonts: Map<number, Font>,
): Letter[] {
  if (objects.length === 0) return [];
  const { pdfium } = page;
  const glyphsOf = readGlyphs(page);
  const runs: Letter[][] = [];
  for (const object of objects) {
    const glyphs = glyphsOf.get(object.handle);
    if (!glyphs) continue;
    const handle = pdfium.api.FPDFTextObj_GetFont(object.handle);
    const font = fonts.get(handle) ?? describeFont(pdfium, handle);
    fonts.set(handle, font);
    const style = styleOf(page, object, font, glyphs);
    if (style.size > 0) runs.push(placeLetters(glyphs, style));
  }
  // PDFium has put right-to-left lines into its own idea of the reading order.
  const reordered = runs.some((run) => run.some(({ text }) => runsRightToLeft(text)));
  const letters: Letter[] = [];
  for (const run of runs) {
    if (reordered) run.sort((first, second) => first.start - second.start);
    for (const letter of run) letters.push(letter);
  }
  setTracking(letters);
  return letters;
}
