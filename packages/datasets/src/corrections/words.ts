import { type Box, type Segment } from '@legr/table/internal';

/** A part of a segment between spaces. Labels are matched word by word, whatever kind of box a source gives. */
export interface Word extends Segment {
  /** The text as it is compared. */
  key: string;
  page: number;
  /** The index of its segment on the page, and its characters there. */
  source: number;
  from: number;
  to: number;
}

/** For each word of a table, the index of its cell. */
export type Placement = Map<Word, number>;

/** In scripts without spaces, each character is a word. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const WORD = new RegExp(`[${UNSPACED}]|[^\\s${UNSPACED}]+`, 'gu');

const keyOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, '-');

export const keysOf = (text: string): string[] => (text.match(WORD) ?? []).map(keyOf);

/** The words of a page. Within a segment, their boxes are estimated by counting characters. */
export function splitWords(segments: readonly Segment[], page: number): Word[] {
  return segments.flatMap(({ text, box: [x0, y0, x1, y1] }, source) =>
    [...text.matchAll(WORD)].map(({ 0: word, index: from }): Word => {
      const to = from + word.length;
      const [left, right] = [from, to].map((at) => x0 + ((x1 - x0) * at) / text.length);
      return { text: word, key: keyOf(word), box: [left, y0, right, y1], page, source, from, to };
    }),
  );
}

export const centre = ({ box }: { box: Box }, axis: 0 | 1): number => (box[axis] + box[axis + 2]) / 2;
