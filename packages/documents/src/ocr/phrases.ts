import { type Box, padBox } from '@legr/table';
import { indexBoxes } from '../image/box-index';
import { type Component, componentOf, heightOf } from '../image/components';
import { median } from '../image/pixels';
import { boxAround, gapBetween, group } from './grouping';
import type { Marks } from './marks';

/** Marks lower than this share of the text height are punctuation, accents or dirt. */
export const LETTER_HEIGHT = 0.5;

/** Marks on one line, left to right, with no rule and no wide gap between them. */
export interface Phrase {
  box: Box;
  marks: Component[];
}

export interface Word extends Phrase {
  text: string;
  confidence: number;
}

/** The text height of a phrase: the page's, unless its letters are clearly larger. */
export function sizeOf({ marks }: Phrase, textHeight: number): number {
  return Math.max(textHeight, median(lettersOf(marks, textHeight).map(heightOf)));
}

/** The row on which most of the letters stand; the higher one in a tie, since brackets and descenders hang below. */
export function baselineOf(marks: readonly Component[], textHeight: number): number {
  return -median(lettersOf(marks, textHeight).map(({ box }) => -box[3]));
}

function lettersOf(marks: readonly Component[], textHeight: number): Component[] {
  return marks.filter((mark) => heightOf(mark) >= LETTER_HEIGHT * textHeight);
}

export function phraseOf(marks: readonly Component[]): Phrase {
  return { box: boxAround(marks), marks: marks.toSorted((a, b) => a.box[0] - b.box[0]) };
}

/** Chains letters into phrases and gives each its small marks. Those that stand alone come back as `strays`. */
export function findPhrases({ marks, textHeight, divided }: Marks): { phrases: Phrase[]; strays: Phrase[] } {
  const isLetter = (mark: Component): boolean => heightOf(mark) >= LETTER_HEIGHT * textHeight;
  const inLine = (a: { box: Box }, b: { box: Box }): boolean => {
    const [low, high] = [Math.min(heightOf(a), heightOf(b)), Math.max(heightOf(a), heightOf(b))];
    return (
      -gapBetween(a, b, 1) >= 0.45 * low &&
      high <= 3.2 * low &&
      gapBetween(a, b, 0) <= 0.9 * Math.max(textHeight, 0.7 * low) &&
      !divided(a, b)
    );
  };
  const chain = (letters: readonly Component[]): Phrase[] =>
    group(letters, 2 * textHeight, inLine).flatMap((members) => {
      const phrase = phraseOf(members);
      const lines = partLines(phrase, textHeight);
      return lines ? lines.flatMap((line) => chain(line.filter(isLetter))) : [phrase];
    });

  const phrases = withLargeDots(chain(marks.filter(isLetter)), textHeight);
  const small = marks.filter((mark) => !isLetter(mark));
  // Twice, so that a mark can reach its word by way of another.
  const rest = attach(attach(small, phrases, textHeight, divided), phrases, textHeight, divided);
  const bridged = group(phrases, textHeight, (a, b) => {
    const sameLine = -gapBetween(a, b, 1) >= 0.6 * Math.min(heightOf(a), heightOf(b));
    return sameLine && gapBetween(a, b, 0) < 0.7 * textHeight && inLine(a, b);
  });
  return {
    phrases: bridged.map((parts) => phraseOf(parts.flatMap((part) => part.marks))),
    strays: group(rest, 0.5 * textHeight, (a, b) => !divided(a, b)).map(phraseOf),
  };
}

/** The dots and accents of a heading are as large as the letters of the body. This gives them to their heading. */
function withLargeDots(phrases: readonly Phrase[], textHeight: number): Phrase[] {
  const headings = phrases.filter(
    (phrase) => phrase.marks.length > 1 && sizeOf(phrase, textHeight) > 1.6 * textHeight,
  );
  const near = indexBoxes(headings, 8 * textHeight);
  const rest: Phrase[] = [];
  for (const phrase of phrases) {
    const heading = near(phrase.box).find((other) => heightOf(other) > 2.5 * heightOf(phrase));
    if (heading && phrase.marks.length <= 2)
      Object.assign(heading, phraseOf([...heading.marks, ...phrase.marks]));
    else rest.push(phrase);
  }
  return rest;
}

/** Adds each mark to the phrase that it lies in or beside, and returns those that have none. */
function attach(
  marks: readonly Component[],
  phrases: readonly Phrase[],
  textHeight: number,
  divided: Marks['divided'],
): Component[] {
  const near = indexBoxes(phrases, 4 * textHeight);
  const owners = marks.map((mark) => {
    const middle = (mark.box[1] + mark.box[3]) / 2;
    // Dots and accents float above their letters; little hangs below.
    const offset = ({ box }: Phrase): number => Math.max(0, box[1] - middle, 1.2 * (middle - box[3]));
    const distance = (phrase: Phrase): number =>
      2 * offset(phrase) + Math.max(0, gapBetween(phrase, mark, 0));
    return near(padBox(mark.box, 0.6 * textHeight))
      .filter((phrase) => offset(phrase) <= 0.4 * textHeight && !divided(phrase, mark))
      .sort((a, b) => distance(a) - distance(b))[0];
  });
  owners.forEach((owner, index) => owner?.marks.push(marks[index]));
  for (const owner of new Set(owners)) if (owner) Object.assign(owner, phraseOf(owner.marks));
  return marks.filter((_, index) => !owners[index]);
}

/** Where a descender touches the next line, two lines chain as one. This cuts them at the emptiest row. */
function partLines({ box, marks }: Phrase, textHeight: number): Component[][] | undefined {
  const height = box[3] - box[1];
  if (height < 1.9 * Math.min(1.3 * textHeight, Math.max(textHeight, median(marks.map(heightOf)))))
    return undefined;
  const rows = new Float64Array(height);
  for (const { runs } of marks) {
    for (let i = 0; i < runs.length; i += 3) rows[runs[i] - box[1]] += runs[i + 2] - runs[i + 1];
  }
  const margin = Math.ceil(0.7 * textHeight);
  let cut = margin;
  for (let y = margin; y < height - margin; y++) if (rows[y] < rows[cut]) cut = y;
  const fullest = (part: Float64Array): number => part.reduce((a, b) => Math.max(a, b), 0);
  const sides = Math.min(fullest(rows.subarray(0, cut)), fullest(rows.subarray(cut)));
  const large = median(marks.map(heightOf)) > 0.65 * height && marks.length > 1;
  if (large || rows[cut] > 0.2 * sides) return undefined;
  const side = (above: boolean): Component[] =>
    marks
      .map(({ runs }) => runs.filter((_, i) => runs[i - (i % 3)] < box[1] + cut === above))
      .filter((runs) => runs.length > 0)
      .map(componentOf);
  return [side(true), side(false)];
}
