import {
  boxArea,
  indexBoxes,
  intersectionArea,
  median,
  padBox,
  type GrayImage,
  type Segment,
} from '@legr/table/internal';
import { meanConfidence } from './other-scripts';
import type { Phrase } from './types';

export interface ReadPhrase extends Phrase {
  words: Segment[];
}

/** A phrase that the spotter is less sure of must read surely, as a letter, a digit or a mark that stands for a value. */
const SPOTTED = 0.8;
const VALUE = /^(?:[\p{L}\p{N}\p{Sc}%]+|[-–—−]|\.{2,})$/u;
/** With less still, it may only be such a mark. */
const FAINT = 0.5;
const SURE = 0.9;
/** This many false phrases within `REACH` text heights are a texture, such as a halftone. */
const [CROWD, REACH] = [4, 5];
/** Leader dots and rules are no texture. */
const LEADER = /^[-–—−._,]*$/;
/** Text amid a texture shows two of three signs: a sure reading, this many characters, and this confidence of the spotter. */
const [LEAST_TEXT, CERTAIN] = [3, 0.99];

/** A word with less confidence is more likely wrong than right. */
const UNLIKELY = 0.5;
/** A phrase with less mean confidence holds nothing that could be corrected. */
const STUB = 0.35;
/** Two words cover the same ink if they share this much of the smaller box, or half as much where one is unlikely. */
const OVERLAP = 0.5;

/** Drops what the spotter took for text in specks and textures. A doubtful word on clean paper is kept. */
export function withoutTexture(phrases: readonly ReadPhrase[]): ReadPhrase[] {
  const textOf = ({ words }: ReadPhrase): string => words.map(({ text }) => text).join('');
  const readsSurely = ({ words }: ReadPhrase): boolean =>
    words.every(({ confidence = 1 }) => confidence >= SURE);
  const isFalse = (phrase: ReadPhrase): boolean => {
    const [text, { confidence = 1 }] = [textOf(phrase), phrase];
    if (confidence >= SPOTTED) return false;
    return !readsSurely(phrase) || !VALUE.test(text) || (confidence < FAINT && /[\p{L}\p{N}]/u.test(text));
  };
  const falseOnes = new Set(phrases.filter(isFalse));
  const falseNear = indexBoxes(
    [...falseOnes].filter((phrase) => !LEADER.test(textOf(phrase))),
    2 * REACH * median(phrases.map(({ height }) => height)),
  );
  const isInTexture = (phrase: ReadPhrase): boolean => {
    const signs = [
      readsSurely(phrase) && VALUE.test(textOf(phrase)),
      textOf(phrase).length >= LEAST_TEXT,
      (phrase.confidence ?? 1) >= CERTAIN,
    ];
    return (
      signs.filter(Boolean).length < 2 && falseNear(padBox(phrase.box, REACH * phrase.height)).length >= CROWD
    );
  };
  return phrases.filter((phrase) => !falseOnes.has(phrase) && !isInTexture(phrase));
}

/** Whether a phrase is the illegible head or foot of a line that the image's edge cuts through, or a stroke on end. */
export function isStub({ box, words }: ReadPhrase, { height }: GrayImage): boolean {
  if (meanConfidence(words) >= STUB) return false;
  return (
    box[1] < 0 || box[3] > height || words.every(({ text, direction }) => direction && LEADER.test(text))
  );
}

/** The phrases' words. Where those of two phrases cover the same ink, only the surer one is kept. */
export function withoutDoubles(phrases: readonly ReadPhrase[]): Segment[] {
  const owners = new Map(phrases.flatMap((phrase) => phrase.words.map((word) => [word, phrase] as const)));
  const words = [...owners.keys()];
  const size = median(words.map(({ box }) => box[3] - box[1]));
  const near = indexBoxes(words, 4 * Math.max(1, size));
  const dropped = new Set<Segment>();
  const weight = ({ text, confidence = 1 }: Segment): number => confidence ** 4 * text.length;
  for (const word of words.toSorted((a, b) => weight(b) - weight(a))) {
    if (dropped.has(word)) continue;
    for (const other of near(word.box)) {
      const shared = intersectionArea(word.box, other.box) / Math.min(boxArea(word.box), boxArea(other.box));
      if (
        owners.get(other) !== owners.get(word) &&
        shared > ((other.confidence ?? 1) < UNLIKELY ? OVERLAP / 2 : OVERLAP)
      )
        dropped.add(other);
    }
  }
  return words.filter((word) => !dropped.has(word));
}
