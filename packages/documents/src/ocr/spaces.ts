import { type Component, heightOf, widthOf } from '../image/components';
import { LETTER_HEIGHT, type Phrase, phraseOf, type Word } from './phrases';
import type { LineWord } from './tesseract';

/** No space is narrower than this, in text heights. */
const NARROW_GAP = 0.2;

interface Gap {
  /** The first mark after it. */
  index: number;
  from: number;
  to: number;
}

/** Shares a phrase's marks among the words read. Tesseract's edges are rough, so each moves to the best gap nearby. */
export function divide({ marks }: Phrase, read: readonly LineWord[], size: number): Word[] {
  const gaps = gapsOf(marks).filter(({ from, to }) => to - from >= NARROW_GAP * size);
  const texts = [{ text: read[0]?.text ?? '', confidence: read[0]?.confidence ?? 0 }];
  const cuts: Gap[] = [];
  const spaces = matchSpaces(read.slice(1), gaps, size);
  for (const [index, { text, confidence }] of read.slice(1).entries()) {
    const gap = spaces.get(index);
    const last = texts[texts.length - 1];
    const inNumber = /\d[.,]$/.test(last.text) && /^\d/.test(text);
    if (gap && !(inNumber && followsCentredMark(gap, marks))) {
      cuts.push(gap);
      texts.push({ text, confidence });
      continue;
    }
    // Words that nearly touch keep their space; a number that Tesseract cut in two does not.
    last.text += (/\p{L}[,.:;]?$/u.test(last.text) && /^\p{L}/u.test(text) ? ' ' : '') + text;
    last.confidence = Math.min(last.confidence, confidence);
  }
  return cutAt(marks, cuts).map((part, index) => ({ ...part, ...texts[index] }));
}

/** A fixed-width font sets a decimal point midway between its digits; the comma of a list clings to the left. */
function followsCentredMark({ index, from, to }: Gap, marks: readonly Component[]): boolean {
  return index >= 2 && marks[index - 1].box[0] - marks[index - 2].box[2] > 0.6 * (to - from);
}

/** Gives words the gaps before them, in order, so that as many as can be have one that is wide and near. */
function matchSpaces(words: readonly LineWord[], gaps: readonly Gap[], size: number): Map<number, Gap> {
  interface Choice {
    merit: number;
    word: number;
    gap: Gap;
    before?: Choice;
  }
  const choices: Choice[] = [];
  const bestOf = (options: readonly Choice[]): Choice | undefined =>
    options.reduce<Choice | undefined>(
      (best, option) => (best && best.merit >= option.merit ? best : option),
      undefined,
    );
  words.forEach(({ left }, word) => {
    const earlier = choices.slice(-40);
    for (const gap of gaps) {
      const distance = Math.max(0, gap.from - left, left - gap.to);
      if (distance > 1.5 * size) continue;
      const before = bestOf(earlier.filter((choice) => choice.gap.index < gap.index));
      const merit = (before?.merit ?? 0) + 0.2 * size + gap.to - gap.from - 0.25 * distance;
      choices.push({ merit, word, gap, before });
    }
  });
  const spaces = new Map<number, Gap>();
  for (let choice = bestOf(choices); choice; choice = choice.before) spaces.set(choice.word, choice.gap);
  return spaces;
}

/** Cuts a word where Tesseract overlooked a space, which may be all that parts two columns. */
export function splitAtWideGaps({ marks }: Phrase, size: number): Phrase[] {
  // In a fixed-width font, a point or a bracket has much room around it.
  const room = (mark: Component): number => {
    if (heightOf(mark) < LETTER_HEIGHT * size) return 0.58;
    return widthOf(mark) < 0.38 * size ? 0.4 : widthOf(mark) < 0.52 * size ? 0.27 : 0.2;
  };
  const isWide = ({ index, from, to }: Gap): boolean =>
    to - from > (room(marks[index - 1]) + room(marks[index])) * size;
  return cutAt(marks, gapsOf(marks).filter(isWide));
}

function gapsOf(marks: readonly Component[]): Gap[] {
  const gaps: Gap[] = [];
  let right = marks[0].box[2];
  marks.forEach(({ box }, index) => {
    if (box[0] > right) gaps.push({ index, from: right, to: box[0] });
    right = Math.max(right, box[2]);
  });
  return gaps;
}

function cutAt(marks: readonly Component[], cuts: readonly Gap[]): Phrase[] {
  const starts = [0, ...cuts.map(({ index }) => index)];
  return starts.map((start, i) => phraseOf(marks.slice(start, starts[i + 1])));
}
