import type { Segment } from '@legr/table';
import type { Ground } from '../drawing/ground';
import { gapAfter } from './lines';
import type { WallTest } from './walls';
import { joinWords, type Line, type Word } from './words';

// All in ems.
/** Anything closer touches. */
const LEAST_SPACE = 0.13;
/** The least that a script's baseline is from the line's. */
const LEAST_SHIFT = 0.1;

/** Whether a word is set above or below the line of its neighbour. */
function scriptBeside(word: Word, host: Word | undefined): Segment['script'] {
  if (!host) return undefined;
  const gap = Math.max(gapAfter(word, host), gapAfter(host, word));
  if (gap > 3 * LEAST_SPACE) return undefined;
  const drop = (word.baseline - host.baseline) / host.style.size;
  const smaller = word.style.size < 0.9 * host.style.size;
  const isMark = smaller || (gap < LEAST_SPACE && word.text.length < host.text.length);
  if (drop < -LEAST_SHIFT && isMark) return 'super';
  return drop > LEAST_SHIFT && smaller ? 'sub' : undefined;
}

/** Joins a raised ending to its number, as in 23rd. */
export function withOrdinalsJoined(line: Line): Line {
  const joined: Word[] = [];
  for (const word of line) {
    const number = joined.at(-1);
    const isEnding = number && /^(st|nd|rd|th|er|re|ème)$/.test(word.text) && /\d$/.test(number.text);
    if (isEnding && gapAfter(number, word) < LEAST_SPACE) joined[joined.length - 1] = joinWords(number, word);
    else joined.push(word);
  }
  return joined;
}

/** Notes on each word whether a space follows it, and whether it is a script. */
export function markSpacing(line: Line, isWall: WallTest): void {
  line.forEach((word, at) => {
    const next = line.at(at + 1);
    const { letters, style } = word;
    const touches = next && !style.invisible && gapAfter(word, next) < LEAST_SPACE;
    word.spaceAfter = !touches || isWall(letters[letters.length - 1], next.letters[0]);
    if (style.invisible) return;
    word.script = letters[0].raised
      ? 'super'
      : (scriptBeside(word, line[at - 1]) ?? scriptBeside(word, next));
  });
}

/** Gives a word what its font and its ground tell. `upright` is the angle of the page's text. */
export function toSegment(word: Word, ground: Ground, upright: number): Segment {
  const { text, box, style, spaceAfter, script, confidence, sourceBox, direction } = word;
  const segment: Segment = { text, box, spaceAfter };
  if (script) segment.script = script;
  if (confidence !== undefined) segment.confidence = confidence;
  if (style.invisible) return segment;
  segment.drawn = word.order;
  segment.bold = style.font.bold || style.object.thickened;
  segment.shaded = ground.isShaded(box);
  if (sourceBox) return { ...segment, sourceBox, direction };
  const turn = style.angle - upright + 360;
  const quarters = Math.round(turn / 90);
  if (Math.abs(turn - 90 * quarters) < 10) {
    segment.direction = ((90 * quarters) % 360) as Segment['direction'];
  }
  return segment;
}
