import type { Box } from '@legr/table/internal';
import { fontOf } from './font';
import type { Letter, Style } from './letter';
import { INK, LOOSE, ORIGIN, readGlyphs, STRIDE, type Glyphs } from '../pdfium/glyphs';
import { compose, determinant, rotation } from '../matrix';
import type { TextObject } from '../pdfium/objects';
import {
  closeUpPunctuation,
  LETTER_WIDTH,
  mendWidths,
  MOST_OVERHANG,
  setTracking,
  SPACE_WIDTH,
} from './spacing';
import { inLogicalOrder, runsRightToLeft, spellGlyph, UNKNOWN } from './spelling';
import type { LoadedPage } from '../pdfium/loaded-page';

/** In ems: from here on, a glyph's box is so much wider than its advance that it matters. */
const LEAST_LEAN = 0.05;
/** In ems: TeX's large signs hang this far below their origin, and are centred this far above their line's baseline. */
const [HANGING, AXIS] = [0.6, 0.25];
const OPERATOR = /[\p{Sm}\p{Ps}\p{Pe}‖]/u;
const SHAPED = /[\u0600-\u0dff]/;
const [ZERO, NINE] = [48, 57];

function styleOf(page: LoadedPage, object: TextObject, { places }: Glyphs, own: readonly number[]): Style {
  const { pdfium } = page;
  const font = fontOf(page, object.handle);
  pdfium.api.FPDFTextObj_GetFontSize(object.handle, pdfium.out);
  const fontSize = pdfium.float();
  const m = compose(object.matrix, [fontSize, 0, 0, fontSize, 0, 0]);
  const first = STRIDE * own[0] + ORIGIN;
  const last = STRIDE * own[own.length - 1] + ORIGIN;
  const stepX = places[last] - places[first];
  const stepY = places[last + 1] - places[first + 1];
  const vertical = Math.abs(stepX * m[1] - stepY * m[0]) > 0.4 * Math.abs(determinant(m));
  const dx = vertical ? -m[2] : m[0];
  const dy = vertical ? -m[3] : m[1];
  const em = Math.sqrt(dx * dx + dy * dy);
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

/** How far the box at `at` in `boxes` reaches in the direction (`dx`, `dy`). */
const reach = (boxes: ArrayLike<number>, at: number, dx: number, dy: number): number =>
  dx * boxes[dx > 0 ? at + 2 : at] + dy * boxes[dy > 0 ? at + 3 : at + 1];

/** PDFium looks a width up by character, which finds the wrong glyph if there is none. */
function listedAdvance(unicode: string, { font, em }: Style): number {
  return unicode.length !== 1 ? 0 : (font.advance(unicode.charCodeAt(0)) * em) / font.height;
}

/**
 * How far a glyph moves the pen. PDFium gives only a box that also holds any ink beyond that: it reaches `loose` from
 * the origin, and the ink reaches `inked`. `unicode` is empty if the PDF gives none.
 */
function advanceOf(unicode: string, style: Style, loose: number, inked: number): number {
  const { em, angle } = style;
  if (style.vertical) return em;
  if (unicode === ' ') return listedAdvance(unicode, style) || SPACE_WIDTH * em;
  if (angle % 90 !== 0) return listedAdvance(unicode, style) || LETTER_WIDTH * em;
  if (loose <= 0) return listedAdvance(unicode, style);
  const leans = style.lean > LEAST_LEAN * em;
  if (!leans && (style.font.isMathItalic || inked < loose - 0.001 * em)) return loose;
  // In scripts whose letters join, one character has glyphs of several widths.
  const listed = SHAPED.test(unicode) ? 0 : listedAdvance(unicode, style);
  if (leans) return listed || Math.max(0, loose - style.lean);
  return listed > Math.max(0, loose - MOST_OVERHANG * em) && listed < loose ? listed : loose;
}

function placeLetters(glyphs: Glyphs, own: readonly number[], style: Style): Letter[] {
  const { places, unicodes } = glyphs;
  const { em, size, vertical, font } = style;
  const { 0: cos, 1: sin } = rotation(style.angle);
  const back = vertical ? 0.88 * em : 0;
  const aside = vertical ? 0.17 * size : 0;
  // Beside glyphs without a character, even a code that passes for one says nothing of whether it is a space.
  const mayBeCodes = glyphs.unmapped.size > 0 && font.isEmbedded && !style.invisible;
  const letters: Letter[] = [];
  for (const index of own) {
    const at = STRIDE * index;
    const unicode = unicodes[index];
    const lacksMap = glyphs.unmapped.size > 0 && glyphs.unmapped.has(index);
    const start = cos * places[at + ORIGIN] + sin * places[at + ORIGIN + 1] - back;
    const origin = cos * places[at + ORIGIN + 1] - sin * places[at + ORIGIN] - aside;
    const loose = reach(places, at + LOOSE, cos, sin) - start;
    const inked = reach(places, at + INK, cos, sin) - start;
    const ink: Box = [places[at + INK], places[at + INK + 1], places[at + INK + 2], places[at + INK + 3]];
    const sign = font.sign(unicode, lacksMap);
    const hasInk = Math.min(ink[2] - ink[0], ink[3] - ink[1]) > 0.02 * size;
    const end =
      start + advanceOf(lacksMap && (unicode !== ' ' || hasInk) ? '' : unicode, style, loose, inked);
    let text = spellGlyph(sign ?? inLogicalOrder(unicode), hasInk);
    if (!font.isType3 && (lacksMap || (mayBeCodes && unicode <= '~'))) text = hasInk ? text || UNKNOWN : '';
    const code = text.length === 1 ? text.charCodeAt(0) : 0;
    const [top, foot] = [-reach(places, at + INK, sin, -cos), reach(places, at + INK, -sin, cos)];
    const hangs = foot - origin > HANGING * size && origin - top < AXIS * size && OPERATOR.test(text);
    const baseline = hangs && !vertical ? (top + foot) / 2 + AXIS * size : origin;
    const raised = code >= ZERO && code <= NINE && !vertical && baseline - foot > 0.25 * size;
    letters.push({
      text,
      unicode,
      style,
      start,
      end,
      baseline,
      ink,
      raised,
      unmapped: lacksMap && sign === undefined,
    });
  }
  return letters;
}

/** The letters of each of `objects`, from left to right. Any other text on the page should be inactive. */
export function readLetters(page: LoadedPage, objects: readonly TextObject[]): Letter[] {
  if (objects.length === 0) return [];
  const glyphs = readGlyphs(page);
  const letters: Letter[] = [];
  for (const object of objects) {
    const own = glyphs.byObject.get(object.handle);
    if (!own) continue;
    const style = styleOf(page, object, glyphs, own);
    if (!(style.size > 0)) continue;
    const run = placeLetters(glyphs, own, style);
    mendWidths(run);
    for (const letter of run) letters.push(letter);
  }
  // PDFium has put right-to-left lines into its own idea of the reading order.
  if (letters.some(({ text }) => runsRightToLeft(text)))
    letters.sort((a, b) => a.style.object.order - b.style.object.order || a.start - b.start);
  closeUpPunctuation(letters);
  setTracking(letters);
  return letters;
}
