import type { Letter } from './letter';
import type { Line, Word } from './words';
import { runsRightToLeft } from './spelling';

const [OPENING, CLOSING] = ['([{', ')]}'];
const kindOf = (glyph: string): number =>
  glyph.length === 1 ? Math.max(OPENING.indexOf(glyph), CLOSING.indexOf(glyph)) : -1;
const mirrored = (glyph: string): string =>
  kindOf(glyph) < 0 ? glyph : (OPENING.includes(glyph) ? CLOSING : OPENING)[kindOf(glyph)];
const isSolid = (glyph: string): boolean => /[\p{L}\p{N}]/u.test(glyph);
const runsBackwards = (word?: Word): boolean => word !== undefined && runsRightToLeft(word.text);

/** A mark's letter is drawn within this many glyphs of it. */
const MARK_REACH = 8;
const VOWEL_MARKS = /^(?=[\u0591-\u08ff])\p{Mn}+$/u;

/** Adds each Hebrew or Arabic vowel mark to the letter that it stands on, wherever its origin is. */
export function withVowelsJoined(letters: Letter[]): Letter[] {
  const isMark = ({ text }: Letter): boolean => text.charCodeAt(0) > 0x590 && VOWEL_MARKS.test(text);
  if (!letters.some(isMark)) return letters;
  const distance = ({ ink: a }: Letter, { ink: b }: Letter): number =>
    Math.hypot(a[0] + a[2] - b[0] - b[2], (a[1] + a[3] - b[1] - b[3]) / 4) / 2;
  return letters.filter((mark, at) => {
    if (!isMark(mark)) return true;
    const near = letters.slice(Math.max(0, at - MARK_REACH), at + MARK_REACH + 1);
    const bases = near.filter((other) => !isMark(other) && runsRightToLeft(other.text));
    const base = bases.sort((a, b) => distance(mark, a) - distance(mark, b)).at(0);
    if (!base || distance(mark, base) > base.style.size) return true;
    base.text = (base.text + mark.text).normalize('NFC');
    return false;
  });
}

/**
 * Gives each bracket the shape that is seen. Producers and PDFium each may or may not have mirrored it, but a bracket
 * always opens towards what it encloses.
 */
function asSeen(glyphs: readonly string[]): string[] {
  const [first, last] = [glyphs.findIndex(isSolid), glyphs.findLastIndex(isSolid)];
  let open = 0;
  return glyphs.map((glyph, at) => {
    const kind = kindOf(glyph);
    if (kind < 0 || first < 0) return glyph;
    const later = glyphs.slice(at + 1).some((other) => kindOf(other) === kind);
    // Among Latin letters, as in `f(x,`, nothing has mirrored it.
    if (at > first && at < last && !glyphs.some(runsRightToLeft) && /\p{L}/u.test(glyphs[first]))
      return glyph;
    const opens = at < first || (at < last && open === 0 && later);
    open = Math.max(0, open + (opens ? 1 : -1));
    return (opens ? OPENING : CLOSING)[kind];
  });
}

/** Joins glyphs, given from left to right, from the right. Numbers and Latin letters keep their direction. */
function fromTheRight(glyphs: readonly string[]): string {
  const runs: string[] = [];
  let inRun = false;
  glyphs.forEach((glyph, index) => {
    const joinsDigits = inRun && /[.,:/\u066b\u066c-]/.test(glyph) && /\p{N}/u.test(glyphs[index + 1] ?? '');
    const forward = joinsDigits || (inRun && glyph === '%') || /[\p{N}\p{Script=Latin}]/u.test(glyph);
    if (forward && inRun) runs[runs.length - 1] += glyph;
    else runs.push(mirrored(glyph));
    inRun = forward;
  });
  return runs.reverse().join('');
}

/** Respells the words of a page that has Hebrew or Arabic, each in the order in which it is read. */
export function putInReadingOrder(lines: readonly Line[]): void {
  if (!lines.some((line) => line.some(runsBackwards))) return;
  for (const line of lines) {
    line.forEach((word, at) => {
      const glyphs = asSeen(word.letters.map(({ text }) => text));
      const unmatched = glyphs.filter((glyph) => kindOf(glyph) >= 0).length === 1;
      // A number's lone bracket may enclose the right-to-left words beside it.
      // And punctuation on its left follows it.
      const trails =
        /^[%٪,،:;]\p{N}/u.test(word.text) && (runsBackwards(line[at - 1]) || runsBackwards(line[at + 1]));
      const inner = line[glyphs.some((glyph) => OPENING.includes(glyph)) ? at + 1 : at - 1];
      word.text =
        runsBackwards(word) || trails || (unmatched && runsBackwards(inner))
          ? fromTheRight(glyphs)
          : glyphs.join('');
    });
  }
}
