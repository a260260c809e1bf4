import type { GrayImage } from '@legr/table';
import type { LineWord } from './decode';
import { LINE_HEIGHT, type LineImage } from './line';

/** Reads scripts that the built-in reader does not, one phrase at a time. */
export interface ScriptReader {
  /** `line` is dark on white and level. The words are in any order. */
  read(line: GrayImage): Promise<LineWord[]>;
  close(): Promise<void>;
}

/** What the reader writes for a letter of another script. */
const UNKNOWN = '\uFFFD';
/** How much larger than for the built-in reader a line is cut, since other scripts have finer strokes. */
export const ZOOM = 1.5;

/** The built-in reading stands if it has this confidence and the other reader's has less than `RIVAL`. */
const [SURE, RIVAL] = [0.9, 0.75];
/** Below this the other reader does not know the script either. */
const LEGIBLE = 0.2;

/** A word with unknown letters is never right. */
export function markUnknown(word: LineWord): LineWord {
  return word.text.includes(UNKNOWN) ? { ...word, confidence: 0 } : word;
}

/**
 * The other reader's words for a phrase, or `undefined` where the built-in reading stands. Only sure numbers are not
 * read again, since a letter that the reader lacks, such as ə, is surely read as one that it has.
 */
export async function readAgain(
  own: LineWord[],
  cut: () => LineImage,
  reader: ScriptReader,
): Promise<LineWord[] | undefined> {
  const text = own.map((word) => word.text).join('');
  const sure = meanConfidence(own) >= SURE;
  if (sure && !/\p{L}/u.test(text)) return undefined;
  const other = await reader.read(darkOnWhite(cut()));
  if (meanConfidence(other) < (sure ? RIVAL : LEGIBLE)) return undefined;
  // In an unspaced script, a word's box often reaches over the words after it.
  return other
    .toSorted((a, b) => a.left - b.left)
    .map((word, index, words) => ({
      ...word,
      left: word.left / ZOOM,
      right: Math.max(word.left + 1, Math.min(word.right, words[index + 1]?.left ?? Infinity)) / ZOOM,
    }));
}

/** By character, so that stray marks count for little. */
export function meanConfidence(words: readonly { text: string; confidence?: number }[]): number {
  const length = words.reduce((sum, { text }) => sum + text.length, 0);
  return words.reduce((sum, { text, confidence = 0 }) => sum + text.length * confidence, 0) / (length || 1);
}

function darkOnWhite({ width, ink }: LineImage): GrayImage {
  const sign = Math.sign(ink.reduce((sum, value) => sum + value ** 3, 0));
  return {
    width,
    height: LINE_HEIGHT * ZOOM,
    data: Uint8Array.from(ink, (value) => 255 * (1 - Math.max(0, sign * value))),
  };
}
