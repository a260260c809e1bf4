import type { Segment } from '@legr/table';
import { rotation, transformBox } from '../matrix';
import type { Letter, Style } from './letter';
import { ACCENTS, STROKE } from './spelling';
import { tabTest, type WallTest } from './walls';

/** A word with its box in points. */
export interface Word extends Segment {
  /** That of its largest letter. */
  style: Style;
  letters: Letter[];
  /** On the axes of its letters. */
  start: number;
  end: number;
  baseline: number;
  /** Its place in the order of drawing. */
  order: number;
}

/** Words that follow each other closely, from left to right. */
export type Line = Word[];

/** Letters drawn one after the other, and whether a space was drawn on either side. */
interface Run {
  letters: Letter[];
  start: number;
  spaceBefore: boolean;
  spaceAfter: boolean;
}

// All in ems.
const [ASCENT, DESCENT] = [0.9, 0.25];
/** Kerning stays below this gap, and the thinnest space is above it. */
const WORD_GAP = 0.13;
const MOST_OVERLAP = 0.3;
/** Runs that were not drawn one after the other must fit more closely. */
const SEAM = 0.08;
/** The furthest that a second copy is shifted, for bold or a shadow. */
const OVERPRINT = 0.12;

const DIGIT = /\d/;
const NOTE_MARK = /[¹²³⁰⁴-⁹]/;
const LEADER = /[.·…]/;

const lastOf = (letters: readonly Letter[]): Letter => letters[letters.length - 1];

function isCopy(a: Letter, b: Letter, along: number, down: number): boolean {
  const alike = a.style.angle === b.style.angle && a.style.invisible === b.style.invisible;
  const near = Math.abs(a.start - b.start) < along && Math.abs(a.baseline - b.baseline) < down;
  return alike && near && a.text === b.text;
}

/** Drops each letter that is drawn on top of a copy of itself. */
function withoutOverprints(letters: readonly Letter[]): Letter[] {
  // A chained hash table of the letters so far, by character and place. It holds their indices plus 1.
  const cell = 8;
  const heads = new Int32Array(2 * letters.length + 1);
  const links = new Int32Array(letters.length + 1);
  const slotOf = (text: string, x: number, y: number): number =>
    ((Math.imul(text.charCodeAt(0), 524287) + Math.imul(x, 8191) + y) & 0xfffffff) % heads.length;
  return letters.filter((letter, index) => {
    const { text, style, start, end, baseline } = letter;
    if (text === '') return true;
    const down = Math.min(cell, OVERPRINT * style.size);
    const along = Math.min(down, (end - start) / 2);
    for (let x = Math.floor((start - along) / cell); x * cell <= start + along; x++) {
      for (let y = Math.floor((baseline - down) / cell); y * cell <= baseline + down; y++) {
        for (let other = heads[slotOf(text, x, y)]; other > 0; other = links[other]) {
          if (isCopy(letters[other - 1], letter, along, down)) return false;
        }
      }
    }
    const slot = slotOf(text, Math.floor(start / cell), Math.floor(baseline / cell));
    links[index + 1] = heads[slot];
    heads[slot] = index + 1;
    return true;
  });
}

/** The letter under an accent that was drawn as a glyph of its own, with that accent. */
function accented(base: Letter | undefined, accent: Letter): Letter | undefined {
  const mark = ACCENTS.get(accent.text);
  if (!mark || !base || !(mark === STROKE ? /\p{Sm}/u : /\p{Cased}/u).test(base.text)) return undefined;
  const middle = (accent.start + accent.end) / 2;
  const above = middle > base.start && middle < base.end;
  if (!above || Math.abs(base.baseline - accent.baseline) > base.style.size / 2) return undefined;
  const text = (base.text.replace('ı', 'i') + mark).normalize('NFC');
  return { ...base, text };
}

function withAccentsJoined(letters: Letter[]): Letter[] {
  if (!letters.some(({ text }) => (text === '`' || text.charCodeAt(0) > 0x7f) && ACCENTS.has(text)))
    return letters;
  const joined: Letter[] = [];
  for (const letter of letters) {
    const previous = joined.at(-1);
    const both = previous && (accented(previous, letter) ?? accented(letter, previous));
    if (both) joined[joined.length - 1] = both;
    else joined.push(letter);
  }
  return joined;
}

/** Whether `next` stands level with `previous`. A subscript does, unless that would run two numbers together. */
function isLevel(previous: Letter, next: Letter): boolean {
  const a = previous.style;
  const b = next.style;
  if (a.angle !== b.angle || a.invisible !== b.invisible) return false;
  if (previous.raised !== next.raised) return false;
  const size = Math.max(a.size, b.size);
  const drop = (next.baseline - previous.baseline) / size;
  if (Math.abs(drop) < 0.08) return true;
  const digits = DIGIT.test(previous.text) && DIGIT.test(next.text);
  if (Math.min(a.size, b.size) > 0.9 * size) return Math.abs(drop) < (digits ? 0.12 : 0.2);
  const smallerDrop = b.size < a.size ? drop : -drop;
  return !digits && smallerDrop > 0 && smallerDrop < 0.35;
}

