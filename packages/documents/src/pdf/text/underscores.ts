import type { Patch } from '../drawing/patches';
import { rotation, transformBox } from '../matrix';
import type { Letter } from './letter';

// All in ems.
const [SHORTEST, LONGEST, THICKEST] = [0.2, 0.7, 0.1];
/** The furthest that it is from its neighbour, and below the baseline. */
const [MOST_GAP, MOST_DROP] = [0.2, 0.25];
/** In points: no longer line is looked at. */
const LONGEST_LINE = 16;

/** The underscore that `patch` is, if it stands on the baseline right after or before `letter`. */
function underscoreAt({ box }: Patch, letter: Letter, side: 'after' | 'before'): Letter | undefined {
  const { style, baseline } = letter;
  const [x0, y0, x1, y1] = transformBox(rotation(-style.angle), box);
  const gap = (side === 'after' ? x0 - letter.end : letter.start - x1) / style.em;
  const [length, drop] = [(x1 - x0) / style.em, ((y0 + y1) / 2 - baseline) / style.size];
  const isShaped = length > SHORTEST && length < LONGEST && y1 - y0 < THICKEST * style.size;
  if (!isShaped || gap < -0.05 || gap > MOST_GAP || drop < -0.06 || drop > MOST_DROP) return undefined;
  const [start, end] = side === 'after' ? [letter.end, x1] : [x0, letter.start];
  return { ...letter, text: '_', unicode: '_', start, end, ink: box, raised: false, unmapped: false };
}

/** TeX's fonts have no underscore, so it draws a short rule between two runs of text. Returns those rules as well. */
export function withUnderscores(
  letters: Letter[],
  patches: readonly Patch[],
): { letters: Letter[]; used: Set<Patch> } {
  const used = new Set<Patch>();
  const short = new Map<number, Patch>();
  for (const patch of patches) {
    const { box, kind, order } = patch;
    if (kind === 'line' && Math.max(box[2] - box[0], box[3] - box[1]) < LONGEST_LINE) short.set(order, patch);
  }
  if (short.size === 0) return { letters, used };
  const result: Letter[] = [];
  function add(order: number, letter: Letter, side: 'after' | 'before'): boolean {
    const patch = short.get(order);
    const underscore = patch && !used.has(patch) && underscoreAt(patch, letter, side);
    if (!underscore) return false;
    used.add(patch);
    return result.push(underscore) > 0;
  }
  letters.forEach((letter, at) => {
    let { order } = letter.style.object;
    if (letters[at - 1]?.style !== letter.style) add(order - 1, letter, 'before');
    result.push(letter);
    if (letters[at + 1]?.style !== letter.style) while (add(++order, result[result.length - 1], 'after'));
  });
  return { letters: result, used };
}
