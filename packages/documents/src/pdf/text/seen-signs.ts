import { groupBy, mapBox, type Box } from '@legr/table/internal';
import { compose, rotation, transformBox, type Matrix } from '../matrix';
import { eachAlone, type Drawn } from '../pdfium/objects';
import { render } from '../pdfium/render';
import {
  BASELINE,
  boxDistance,
  EM,
  LEFT,
  shapeDistance,
  shapeIn,
  SIDE,
  standardShapes,
  type GlyphShape,
} from './glyph-shapes';
import type { Letter } from './letter';
import type { LoadedPage, Font } from '../pdfium/loaded-page';

/** What journals set in fonts of their own, under the codes of other characters. */
const SIGNS = [...'=+−±×<>≤≥≈∼∞∈°′()[]⟨⟩/.,*%•→←↑↓αβγδεηθκλμπρστφχωΔΣΩ'];
/** A glyph that is most like one of these is no sign. */
const OTHERS = [...'♦♣0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** Characters that differ from a sign only in their use. */
const LOOKALIKES = /[-_·º~µ'`´^¯"]/;
/** A font that has a word of this many glyphs is one of text. */
const WORD = 4;
/** In ems: a glyph whose box is this close to that of its character is taken to show it, unless that is a digit. */
const SAME_BOX = 0.08;
/** A sign is at most this far from the glyph, and the glyph's own character this many times further. */
const [MOST_DISTANCE, MARGIN] = [1.8, 2.5];
/** More glyphs than this on a page are a garbled text, and not signs. */
const MOST_GLYPHS = 60;

const isUnknown = ({ unmapped, text }: Letter): boolean => unmapped || /[\p{Co}\ufffd]/u.test(text);

/** The letters of each glyph in the embedded fonts that spell no word on this page. */
function loneGlyphs(letters: readonly Letter[]): Letter[][] {
  const spelling = new Set<Font>();
  let length = 0;
  letters.forEach((letter, at) => {
    const { font, em } = letter.style;
    const before = letters[at > 0 ? at - 1 : 0];
    const follows =
      before.style.font === font &&
      before.text !== letter.text &&
      Math.abs(letter.start - before.end) < em / 8;
    length = letter.text === '' ? 0 : follows ? length + 1 : 1;
    if (length === WORD) spelling.add(font);
  });
  const doubtful = letters.filter((letter) => {
    const { text, unicode, style } = letter;
    const { font } = style;
    if (spelling.has(font) || !font.isEmbedded || style.invisible || style.vertical || text.length !== 1)
      return false;
    return (
      (isUnknown(letter) || (text <= '\xff' && !LOOKALIKES.test(text))) && font.sign(unicode, true) !== text
    );
  });
  return [...groupBy(doubtful, ({ style }) => style.font).values()].flatMap((own) => [
    ...groupBy(own, ({ unicode }) => unicode).values(),
  ]);
}

/** From points to ems from a letter's origin, which undoes any stretching. */
const toEms = ({ start, baseline, style: { angle, size, em } }: Letter): Matrix =>
  compose([1 / em, 0, 0, 1 / size, -start / em, -baseline / size], rotation(-angle));

function inkInEms(letter: Letter): Box {
  return transformBox(toEms(letter), letter.ink);
}

function draw(page: LoadedPage, letter: Letter): GlyphShape | undefined {
  const { style } = letter;
  const matrix = compose([EM, 0, 0, EM, LEFT, BASELINE], toEms(letter));
  const paper = ((style.object.colour.rgb >> 8) & 255) > 160 ? 0 : 255;
  const image = render(page, { matrix, width: SIDE, height: SIDE }, paper);
  const [x0, , x1] = mapBox(inkInEms(letter), EM, LEFT);
  // Its neighbours in the same object are drawn too.
  const data = image.data.map((gray, at) => (at % SIDE < x0 - 1 || at % SIDE > x1 ? paper : gray));
  return shapeIn({ ...image, data }, 0, paper);
}

function signLike(page: LoadedPage, shape: GlyphShape, { text }: Letter): string | undefined {
  const distancesTo = (characters: readonly string[]): number[] =>
    standardShapes(page, characters).map((shapes) =>
      Math.min(...shapes.map((other) => shapeDistance(shape, other))),
    );
  const [own] = distancesTo([text]);
  if (own < MOST_DISTANCE) return undefined;
  const distances = distancesTo(SIGNS);
  const least = Math.min(...distances);
  const isSign = least < MOST_DISTANCE && own > MARGIN * least && least < Math.min(...distancesTo(OTHERS));
  return isSign ? SIGNS[distances.indexOf(least)] : undefined;
}

/** Gives a glyph the sign that it shows where its character says otherwise, as `¼` does for `=` in many journals. */
export function respellSigns(page: LoadedPage, letters: readonly Letter[], all: readonly Drawn[]): void {
  const glyphs = loneGlyphs(letters);
  const fresh = glyphs
    .map(([letter]) => letter)
    .filter(({ style, unicode }) => !style.font.seen.has(unicode));
  const claimed = standardShapes(
    page,
    fresh.map(({ text }) => text),
  );
  const odd = fresh.filter(
    (letter, at) =>
      /\d/.test(letter.text) || !claimed[at].some(({ box }) => boxDistance(box, inkInEms(letter)) < SAME_BOX),
  );
  if (odd.length > MOST_GLYPHS) return;
  eachAlone(
    page,
    all,
    odd.map(({ style }) => [style.object]),
    (_, at) => {
      const shape = draw(page, odd[at]);
      odd[at].style.font.seen.set(odd[at].unicode, shape && signLike(page, shape, odd[at]));
    },
  );
  for (const own of glyphs) {
    const sign = own[0].style.font.seen.get(own[0].unicode);
    if (sign)
      for (const letter of own)
        Object.assign(letter, { text: sign, unicode: sign, unmapped: false, raised: false });
  }
}