const gapBetween = (previous: Letter, next: Letter): number =>
  (next.start - previous.end) / Math.max(previous.style.em, next.style.em);

function continues(previous: Letter, next: Letter): boolean {
  const gap = gapBetween(previous, next);
  return gap > -MOST_OVERLAP && gap < WORD_GAP + previous.style.tracking && isLevel(previous, next);
}

/** Cuts the letters, in the order of drawing, at spaces and jumps. */
function toRuns(letters: readonly Letter[]): Run[] {
  const runs: Run[] = [];
  let space: Letter | undefined;
  for (const letter of letters) {
    if (letter.text === '') {
      space = letter;
      continue;
    }
    const run = runs.at(-1);
    const previous = run && lastOf(run.letters);
    // Some producers draw a space inside a word and take its width back.
    const spaced =
      space && (letter.style.invisible || !previous || Math.abs(gapBetween(previous, letter)) > 0.03);
    if (run && previous && !spaced && continues(previous, letter)) run.letters.push(letter);
    else {
      if (run && previous && space && spaced) run.spaceAfter = continues(previous, space);
      const spaceBefore = Boolean(space && spaced && continues(space, letter));
      runs.push({ letters: [letter], start: letter.start, spaceBefore, spaceAfter: false });
    }
    space = undefined;
  }
  return runs;
}

/** Joins runs that touch on one baseline, in whatever order they were drawn. */
function joinTouching(runs: readonly Run[]): Letter[][] {
  // For each baseline, in half points, the run that ends furthest right so far.
  const open = new Map<number, Run>();
  const keyOf = ({ style, baseline }: Letter): number => style.angle * 1e6 + Math.round(baseline * 2);
  function touching(key: number, first: Letter): Run | undefined {
    const other = open.get(key);
    if (!other || other.spaceAfter) return undefined;
    const previous = lastOf(other.letters);
    return Math.abs(gapBetween(previous, first)) < SEAM && isLevel(previous, first) ? other : undefined;
  }
  for (const run of runs.toSorted((a, b) => a.start - b.start)) {
    const first = run.letters[0];
    const key = keyOf(first);
    const host = run.spaceBefore
      ? undefined
      : (touching(key, first) ?? touching(key - 1, first) ?? touching(key + 1, first));
    if (host) {
      for (const letter of run.letters.splice(0)) host.letters.push(letter);
      host.spaceAfter = run.spaceAfter;
    }
    open.set(keyOf(lastOf((host ?? run).letters)), host ?? run);
  }
  return runs.map(({ letters }) => letters).filter((letters) => letters.length > 0);
}

/** Cuts at a cell's edge, before a number's superscript characters, and at the ends of a row of leader dots. */
function split(letters: Letter[], isWall: WallTest): Letter[][] {
  const cuts: number[] = [];
  let dots = 0;
  for (let at = 0; at <= letters.length; at++) {
    const text = at < letters.length ? letters[at].text : '';
    const isWide = text.length > 0 && text.charCodeAt(0) > 0x7f;
    const isDot = text === '.' || (isWide && LEADER.test(text));
    if (!isDot && dots >= 4) cuts.push(at - dots, at);
    dots = isDot ? dots + 1 : 0;
    if (at === 0 || at === letters.length) continue;
    const isMark = isWide && NOTE_MARK.test(text) && DIGIT.test(letters[at - 1].text);
    if (isMark || isWall(letters[at - 1], letters[at])) cuts.push(at);
  }
  if (cuts.length === 0) return [letters];
  const sorted = [...new Set([0, ...cuts, letters.length])].sort((a, b) => a - b);
  return sorted.slice(1).map((end, index) => letters.slice(sorted[index], end));
}

function toWord(letters: Letter[], order: number): Word {
  const { start } = letters[0];
  let largest = letters[0];
  let end = -Infinity;
  let text = '';
  for (const letter of letters) {
    if (letter.style.size > largest.style.size) largest = letter;
    end = Math.max(end, letter.end);
    text += letter.text;
  }
  const { style, baseline } = largest;
  end = Math.max(end, start + 0.1 * style.em);
  const bottom = letters[0].raised ? baseline - 0.25 * style.size : baseline + DESCENT * style.size;
  return {
    text,
    box: transformBox(rotation(style.angle), [start, baseline - ASCENT * style.size, end, bottom]),
    style,
    letters,
    start,
    end,
    baseline,
    order,
    spaceAfter: true,
    script: undefined,
  };
}

export const joinWords = (a: Word, b: Word): Word => toWord([...a.letters, ...b.letters], a.order);

/** Makes words of a page's letters by where they stand, however the PDF groups them. */
export function toWords(letters: readonly Letter[], isWall: WallTest): Word[] {
  const runs = toRuns(withAccentsJoined(withoutOverprints(letters)));
  const words: Word[] = [];
  const joined = joinTouching(runs);
  const isTab = tabTest(joined);
  const isEdge: WallTest = (left, right) => isWall(left, right) || isTab(left, right);
  for (const whole of joined) for (const part of split(whole, isEdge)) words.push(toWord(part, words.length));
  return words;
}
