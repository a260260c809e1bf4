import { boxArea, type Box, type GrayImage } from '@legr/table/internal';
import { IDENTITY } from '../matrix';
import { onePage } from '../pdfium/pdfium';
import { render } from '../pdfium/render';
import { symbolCodeOf } from './symbols';
import type { LoadedPage } from '../pdfium/loaded-page';

export interface GlyphShape {
  /** Its ink in ems from its origin, with y down. */
  box: Box;
  /** For each pixel of ink, its square in a grid over that box. */
  squares: number[];
  /** For each square of the grid, its distance from the ink. */
  distances: Float32Array;
}

/** Glyphs are drawn with this many pixels to the em, in a square of this side, from this origin. */
export const [EM, SIDE, LEFT, BASELINE] = [40, 64, 8, 46];
const GRID = 14;
/** In pixels: a thinner glyph is not stretched to the grid. */
const LEAST_EXTENT = 10;
/** Text matrices for the forms that a sign has in other fonts. */
const [PLAIN, ITALIC, WIDE] = ['1 0 0 1', '0.95 0 0.2 0.92', '1.2 0 0 1'];
const TEXT_FONTS = ['Times-Roman', 'Times-Italic', 'Helvetica'];

/** Sweeps the grid forwards and back, and takes each distance from the neighbours already passed. */
function distancesFrom(squares: readonly number[]): Float32Array {
  const distances = new Float32Array(GRID * GRID).fill(GRID);
  for (const at of squares) distances[at] = 0;
  for (let sweep = 0; sweep < 2; sweep++, distances.reverse()) {
    for (let at = 0; at < distances.length; at++) {
      const [hasLeft, above] = [at % GRID > 0, at - GRID];
      if (hasLeft) distances[at] = Math.min(distances[at], distances[at - 1] + 1);
      if (above < 0) continue;
      const corner = Math.min(
        hasLeft ? distances[above - 1] : GRID,
        (at + 1) % GRID > 0 ? distances[above + 1] : GRID,
      );
      distances[at] = Math.min(distances[at], distances[above] + 1, corner + Math.SQRT2);
    }
  }
  return distances;
}

/** The shape of the glyph in the square of `image` that starts at row `top`, if there is one. */
export function shapeIn({ width, data }: GrayImage, top = 0, paper = 255): GlyphShape | undefined {
  const ink: number[] = [];
  let [x0, x1] = [width, 0];
  for (let at = 0, from = top * width; at < SIDE * width; at++) {
    if (Math.abs(data[from + at] - paper) <= 64) continue;
    ink.push(at);
    x0 = Math.min(x0, at % width);
    x1 = Math.max(x1, (at % width) + 1);
  }
  if (ink.length === 0) return undefined;
  const [y0, y1] = [Math.floor(ink[0] / width), Math.floor(ink[ink.length - 1] / width) + 1];
  const square = (value: number, from: number, to: number): number =>
    Math.floor(GRID * (0.5 + (value + 0.5 - (from + to) / 2) / Math.max(LEAST_EXTENT, to - from)));
  const squares = ink.map((at) => square(Math.floor(at / width), y0, y1) * GRID + square(at % width, x0, x1));
  const box: Box = [(x0 - LEFT) / EM, (y0 - BASELINE) / EM, (x1 - LEFT) / EM, (y1 - BASELINE) / EM];
  return { box, squares, distances: distancesFrom(squares) };
}

/** In ems: how much two glyphs differ in their top, their foot or, counting half, their width. */
export function boxDistance(a: Box, b: Box): number {
  return Math.max(Math.abs(a[1] - b[1]), Math.abs(a[3] - b[3]), Math.abs(a[2] - a[0] - b[2] + b[0]) / 2);
}

const strayOf = ({ squares }: GlyphShape, { distances }: GlyphShape): number =>
  squares.reduce((sum, at) => sum + distances[at] ** 2, 0) / squares.length;

const densityOf = ({ squares, box }: GlyphShape): number => squares.length / (EM * EM * boxArea(box));

/** About 1 for one character in two typefaces. */
export function shapeDistance(a: GlyphShape, b: GlyphShape): number {
  const apart = boxDistance(a.box, b.box);
  if (apart > 0.3) return Infinity;
  return strayOf(a, b) + strayOf(b, a) + 40 * apart ** 2 + 8 * (densityOf(a) - densityOf(b)) ** 2;
}

const known = new Map<string, GlyphShape[]>();

/** How each of `characters` looks in PDFium's own fonts, which have Latin-1 and the signs of Symbol. */
export function standardShapes(page: LoadedPage, characters: readonly string[]): GlyphShape[][] {
  const glyphs = characters
    .filter((text) => !known.has(text))
    .flatMap((text) => {
      known.set(text, []);
      // The asterisk of mathematics stands lower than that of text, and journals use it for notes too.
      const [code, symbol] = [text.charCodeAt(0), symbolCodeOf(text.replace('*', '∗'))];
      const typed = code < 256 ? TEXT_FONTS.map((font) => ({ text, font, code, form: PLAIN })) : [];
      const forms = /\p{L}/u.test(text) ? [PLAIN, ITALIC] : [PLAIN, WIDE];
      return symbol === undefined
        ? typed
        : [...typed, ...forms.map((form) => ({ text, font: 'Symbol', code: symbol, form }))];
    });
  if (glyphs.length > 0) {
    const height = SIDE * glyphs.length;
    const content = glyphs.map(
      ({ font, code, form }, at) =>
        `BT/${font} ${EM} Tf ${form} ${LEFT} ${height - at * SIDE - BASELINE} Tm<${code.toString(16)}>Tj ET`,
    );
    const fonts = TEXT_FONTS.map(
      (font) => `/${font}<</Type/Font/Subtype/Type1/BaseFont/${font}/Encoding/WinAnsiEncoding>>`,
    );
    const resources = `/Font<<${fonts.join('')}/Symbol<</Type/Font/Subtype/Type1/BaseFont/Symbol>>>>`;
    const image = page.pdfium.withFirstPage(
      [onePage([SIDE, height], resources, content.join('\n'))],
      (handle) => render({ ...page, handle, unit: 1 }, { matrix: IDENTITY, width: SIDE, height }),
    );
    glyphs.forEach(({ text }, at) => {
      const shape = shapeIn(image, at * SIDE);
      if (shape) known.get(text)?.push(shape);
    });
  }
  return characters.map((text) => known.get(text) ?? []);
}
