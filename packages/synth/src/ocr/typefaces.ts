import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { InputError, Random } from '@legr/table/internal';
import type { Path2D } from '@napi-rs/canvas';
import type * as Fontkit from 'fontkit';
import { canvasLibrary, FAMILIES, type FontSet } from '../render/fonts';
import { isIdeograph } from '../text/language';

const load = createRequire(import.meta.url);

/** A glyph, in ems from its origin, with y up. A canvas's own text cannot say whether a font has a character. */
export interface Outline {
  path: Path2D;
  advance: number;
  left: number;
  right: number;
  top: number;
}

/** One weight and slant of a family, whose characters may lie in several files. */
export class Typeface {
  private readonly fonts: Fontkit.Font[] = [];
  private readonly outlines = new Map<string, Outline | undefined>();

  constructor(readonly files: readonly string[]) {}

  /** `undefined` where the typeface lacks the character. */
  outline(character: string): Outline | undefined {
    if (!this.outlines.has(character))
      this.outlines.set(character, this.trace(character.codePointAt(0) as number));
    return this.outlines.get(character);
  }

  private trace(code: number): Outline | undefined {
    for (const [index, file] of this.files.entries()) {
      const font = (this.fonts[index] ??= openFont(file));
      if (!font.hasGlyphForCodePoint(code)) continue;
      const { path, advanceWidth } = font.glyphForCodePoint(code);
      const scaled = path.scale(1000 / font.unitsPerEm);
      const { minX, maxX, maxY } = scaled.bbox;
      // The SVG form keeps two decimals, so it is written in thousandths.
      const inEms = new (canvasLibrary().Path2D)(scaled.toSVG()).transform({
        a: 1e-3,
        b: 0,
        c: 0,
        d: 1e-3,
        e: 0,
        f: 0,
      });
      const advance = advanceWidth / font.unitsPerEm;
      return { path: inEms, advance, left: minX / 1000, right: maxX / 1000, top: maxY / 1000 };
    }
    return undefined;
  }
}

function openFont(file: string): Fontkit.Font {
  try {
    return (load('fontkit') as typeof Fontkit).openSync(file) as Fontkit.Font;
  } catch (cause) {
    throw new InputError(`${file} is not a font: ${(cause as Error).message}`, { cause });
  }
}

/** Stands in for an ideograph, since a font that has them is many megabytes. */
function strokesOf(code: number): Outline {
  const [random, path] = [new Random(code), new (canvasLibrary().Path2D)()];
  for (let stroke = 0; stroke < 8; stroke++) {
    const [at, from, length] = [random.between(0, 0.8), random.between(0, 0.3), random.between(0.3, 0.6)];
    if (stroke % 2 === 0) path.rect(0.05 + from, at - 0.08, length, 0.06);
    else path.rect(0.08 + at, from - 0.1, 0.06, length);
  }
  return { path, advance: 1, left: 0.05, right: 0.95, top: 0.8 };
}

/** Faces of tills and typewriters, beside the families that tables are set in. */
const TILL_FAMILIES: [string, number][] = [
  ['courier-prime', 0.7],
  ['share-tech-mono', 0.4],
  ['vt323', 0.4],
];
const VARIANTS = { '400-normal': 1, '700-normal': 0.45, '400-italic': 0.2, '700-italic': 0.08 };
const SUBSETS = ['latin', 'latin-ext', 'greek', 'cyrillic'];

/** Fonts whose letters are no letters, or whose small letters are capitals, by the names of their files. */
const UNFIT = /symbol|ding|D050|math|caps|SC[-.]|thin|hairline|emoji|^\./i;
const FIXED_WIDTH = /mono|code|courier|cousine|consol|terminus|vt323|ocr/i;
const SLANTED = /ital|obli/i;

type Weighted = [Typeface, number];

function packaged(family: string, weight: number): Weighted[] {
  const folder = join(dirname(load.resolve(`@fontsource/${family}/package.json`)), 'files');
  const names = readdirSync(folder);
  return Object.entries(VARIANTS).flatMap(([variant, share]): Weighted[] => {
    const files = SUBSETS.map((subset) => `${family}-${subset}-${variant}.woff2`).filter((name) =>
      names.includes(name),
    );
    return files.length > 0 ? [[new Typeface(files.map((name) => join(folder, name))), weight * share]] : [];
  });
}

function fontsIn(folder: string): Weighted[] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (name) => /\.([ot]tf|woff2?)$/i.test(name) && !UNFIT.test(basename(name)),
  );
  if (names.length === 0) throw new InputError(`${folder} holds no TrueType, OpenType or WOFF font`);
  return names.sort().map((name) => [new Typeface([join(folder, name)]), SLANTED.test(name) ? 0.2 : 0.6]);
}

/** A typeface must have these to set a line in, and not only lend signs to others. */
const NEEDED = [...'AHaxz019.,-%() '];

/** The fonts that text is drawn in: those that come with the package, and all in the given folders. */
export class Typefaces {
  private readonly all: Weighted[];
  private readonly fixed: Weighted[];
  private readonly spares: Typeface[];

  constructor(folders: readonly string[] = [], set: FontSet = 'train') {
    const families = set === 'train' ? [...FAMILIES.train, ...TILL_FAMILIES] : FAMILIES[set];
    const given = folders.flatMap(fontsIn);
    this.all = [...families.flatMap((family) => packaged(...family)), ...given];
    this.fixed = this.all.filter(
      ([{ files }]) => FIXED_WIDTH.test(basename(files[0])) && !SLANTED.test(files[0]),
    );
    this.spares = [packaged('dejavu-sans', 1)[0], ...given].map(([typeface]) => typeface);
  }

  pick(random: Random, fixedWidth = false): Typeface {
    for (;;) {
      const typeface = random.weighted(fixedWidth && this.fixed.length > 0 ? this.fixed : this.all);
      if (NEEDED.every((character) => typeface.outline(character))) return typeface;
    }
  }

  /** The glyph from the first font that has it, for a typeface that does not. */
  spare(character: string): Outline | undefined {
    for (const typeface of this.spares) {
      const outline = typeface.outline(character);
      if (outline) return outline;
    }
    const code = character.codePointAt(0) as number;
    return isIdeograph(code) ? strokesOf(code) : undefined;
  }
}
