// Settles where each letter ends and how its text is tracked, so that the gaps which are left are spaces.
import { median } from '@legr/table/internal';
import { rotation, transformBox } from '../matrix';
import type { Font } from '../pdfium/loaded-page';
import type { Letter } from './letter';

// All in ems.
/** For a glyph whose width is not known. */
export const [SPACE_WIDTH, LETTER_WIDTH] = [0.25, 0.5];
/** The furthest that ink reaches past the advance. */
export const MOST_OVERHANG = 0.35;
/** The room beside a glyph's ink. */
const BEARING = 0.1;
/** Wider character spacing is seldom tracking: producers use it to step from word to word and column to column. */
const MOST_TRACKING = 0.2;
/** The widest tracking of a word that is spaced out, and how evenly its letters stand. */
const [MOST_SPACED, EVEN] = [0.5, 0.03];
/** Less is an error of rounding. */
const LEAST_TRACKING = 0.002;
/** The usual widths of ASCII characters that are not about `LETTER_WIDTH`. */
const WIDTHS: [RegExp, number][] = [
  [/[MWm%@]/, 0.85],
  [/[^\w#$*+<=>?~&]|[Iijlftr]/, 0.3],
  [/[A-Zw+<=>~&]/, 0.7],
];

const inkOnLine = ({ ink, style }: Letter): readonly number[] => transformBox(rotation(-style.angle), ink);

/** Hangul word processors give every glyph of a Type 3 font a full square, both as its width and as its ink. */
function isBlankSquare(letter: Letter): boolean {
  const { text, unmapped, style, start, end } = letter;
  if (!style.font.isType3 || unmapped || text === '' || text > '~') return false;
  const [from, , to] = inkOnLine(letter);
  return Math.abs(from - start) + Math.abs(to - end) + Math.abs(end - start - style.em) < EVEN * style.em;
}

const overlaps = ({ start, end, text, style: { em } }: Letter, next: Letter): boolean =>
  next.start < end - MOST_OVERHANG * em && next.start > start + BEARING * em && text !== '';

/** Some fonts give all glyphs one width, which the text takes back after each. Their ink then tells where they end. */
export function mendWidths(run: readonly Letter[]): void {
  const { em } = run[0].style;
  let taken = 0;
  for (let at = 1; at < run.length; at++) if (overlaps(run[at - 1], run[at])) taken++;
  for (const letter of run) {
    const { text, start } = letter;
    if (isBlankSquare(letter))
      letter.end = start + em * (WIDTHS.find(([kind]) => kind.test(text))?.[1] ?? LETTER_WIDTH);
    else if (3 * taken > run.length - 1)
      letter.end = Math.min(
        letter.end,
        text === '' ? start + SPACE_WIDTH * em : inkOnLine(letter)[2] + BEARING * em,
      );
  }
}

/** East Asian punctuation is half blank, and the letter beside it may be set in that half. */
export function closeUpPunctuation(letters: readonly Letter[]): void {
  for (let at = 1; at < letters.length; at++) {
    const [letter, next] = [letters[at - 1], letters[at]];
    if (!overlaps(letter, next) || Math.abs(letter.baseline - next.baseline) > BEARING * letter.style.em)
      continue;
    if (/[‘-”\u3001-\u3011\uff01-\uff1f]/.test(letter.text + next.text)) letter.end = next.start;
  }
}

/** In ems: the first gaps of a run, but for those beside a sign of arithmetic or after a comma, which may be thin spaces. */
function gapsOf(letters: readonly Letter[], first: number, end: number): number[] {
  const gaps: number[] = [];
  for (let at = first + 1; at < Math.min(end, first + 8); at++) {
    const gap = (letters[at].start - letters[at - 1].end) / letters[at].style.em;
    if (gap < LEAST_TRACKING || !/[+=±×<>]|^,\D/.test(letters[at - 1].text + letters[at].text))
      gaps.push(gap);
  }
  return gaps;
}

/** Whether a run is a word with even gaps, and not single figures or marks in columns. */
function isSpacedOut(run: readonly Letter[], gaps: readonly number[], tracking: number): boolean {
  const spelled = new Set(run.map(({ text }) => text).filter((text) => /\p{L}/u.test(text)));
  const even = gaps.filter((gap) => Math.abs(gap - tracking) < EVEN).length;
  return spelled.size >= 4 && even >= 3 && even >= gaps.length - 1;
}

/** Where the text object that starts at `first` ends, or the row of them where each glyph is an object of its own. */
function endOfRun(letters: readonly Letter[], first: number): number {
  const isAlone = (at: number): boolean =>
    letters[at].style !== letters[at - 1]?.style && letters[at].style !== letters[at + 1]?.style;
  const { style, baseline } = letters[first];
  const alone = isAlone(first);
  let end = first + 1;
  for (; end < letters.length; end++) {
    const next = letters[end];
    const follows = next.baseline === baseline && Math.abs(next.start - letters[end - 1].end) < style.em / 2;
    if (next.style !== style && !(alone && follows && next.style.font === style.font && isAlone(end))) break;
  }
  return end;
}

/** PDFium does not tell the character spacing, so it is taken from the gaps. One gap between digits is a space. */
export function setTracking(letters: readonly Letter[]): void {
  const wide: { run: Letter[]; tracking: number }[] = [];
  const spacedOut = new Map<Font, number>();
  const set = (run: readonly Letter[], tracking: number): void => {
    for (const { style } of run) style.tracking = tracking;
  };
  for (let first = 0, end: number; first < letters.length; first = end) {
    end = endOfRun(letters, first);
    if (end - first === 2 && /\d/.test(letters[first].text)) continue;
    const gaps = gapsOf(letters, first, end);
    // In tracked text, hardly two letters touch.
    if (3 * gaps.filter((gap) => gap < LEAST_TRACKING).length >= gaps.length) continue;
    const [run, tracking] = [letters.slice(first, end), median(gaps)];
    if (tracking <= MOST_TRACKING) set(run, tracking);
    else if (tracking <= MOST_SPACED) {
      wide.push({ run, tracking });
      if (isSpacedOut(run, gaps, tracking)) spacedOut.set(run[0].style.font, tracking);
    }
  }
  // A word that is spaced out vouches for the figures that are set like it.
  for (const { run, tracking } of wide) {
    if (Math.abs(tracking - (spacedOut.get(run[0].style.font) ?? 0)) < EVEN) set(run, tracking);
  }
}
