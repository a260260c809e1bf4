import {
  holdsCentre,
  indexBoxes,
  padBox,
  type Box,
  type GrayImage,
  type Segment,
} from '@legr/table/internal';
import type { DecodedImage } from '../image';
import { holds } from './matrix';
import { UNKNOWN } from './text/spelling';

/** Greys this close, of 255, are one tone. */
const FLAT = 40;
/** A word is not seen if one tone covers this share of its length, or a stretch of this many times its height. */
const [MOST_BLANK, LONGEST_BLANK] = [0.9, 1.3];
/** The share of words that makes a page one in another script. */
const LEAST_FOREIGN = 0.2;

/** Whether the middle of a line of text, in `box`, has a stretch of one tone where letters should be. */
function isBlank({ width, height, data }: GrayImage, box: Box, runsDown: boolean): boolean {
  const [along, across] = runsDown ? [1, 0] : [0, 1];
  const [sizes, steps] = [
    [width, height],
    [1, width],
  ];
  const thickness = box[across + 2] - box[across];
  const [from, to] = [Math.max(0, Math.floor(box[along])), Math.min(sizes[along], box[along + 2])];
  const low = Math.max(0, Math.floor(box[across] + 0.25 * thickness));
  const high = Math.min(sizes[across], box[across] + 0.8 * thickness);
  const most = Math.min(MOST_BLANK * (to - from), LONGEST_BLANK * thickness);
  let [start, darkest, lightest] = [from, 255, 0];
  for (let at = from; at < to; at++) {
    for (let side = low; side < high; side++) {
      const gray = data[at * steps[along] + side * steps[across]];
      [darkest, lightest] = [Math.min(darkest, gray), Math.max(lightest, gray)];
    }
    if (lightest - darkest > FLAT) [start, darkest, lightest] = [at + 1, 255, 0];
    else if (at + 1 - start >= most) return true;
  }
  return false;
}

/** The hidden words at whose place the pixels show print, and not a black box or bare paper. */
export function overPrint(hidden: readonly Segment[], { image, fromSource }: DecodedImage): Segment[] {
  return hidden.filter((word) => {
    const box = fromSource(word.box);
    return !isBlank(image, box, word.text.length > 2 && box[3] - box[1] > 1.5 * (box[2] - box[0]));
  });
}

/** Whether hidden text is more than an attempt to read another script as Latin letters. */
export function isInOtherScript(hidden: readonly Segment[]): boolean {
  const words = hidden.filter(({ text }) => /\p{L}/u.test(text));
  const foreign = words.filter(({ text }) => /(?!\p{sc=Latin})\p{L}/u.test(text));
  return foreign.length > LEAST_FOREIGN * words.length;
}

/** Gives the stray words in a script that OCR lacks the text that is hidden at their place. */
export function mendedBy(read: Segment[], hidden: readonly Segment[]): Segment[] {
  if (hidden.length === 0) return read;
  const near = indexBoxes(hidden, 128);
  return read.map((word) => {
    if (!word.text.includes(UNKNOWN)) return word;
    // A longer word may go on under a black box.
    const place = padBox(word.box, (word.box[3] - word.box[1]) / 2);
    const twins = near(word.box).filter(({ box }) => holdsCentre(word.box, box) && holds(place, box));
    return isInOtherScript(twins) ? { ...word, text: twins.map(({ text }) => text).join('') } : word;
  });
}
