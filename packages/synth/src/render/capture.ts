import { holdsCentre, type Box, type Graphic, type Random, type Segment } from '@legr/table/internal';
import type { Drawing } from '@legr/datasets';
import { graphicsOf } from './graphics';
import { paint } from './paint';
import { emptyScene, moveInto, type Patch, type Scene, type Word } from './scene';
import { visibleRules } from './visible-rules';

/** `font` boxes have one height for all words of a font, as in a PDF. `ink` boxes are tight, as from OCR. */
export type BoxKind = 'font' | 'ink';

export type WordBox = (word: Word) => Box;

/** The box from `left` to `right` along a word and from `ascent` above to `descent` below it, all in pixels. */
function around({ x, y, turned }: Word, left: number, right: number, ascent: number, descent: number): Box {
  return turned
    ? [x - ascent, y - right, x + descent, y - left]
    : [x + left, y - ascent, x + right, y + descent];
}

function inkBox(word: Word): Box {
  const { text, pen } = word;
  let ascent = -Infinity;
  let descent = -Infinity;
  for (let i = 0; i < text.length; i++) {
    const glyph = pen.face.glyph(text.charCodeAt(i));
    ascent = Math.max(ascent, glyph.ascent);
    descent = Math.max(descent, glyph.descent);
  }
  const last = pen.face.glyph(text.charCodeAt(text.length - 1));
  const left = pen.face.glyph(text.charCodeAt(0)).left * pen.size;
  const right = word.width + (last.right - last.advance) * pen.size;
  const [x0, y0, x1, y1] = around(word, left, right, ascent * pen.size, descent * pen.size);
  const [x, y] = [Math.round(x0), Math.round(y0)];
  return [x, y, Math.max(x + 1, Math.round(x1)), Math.max(y + 1, Math.round(y1))];
}

export function pickWordBox(random: Random, kind?: BoxKind): WordBox {
  const [ink, height, descent] = [random.chance(0.3), random.between(0.98, 1.3), random.between(0.19, 0.25)];
  if (kind ? kind === 'ink' : ink) return inkBox;
  return (word) =>
    around(word, 0, word.width, height * (1 - descent) * word.pen.size, height * descent * word.pen.size);
}

/** Renderers put lines on whole pixels, and make none thinner than one. */
function snap(patch: Patch, keepWeight: boolean): void {
  const [x0, y0, x1, y1] = patch.box;
  const [x, y] = [Math.round(x0), Math.round(y0)];
  const flat = x1 - x0 > y1 - y0;
  const right = keepWeight && !flat ? x + Math.round(x1 - x0) : Math.round(x1);
  const bottom = keepWeight && flat ? y + Math.round(y1 - y0) : Math.round(y1);
  patch.box = [x, y, Math.max(x + 1, right), Math.max(y + 1, bottom)];
}

/** The part of `scene` under `view`, with one segment for each word, in order. Uses the scene up. */
export function capture(
  scene: Scene,
  view: Box,
  { wordBox, paper, em }: { wordBox: WordBox; paper: number; em: number },
): Required<Pick<Drawing, 'segments' | 'rules' | 'image'>> & { graphics: () => Graphic[] } {
  const [left, top] = [Math.floor(view[0]), Math.floor(view[1])];
  const [width, height] = [Math.ceil(view[2]) - left, Math.ceil(view[3]) - top];
  const seen = moveInto(emptyScene(), scene, -left, -top);
  for (const fill of seen.fills) snap(fill, false);
  for (const line of seen.lines) snap(line, true);
  const segments = seen.words.map((word): Segment => {
    const [x0, y0, x1, y1] = wordBox(word);
    const box: Box = [Math.max(0, x0), Math.max(0, y0), Math.min(width, x1), Math.min(height, y1)];
    const shaded = seen.fills.some((fill) => holdsCentre(fill.box, box));
    const segment: Segment = { text: word.text, box, bold: word.pen.face.bold, shaded };
    if (word.turned) segment.direction = 270;
    if (word.raised) segment.script = 'super';
    return segment;
  });
  return {
    segments,
    graphics: () => graphicsOf(seen, segments, [width, height], 0.3 * em),
    rules: visibleRules(seen, [width, height], paper, em / 2),
    image: () => paint(seen, width, height, paper),
  };
}
