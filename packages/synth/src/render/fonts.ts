import { createRequire } from 'node:module';
import type * as Canvas from '@napi-rs/canvas';
import type { Random } from '@legr/table/internal';
import { isIdeograph } from '../text/language';

/** Which families to set text in. The held-out ones never appear in `train`, so they can test unseen fonts. */
export type FontSet = 'train' | 'held-out';

/** Weighted towards the look-alikes of Times, Arial and Calibri, in which most documents are set. */
export const FAMILIES: Record<FontSet, [family: string, weight: number][]> = {
  train: [
    ['tinos', 5],
    ['arimo', 5],
    ['carlito', 2],
    ['source-sans-3', 2],
    ['stix-two-text', 1],
    ['caladea', 1],
    ['eb-garamond', 1],
    ['gelasio', 0.7],
    ['open-sans', 1],
    ['dejavu-sans', 0.7],
    ['archivo-narrow', 1.3],
    ['cousine', 0.5],
  ],
  'held-out': [
    ['pt-serif', 2],
    ['libre-franklin', 2],
    ['roboto-condensed', 1],
  ],
};

/** The size at which glyphs are measured, in pixels: large enough that hinting does not matter. */
const MEASURED_SIZE = 200;

/** A glyph's measures, in ems from its origin on the baseline. */
interface Glyph {
  advance: number;
  left: number;
  right: number;
  ascent: number;
  descent: number;
}

const IDEOGRAPH: Glyph = { advance: 1, left: 0.06, right: 0.94, ascent: 0.8, descent: 0.08 };
const OTHER_SCRIPTS = ['latin-ext', 'cyrillic', 'greek', 'hebrew'];

const load = createRequire(import.meta.url);
const faces = new Map<string, Face>();
const registered = new Set<string>();
let ruler: Canvas.SKRSContext2D | undefined;

/** The native library, loaded on first use so that the readers start without it. */
export const canvasLibrary = (): typeof Canvas => load('@napi-rs/canvas') as typeof Canvas;

/** Loads a font file once, and gives the quoted name by which a canvas knows it. */
function loadFont(family: string, subset: string, variant: string): string {
  const name = `${family}-${subset}-${variant}`;
  if (!registered.has(name)) {
    const path = load.resolve(`@fontsource/${family}/files/${name}.woff2`);
    if (!canvasLibrary().GlobalFonts.registerFromPath(path, `legr-${name}`))
      throw new Error(`cannot load the font ${path}`);
    registered.add(name);
  }
  return `"legr-${name}"`;
}

export const pickFamily = (random: Random, set: FontSet = 'train'): string => random.weighted(FAMILIES[set]);

/** One weight and slant of a family. Each glyph is measured once, so that layout needs no canvas. */
export class Face {
  private readonly glyphs = new Map<number, Glyph>();
  /** The family, and those that supply the letters and signs that its file lacks. */
  private readonly families: string;

  private constructor(
    family: string,
    variant: string,
    readonly bold: boolean,
  ) {
    this.families = [
      loadFont(family, 'latin', variant),
      loadFont('dejavu-sans', 'latin', '400-normal'),
      ...OTHER_SCRIPTS.map((subset) => loadFont('arimo', subset, variant)),
    ].join(', ');
  }

  static of(family: string, bold = false, italic = false): Face {
    const variant = `${bold ? 700 : 400}-${italic ? 'italic' : 'normal'}`;
    let face = faces.get(family + variant);
    if (!face) faces.set(family + variant, (face = new Face(family, variant, bold)));
    return face;
  }

  /** The canvas font. */
  css(size: number): string {
    return `${size.toFixed(2)}px ${this.families}`;
  }

  glyph(code: number): Glyph {
    if (isIdeograph(code)) return IDEOGRAPH;
    let glyph = this.glyphs.get(code);
    if (!glyph) {
      ruler ??= canvasLibrary().createCanvas(1, 1).getContext('2d');
      ruler.font = this.css(MEASURED_SIZE);
      const metrics = ruler.measureText(String.fromCharCode(code));
      glyph = {
        advance: metrics.width / MEASURED_SIZE,
        left: -metrics.actualBoundingBoxLeft / MEASURED_SIZE,
        right: metrics.actualBoundingBoxRight / MEASURED_SIZE,
        ascent: metrics.actualBoundingBoxAscent / MEASURED_SIZE,
        descent: metrics.actualBoundingBoxDescent / MEASURED_SIZE,
      };
      this.glyphs.set(code, glyph);
    }
    return glyph;
  }

  /** In ems, without kerning. */
  width(text: string): number {
    let width = 0;
    for (let i = 0; i < text.length; i++) width += this.glyph(text.charCodeAt(i)).advance;
    return width;
  }
}
