import type { Word } from '../render/scene';
import { measure } from '../render/text';
import type { DrawnPhrase, Point } from './types';

const pairs = (from: string, to: string): Map<string, string> =>
  new Map([...from].map((character, index) => [character, [...to][index]]));

const RAISED = pairs('0123456789+−abcdefghijklmn()', '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿ⁽⁾');
/** Drawn as they are, and read as their look-alikes. */
const FOLDED = pairs('‘’′“”″ºµ∆∗∼‐‑✔✘☒', `'''"""°μΔ*~--✓✗☑`);
const UNREAD = /[\p{sc=Hebrew}\p{sc=Georgian}\p{sc=Arabic}]/u;

/** The centre line lies this many text heights above the baseline. */
const CENTRE = 0.33;
/** Words with a wider gap, in ems, are different phrases. With less than `TOUCHING` they are one word. */
const [PHRASE_GAP, TOUCHING] = [0.8, 0.02];

/** Where a word starts along its line, and where its baseline lies across it. */
const placeOf = ({ x, y, turned }: Word): Point => (turned ? [-y, x] : [x, y]);
const gapBetween = (a: Word, b: Word): number => (placeOf(b)[0] - placeOf(a)[0] - a.width) / a.pen.size;

function inkOf(word: Word): [left: number, right: number] {
  const { text, width, pen } = word;
  const [first, last] = [0, text.length - 1].map((at) => pen.face.glyph(text.charCodeAt(at)));
  const [start] = placeOf(word);
  return [start + first.left * pen.size, start + width + (last.right - last.advance) * pen.size];
}

function labelOf({ text, raised }: Word): string {
  return [...text]
    .map((each) => (UNREAD.test(each) ? '\ufffd' : ((raised ? RAISED : FOLDED).get(each) ?? each)))
    .join('');
}

/** Leader dots are no text, whether they are words of their own or joined to the last one. */
function withoutLeaders(run: readonly Word[]): readonly Word[] {
  if (!/\.{4}$/.test(run.map(({ text }) => text).join(''))) return run;
  const last = run.findLastIndex(({ text }) => /[^.]/.test(text));
  if (last < 0) return [];
  const text = run[last].text.replace(/\.+$/, '');
  return [...run.slice(0, last), { ...run[last], text, width: measure(text, run[last].pen) }];
}

function phraseOf(run: readonly Word[], place: (point: Point) => Point, scale: number): DrawnPhrase {
  const words: { text: string; ink: number[] }[] = [];
  run.forEach((word, index) => {
    const before = index > 0 && gapBetween(run[index - 1], word) < TOUCHING ? words.pop() : undefined;
    const [left, right] = inkOf(word);
    words.push({ text: (before?.text ?? '') + labelOf(word), ink: [before?.ink[0] ?? left, right] });
  });
  const [{ pen, turned }, left, right] = [run[0], words[0].ink[0], words[words.length - 1].ink[1]];
  const height = (pen.size * pen.face.glyph('H'.charCodeAt(0)).ascent) / 0.7;
  const across = placeOf(run[0])[1] - CENTRE * height;
  const [start, end] = [left, right].map((along) => place(turned ? [across, -along] : [along, across]));
  return {
    start,
    end,
    height: scale * height,
    text: words.map(({ text }) => text).join(' '),
    words: words.map(({ ink }) => [(ink[0] - left) / (right - left), (ink[1] - left) / (right - left)]),
  };
}

/** The phrases of a scene's words, which come line by line. `place` maps to a tile that is `scale` times as high. */
export function phrasesOf(
  words: readonly Word[],
  place: (point: Point) => Point,
  scale: number,
): DrawnPhrase[] {
  const runs: Word[][] = [];
  for (const word of words) {
    const run = runs.at(-1) ?? [];
    const gap =
      run.length > 0 && run[0].turned === word.turned ? gapBetween(run[run.length - 1], word) : Infinity;
    const rise =
      gap < PHRASE_GAP ? Math.abs(placeOf(word)[1] - placeOf(run[0])[1]) / word.pen.size : Infinity;
    if (gap > -TOUCHING && rise < (word.raised ? 1 : 0.1)) run.push(word);
    else runs.push([word]);
  }
  return runs.map(withoutLeaders).flatMap((run) => (run.length > 0 ? [phraseOf(run, place, scale)] : []));
}
