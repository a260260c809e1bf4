import { indexBoxes, median, padBox, type GrayImage, type Segment } from '@legr/table/internal';
import { CERTAIN, CLEAR } from './cores';
import { meanConfidence } from './other-scripts';
import type { Phrase } from './types';

export interface ReadPhrase extends Phrase {
  words: Segment[];
}

/** The probabilities at which a phrase is surely spotted, and a word surely read. */
const [SPOTTED, SURE] = [0.8, 0.85];
/** This many false or illegible phrases within `REACH` text heights are a texture, such as a halftone. */
const [CROWD, REACH] = [4, 5];
/** Text amid a texture shows two of three signs: a sure value, this many characters, and a spotter that is certain. */
const LEAST_TEXT = 3;
/** A line of which the image's edge cuts off this share is only a head or a foot, as is any cut one that is illegible. */
const [CUT_OFF, ILLEGIBLE] = [0.25, 0.2];

/** What leader dots and pieces of rules read as. */
const LEADER = /^[-–—−._,]*$/;

/** Whether a text is a word, a number, or a mark that stands for one in a cell. */
const isValue = (text: string): boolean => /^(?:[\p{L}\p{N}\p{Sc}%]+|[-–—−+:✓✗]|[-=]=+|\.{2,})$/u.test(text);

const textOf = ({ words }: ReadPhrase): string => words.map(({ text }) => text).join('');
/** A number whose decimal mark is in doubt is still legible. */
const isIllegible = (phrase: ReadPhrase): boolean =>
  meanConfidence(phrase.words) < ILLEGIBLE && !/^\d+[.,]\d+$/.test(textOf(phrase));
const isSureValue = (phrase: ReadPhrase): boolean =>
  isValue(textOf(phrase)) && phrase.words.every(({ confidence = 1 }) => confidence >= SURE);

/**
 * Drops what the spotter took for text in specks, rules, textures and the remains of a line at the image's edge. A
 * doubtful word on clean paper is kept. A doubtful dash or typed rule is not: if it is a dash, `findMarks` finds it on its line.
 */
export function withoutFalse(all: readonly ReadPhrase[], image: Pick<GrayImage, 'height'>): ReadPhrase[] {
  // Without a clear core, only a sure number counts. The rest are not even a sign of texture.
  const phrases = all.filter(
    (phrase) => (phrase.confidence ?? 1) >= CLEAR || (isSureValue(phrase) && /^\d+$/.test(textOf(phrase))),
  );
  const isFalse = (phrase: ReadPhrase): boolean => {
    const { box, height, words, confidence = 1 } = phrase;
    const isRule = /^(?:[-–—−]+|[-=*#≈]*=[-=*#≈]+|[-*#≈]+=)$/.test(textOf(phrase));
    if (LEADER.test(textOf(phrase)) && words.some(({ direction }) => direction)) return true;
    const lost = Math.max(-box[1], box[3] - image.height) / height;
    if (lost > 0 && isIllegible(phrase)) return true;
    const isCutOff = lost > CUT_OFF && textOf(phrase).length <= LEAST_TEXT;
    return (confidence < SPOTTED || isRule || isCutOff) && !isSureValue(phrase);
  };
  const falseOnes = new Set(phrases.filter(isFalse));
  const falseNear = indexBoxes(
    phrases.filter(
      (phrase) => (falseOnes.has(phrase) || isIllegible(phrase)) && !LEADER.test(textOf(phrase)),
    ),
    2 * REACH * median(phrases.map(({ height }) => height)),
  );
  const isInTexture = (phrase: ReadPhrase): boolean => {
    const signs = [
      isSureValue(phrase),
      textOf(phrase).length >= LEAST_TEXT,
      (phrase.confidence ?? 1) >= CERTAIN,
    ];
    return (
      signs.filter(Boolean).length < 2 && falseNear(padBox(phrase.box, REACH * phrase.height)).length >= CROWD
    );
  };
  return phrases.filter((phrase) => !falseOnes.has(phrase) && !isInTexture(phrase));
}
