import type { Box, GrayImage } from '@legr/table';
import { findComponents } from '../image/components';
import { blankImage } from '../image/pixels';

/** Rules may be far fainter than text, and still disturb it. */
const THRESHOLDS = [20, 110];

export interface Rules {
  horizontal: Box[];
  vertical: Box[];
}

/** Erases the ruling lines and underlines from `ink`, and returns where they were. */
export function eraseRules(ink: GrayImage, textHeight: number): Rules {
  const { width, height, data } = ink;
  const across = blankImage(width, height);
  const down = blankImage(width, height);
  for (let y = 0; y < height; y++) {
    markRuns(
      data,
      across.data,
      { start: y * width, stride: 1, count: width },
      (from, to) => to - from >= 3.5 * textHeight,
    );
  }
  for (let x = 0; x < width; x++) {
    const meetsRule = (y: number): boolean => across.data[y * width + x] > 0;
    // A short upright line is a rule only between two others: otherwise it may be a bracket or a large letter.
    markRuns(
      data,
      down.data,
      { start: x, stride: width, count: height },
      (from, to) =>
        to - from >= 3.5 * textHeight ||
        (to - from >= 1.3 * textHeight && meetsRule(from) && meetsRule(to - 1)),
    );
  }
  for (let i = 0; i < data.length; i++) {
    const rule = Math.max(across.data[i], down.data[i]);
    // Where text lies on a faint rule, or on the soft edge of one, the text stays.
    if (rule > 0) data[i] = data[i] > rule + 80 ? data[i] : 0;
  }
  const boxes = (mask: GrayImage): Box[] => findComponents(mask, 1).map(({ box }) => box);
  return { horizontal: boxes(across), vertical: boxes(down) };
}

/** Writes the strength of each long and even run of one row or column to `mask`. Blurred text is long but uneven. */
function markRuns(
  data: Uint8Array,
  mask: Uint8Array,
  { start, stride, count }: { start: number; stride: number; count: number },
  isLong: (from: number, to: number) => boolean,
): void {
  for (const threshold of THRESHOLDS) {
    for (let at = 0; at < count; at++) {
      if (data[start + at * stride] < threshold) continue;
      const from = at;
      let sum = 0;
      let change = 0;
      for (let i = start + at * stride; at < count && data[i] >= threshold; at++, i += stride) {
        sum += data[i];
        if (at > from) change += Math.abs(data[i] - data[i - stride]);
      }
      if (!isLong(from, at) || change > 0.12 * sum + 400 / (at - from)) continue;
      for (let k = from; k < at; k++) mask[start + k * stride] = Math.min(255, sum / (at - from));
    }
  }
}
