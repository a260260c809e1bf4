import type { Random } from '@legr/table/internal';
import type { Path2D } from '@napi-rs/canvas';
import { canvasLibrary } from '../render/fonts';
import type { Outline, Typeface, Typefaces } from './typefaces';

const pairs = (from: string, to: string): Map<string, string> =>
  new Map([...from].map((character, index) => [character, [...to][index]]));

/** Raised marks, which are drawn as small copies of these. */
export const RAISED = pairs('⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ᵃᵇᶜᵈᵉᶠᵍʰ', '0123456789+−abcdefgh');
/** Drawn as they are, and read as their look-alikes. */
const FOLDED = new Map([...pairs('‘’′“”″ºµ∆∗∼‐‑✔✘☒', `'''"""°μΔ*~--✓✗☑`), ['ﬁ', 'fi'], ['ﬂ', 'fl']]);
export const THIN_SPACE = '\u2009';
/** What the reader writes for a letter of another script. */
const UNKNOWN = '\ufffd';
/** Letters that the reader could not tell from Latin ones. */
const LOOKS_LATIN = /[аеорсухѕіјАВЕКМНОРСТХοιυΑΒΕΖΗΙΚΜΝΟΡΤΥΧ]/;

/** A line of type whose ink starts at the origin, on the baseline. */
export interface Line {
  path: Path2D;
  width: number;
  text: string;
  words: [left: number, right: number][];
}

interface Placed {
  outline: Outline;
  x: number;
  rise: number;
  scale: number;
}

/** What all the pens of a sheet share. */
export interface Stationery {
  typefaces: Typefaces;
  alphabet: ReadonlySet<string>;
  /** The width of the letters, as a share of their design's. */
  stretch: number;
  /** Puts glyphs and the tops of small letters on whole pixels, as hinting does on a screen. */
  hinted: boolean;
  fixedWidth: boolean;
}

/** One typeface at one size, with its spacing. */
export class Pen {
  /** The height of its capitals, divided by 0.7. */
  readonly height: number;
  private readonly typeface: Typeface;
  private readonly em: { x: number; y: number };
  private readonly tracking: number;
  private readonly space: number;
  private readonly ligatures: boolean;
  /** How far a letter may leave the baseline, as on a typewriter. */
  private readonly wobble: number;

  constructor(
    height: number,
    private readonly stationery: Stationery,
    private readonly random: Random,
  ) {
    this.typeface = stationery.typefaces.pick(random, stationery.fixedWidth);
    const [capital, small, space] = [...'Hx '].map(
      (character) => this.typeface.outline(character) as Outline,
    );
    const size = (0.7 * height) / capital.top;
    this.em = {
      x: size * stationery.stretch,
      y: stationery.hinted ? Math.round(size * small.top) / small.top : size,
    };
    this.height = (this.em.y * capital.top) / 0.7;
    this.tracking = this.em.x * random.pick([0, 0, 0, 0, random.between(-0.05, 0), random.between(0, 0.09)]);
    const justified = random.chance(0.25) ? random.between(0.85, 2) : 1;
    this.space = this.em.x * Math.min(0.75, Math.max(0.2, space.advance) * justified);
    this.ligatures = random.chance(0.3) && [...'ﬁﬂ'].every((character) => this.typeface.outline(character));
    this.wobble = random.chance(0.08) ? 0.035 * height : 0;
  }

  /** Sets as many words as fit in `room`, and gives the rest back. A first word that is too long is cut. */
  set(text: string, room: number): { line?: Line; rest: string } {
    const words = (this.ligatures ? text.replaceAll('fi', 'ﬁ').replaceAll('fl', 'ﬂ') : text).split(' ');
    const fitted: { glyphs: Placed[]; label: string }[] = [];
    let [x, used] = [0, 0];
    for (; used < words.length; used++) {
      const word = this.spell(words[used], x, fitted.length === 0 ? room : Infinity);
      if (word.end > room && fitted.length > 0) break;
      if (word.glyphs.length === 0) continue;
      fitted.push(word);
      x = word.end + this.space;
    }
    return { line: fitted.length > 0 ? this.join(fitted) : undefined, rest: words.slice(used).join(' ') };
  }

  private spell(word: string, start: number, room: number): { glyphs: Placed[]; label: string; end: number } {
    const { random, stationery } = this;
    const glyphs: Placed[] = [];
    let [end, label] = [start, ''];
    for (const character of word) {
      if (character === THIN_SPACE) end += 0.1 * this.em.x;
      const [read, drawn] = [this.readingOf(character), RAISED.get(character) ?? character];
      const outline = read && (this.typeface.outline(drawn) ?? stationery.typefaces.spare(drawn));
      if (!outline || !(outline.right > outline.left)) continue;
      const lowered = /\d/.test(character) && /\p{L}$/u.test(label) && random.chance(0.15);
      const rise = RAISED.has(character) ? 0.36 : lowered ? -0.15 : 0;
      const scale = rise ? 0.65 : 1;
      const x = stationery.hinted ? Math.round(end) : end;
      glyphs.push({ outline, x, rise: rise * this.em.y + this.wobble * random.between(-1, 1), scale });
      label += read;
      end += outline.advance * scale * this.em.x + this.tracking;
      if (end > room) break;
    }
    return { glyphs, label, end };
  }

  /** What the reader should write for a character, or nothing for one that is not drawn. */
  private readingOf(character: string): string {
    const folded = FOLDED.get(character) ?? character;
    if ([...folded].every((part) => this.stationery.alphabet.has(part))) return folded;
    const foreign = /\p{L}/u.test(character) && !/[\p{sc=Latin}\p{sc=Common}]/u.test(character);
    return foreign && !LOOKS_LATIN.test(character) ? UNKNOWN : '';
  }

  private join(fitted: readonly { glyphs: Placed[]; label: string }[]): Line {
    const { em } = this;
    const extents = fitted.map(({ glyphs }) => [
      Math.min(...glyphs.map(({ outline, x, scale }) => x + outline.left * scale * em.x)),
      Math.max(...glyphs.map(({ outline, x, scale }) => x + outline.right * scale * em.x)),
    ]);
    const origin = this.stationery.hinted ? Math.round(extents[0][0]) : extents[0][0];
    const path = new (canvasLibrary().Path2D)();
    for (const { outline, x, rise, scale } of fitted.flatMap(({ glyphs }) => glyphs))
      path.addPath(outline.path, { a: scale * em.x, b: 0, c: 0, d: -scale * em.y, e: x - origin, f: -rise });
    return {
      path,
      width: Math.max(1, extents[extents.length - 1][1] - origin),
      text: fitted.map(({ label }) => label).join(' '),
      words: extents.map(([left, right]) => [left - origin, right - origin]),
    };
  }
}
