import type { Sample } from '@legr/datasets';
import type { DrawnPhrase, TextTile } from '@legr/synth';
import { median, readingLines, splitAtGaps, type Segment } from '@legr/table/internal';

/** A phrase's length, and the unit vector along it. */
export function axisOf({ start, end }: Pick<DrawnPhrase, 'start' | 'end'>): {
  length: number;
  dx: number;
  dy: number;
} {
  const length = Math.hypot(end[0] - start[0], end[1] - start[1]);
  return { length, dx: (end[0] - start[0]) / length, dy: (end[1] - start[1]) / length };
}

/** A phrase counts as whole if its centre line keeps this many text heights from the tile's edges. */
const CLEARANCE = 0.4;

export function wholePhrases({ image, phrases }: TextTile): DrawnPhrase[] {
  return phrases.filter(({ start, end, height }) =>
    [start, end].every(([x, y]) => Math.min(x, y, image.width - x, image.height - y) > CLEARANCE * height),
  );
}

/**
 * A PDF's word box reaches from the font's ascent to its descent. As shares of it: the text's height, and how far below
 * its middle the centre line lies. They are what the shipped spotter finds in PubTables-1M and FinTabNet.c.
 */
const [TEXT_SHARE, CENTRE_SHIFT] = [0.83, 0.1];
/** Words further apart than this many heights are different phrases. */
const WORD_GAP = 0.7;
/** A word whose box differs from the usual height by more than this share has a raised or lowered part. */
const HEIGHT_TOLERANCE = 0.06;

const heightOf = ({ box }: Segment): number => box[3] - box[1];

/**
 * The phrases of a real table that has an image and word boxes. Left out are those that its labels may spell wrongly:
 * with raised signs, which a PDF spells as plain ones, leader dots, or characters outside the alphabet.
 */
export function labelledPhrases(
  { segments, table }: Sample,
  classes: ReadonlyMap<string, number>,
): DrawnPhrase[] {
  const usual = median(segments.map(heightOf));
  const isPlain = (word: Segment): boolean =>
    Math.abs(heightOf(word) - usual) <= HEIGHT_TOLERANCE * usual &&
    word.box[2] > word.box[0] &&
    !/^$| |\.\.|^\.$|__|\ufffd/.test(word.text) &&
    [...word.text].every((character) => classes.has(character));
  return table.cells
    .flatMap((cell) => readingLines(cell.segments.map((index) => segments[index])))
    .flatMap((line) => splitAtGaps(line, WORD_GAP))
    .filter((words) => words.every(isPlain))
    .map((words) => {
      const [left, right] = [words[0].box[0], words[words.length - 1].box[2]];
      const level = median(words.map(({ box }) => (box[1] + box[3]) / 2)) + CENTRE_SHIFT * usual;
      return {
        start: [left, level],
        end: [right, level],
        height: TEXT_SHARE * usual,
        text: words.map(({ text }) => text).join(' '),
        words: words.map(({ box }) => [(box[0] - left) / (right - left), (box[2] - left) / (right - left)]),
      };
    });
}
