import { rotation, transformBox } from '../matrix';
import type { Letter } from './letter';
import type { Line } from './words';

/** Text that is this many degrees from every quarter turn is a slanted heading. */
const LEAST_SLANT = 15;
const SQUARE = /[\u3001-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\ufe10-\ufe4f\uff01-\uff60]/;
/** In ems: the step from one glyph of a vertical line to the next. Lines of level text are further apart. */
const [LEAST_STEP, MOST_STEP] = [0.8, 1.12];
/** In ems: from the top of an upright glyph to its baseline, and from its middle to that of a line that runs down. */
const [ASCENT, ASIDE] = [0.88, 0.33];

function standsUnder(above: Letter, below: Letter | undefined): boolean {
  const { angle, size, vertical } = above.style;
  if (!below || vertical || below.style.angle !== angle || Math.abs(below.start - above.start) > 0.15 * size)
    return false;
  const step = (below.baseline - above.baseline) / size;
  return step > LEAST_STEP && step < MOST_STEP && SQUARE.test(above.text) && SQUARE.test(below.text);
}

/** Makes a line that runs down the page of East Asian glyphs that are placed one by one under each other. */
export function turnStacks(letters: readonly Letter[]): void {
  for (let first = 0, end = 1; first < letters.length; first = end++) {
    while (standsUnder(letters[end - 1], letters[end])) end++;
    if (end - first === 1) continue;
    const top = letters[first];
    const style = { ...top.style, angle: (top.style.angle + 90) % 360, vertical: true, tracking: 0 };
    const baseline = ASIDE * style.size - (top.start + top.end) / 2;
    for (const letter of letters.slice(first, end)) {
      const start = letter.baseline - ASCENT * style.size;
      Object.assign(letter, { style, baseline, start, end: start + style.size });
    }
  }
}

/**
 * Stands the words of a slanted heading upright on its foot, so that they lie over their own column and not over the
 * next ones. Their true boxes become `sourceBox`. `upright` is the angle of the page's text.
 */
export function standUp(line: Line, upright: number): void {
  const { angle, size } = line[0].style;
  const turn = (angle - upright + 360) % 360;
  if (Math.abs(turn - 90 * Math.round(turn / 90)) < LEAST_SLANT) return;
  const [cos, sin] = rotation(turn);
  const middle = line[0].baseline - 0.3 * size;
  const foot = sin < 0 ? line[0].start + size / 2 : line[line.length - 1].end - size / 2;
  const x = cos * foot - sin * middle;
  for (const word of line) {
    const [from, to] = [sin * word.start + cos * middle, sin * word.end + cos * middle];
    const [x0, y0, x1, y1] = word.box.map((value) => Math.round(100 * value) / 100);
    word.sourceBox = [x0, y0, x1, y1];
    word.box = transformBox(rotation(upright), [
      x - 0.575 * size,
      Math.min(from, to),
      x + 0.575 * size,
      Math.max(from, to),
    ]);
    word.direction = sin < 0 ? 270 : 90;
  }
}
