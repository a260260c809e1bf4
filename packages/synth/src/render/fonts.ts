import { createRequire } from 'node:module';
import { dirname, isAbsolute, join } from 'node:path';
import type * as Canvas from '@napi-rs/canvas';
import { InputError, type Random } from '@legr/table/internal';

/** Which families to set text in. The held-out ones never appear in `train`, so they can test unseen fonts. */
export type FontSet = 'train' | 'held-out';

/** Each is a family that comes with the package, or the absolute path of a font file. */
export type Families = readonly (readonly [family: string, weight: number])[];

/** Weighted towards the look-alikes of Times, Arial and Calibri, in which most documents are set. */
export const FAMILIES: Record<FontSet, Families> = {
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

const OTHER_SCRIPTS = ['latin-ext', 'cyrillic', 'greek', 'hebrew'];

const load = createRequire(import.meta.url);
const faces = new Map<string, Face[]>();
const registered = new Map<string, string>();
let ruler: Canvas.SKRSContext2D | undefined;

/** The native library, loaded on first use so that the readers start without it. */
export const canvasLibrary = (): typeof Canvas => load('@napi-rs/canvas') as typeof Canvas;

export const fontFile = (family: string, subset: string, variant: string): string =>
  load.resolve(`@fontsource/${family}/files/${family}-${subset}-${variant}.woff2`);

/** The East Asian characters that the OCR reads. Every other ideograph is drawn as one of them. */
const eastAsianFile = (): string =>
  join(dirname(load.resolve('@legr/synth/package.json')), 'fonts/east-asian.woff2');

/** Loads a font file once, and gives the quoted name by which a canvas knows it. */
function loadFont(path: string): string {
  if (!registered.has(path)) {
    const name = `legr-${registered.size}`;
    if (!canvasLibrary().GlobalFonts.registerFromPath(path, name))
      throw new InputError(`${path} is not a font`);
    registered.set(path, name);
  }
  return `"${registered.get(path)}"`;
}

export const pickFamily = (random: Random, set: FontSet | Families = 'train'): string =>
  random.weighted(typeof set === 'string' ? FAMILIES[set] : set);

/** One weight and slant of a family. Each glyph is measured once, so that layout needs no canvas. */
export class Face {
  private readonly glyphs = new Map<number, Glyph>();
  /** Of the Latin letters, which are most of all text. 0 until measured. */
  private readonly advances = new Float64Array(256);
  /** The family, and those that supply the letters and signs that its file lacks. */
  private readonly families: string;

  private constructor(
    family: string,
    variant: string,
    readonly bold: boolean,
  ) {
    this.families = [
      isAbsolute(family) ? family : fontFile(family, 'latin', variant),
      fontFile('dejavu-sans', 'latin', '400-normal'),
      ...OTHER_SCRIPTS.map((subset) => fontFile('arimo', subset, variant)),
      eastAsianFile(),
    ]
      .map(loadFont)
      .join(', ');
  }

  static of(family: string, bold = false, italic = false): Face {
    let variants = faces.get(family);
    if (!variants) faces.set(family, (variants = []));
    const index = 2 * Number(bold) + Number(italic);
    return (variants[index] ??= new Face(
      family,
      `${bold ? 700 : 400}-${italic ? 'italic' : 'normal'}`,
      bold,
    ));
  }

  /** The canvas font. */
  css(size: number): string {
    return `${size.toFixed(2)}px ${this.families}`;
  }

  glyph(code: number): Glyph {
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

  advance(code: number): number {
    return code < 256 ? (this.advances[code] ||= this.glyph(code).advance) : this.glyph(code).advance;
  }

  /** In ems, without kerning. */
  width(text: string): number {
    let width = 0;
    for (let i = 0; i < text.length; i++) width += this.advance(text.charCodeAt(i));
    return width;
  }
}
